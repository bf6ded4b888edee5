package io.muster.organization;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "organization")
class Organization {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    protected Organization() {}

    Organization(Name name) {
        this.name = name.name();
    }

    Organizations.OrganizationDetails details() {
        return new Organizations.OrganizationDetails(id, name);
    }
}
