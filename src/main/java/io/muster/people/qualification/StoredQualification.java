package io.muster.people.qualification;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "qualification")
class StoredQualification {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    private String name;

    protected StoredQualification() {}

    StoredQualification(long organizationId, String name) {
        this.organizationId = organizationId;
        this.name = name;
    }

    void rename(String newName) {
        name = newName;
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    Qualification details() {
        return new Qualification(id, name);
    }
}
