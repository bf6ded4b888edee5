package io.muster.people.account.sso;

import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;

@Entity
@Table(name = "outside_identity")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class OutsideIdentity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "identity_key")
    private String hash;

    @Column(name = "account_id")
    private long accountId;

    private String issuer;
    private String subject;

    @Column(name = "created_at")
    private Instant createdAt;

    protected OutsideIdentity() {}

    OutsideIdentity(long accountId, String issuer, String subject, Instant now) {
        this.hash = hashOf(issuer, subject);
        this.accountId = accountId;
        this.issuer = issuer;
        this.subject = subject;
        this.createdAt = now;
    }

    /** The two are too long for a unique key. */
    static String hashOf(String issuer, String subject) {
        return Secrets.hash(Json.write(List.of(issuer, subject)));
    }

    Identities.Identity details() {
        return new Identities.Identity(id, issuer, subject, createdAt);
    }
}
