package io.muster.people.joining;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** Somebody at the poster who says that they are a listed member, with the password that they would have. */
@Entity
@Table(name = "poster_claim")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class PosterClaim {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "account_id")
    private long accountId;

    @Column(name = "check_number")
    private String checkNumber;

    private String name;

    @Column(name = "password_hash")
    private String passwordHash;

    @Column(name = "created_at")
    private Instant createdAt;

    protected PosterClaim() {}

    PosterClaim(
            long organizationId, long accountId, String checkNumber, String name, String passwordHash, Instant now) {
        this.organizationId = organizationId;
        this.accountId = accountId;
        this.checkNumber = checkNumber;
        this.name = name;
        this.passwordHash = passwordHash;
        this.createdAt = now;
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    long accountId() {
        return accountId;
    }

    String name() {
        return name;
    }

    String passwordHash() {
        return passwordHash;
    }
}
