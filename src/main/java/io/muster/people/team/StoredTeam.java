package io.muster.people.team;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;

@Entity
@Table(name = "team")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class StoredTeam {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    private String name;

    @Version
    private int version;

    protected StoredTeam() {}

    StoredTeam(long organizationId, String name) {
        this.organizationId = organizationId;
        this.name = name;
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    void rename(String newName) {
        name = newName;
    }

    Team details() {
        return new Team(id, name);
    }
}
