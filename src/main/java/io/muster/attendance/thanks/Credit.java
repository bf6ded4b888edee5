package io.muster.attendance.thanks;

import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;

@Entity
@Table(name = "credit")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class Credit {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "account_id")
    private long accountId;

    private int minutes;

    private String reason;

    @Column(name = "actor_id")
    private long actorId;

    @Column(name = "created_at")
    private Instant createdAt;

    @Version
    private int version;

    protected Credit() {}

    Credit(long organizationId, long accountId, Credits.NewCredit given, long actorId, Instant now) {
        if (given.minutes() == 0) {
            throw Refusal.invalid("minutes", "must not be 0");
        }
        this.organizationId = organizationId;
        this.accountId = accountId;
        this.minutes = given.minutes();
        this.reason = given.reason();
        this.actorId = actorId;
        this.createdAt = now;
    }

    boolean belongsTo(long organization, long account) {
        return organizationId == organization && accountId == account;
    }

    Credits.CreditDetails details() {
        return new Credits.CreditDetails(id, organizationId, accountId, minutes, reason, actorId, createdAt);
    }
}
