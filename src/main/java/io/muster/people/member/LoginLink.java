package io.muster.people.member;

import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** An account's one login link. Only the hash of its token is kept, unless it is a slip to print. */
@Entity
@Table(name = "login_link")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class LoginLink {
    private static final Duration LIFETIME = Duration.ofDays(1);

    @Id
    @Column(name = "account_id")
    private long accountId;

    @Column(name = "token_hash")
    private String hash;

    @Column(name = "organization_id")
    private @Nullable Long organizationId;

    /** Of a welcome that was sent: the contact, which opening it proves. */
    @Column(name = "sent_to")
    private @Nullable String sentTo;

    /** Of a welcome that is printed, so that it can be printed again. */
    @Column(name = "sealed_token")
    private @Nullable String sealedToken;

    @Column(name = "expires_at")
    private Instant expiresAt;

    /** Housekeeping deletes an expired link without the account's lock, perhaps just as it is issued again. */
    @Version
    private int version;

    protected LoginLink() {}

    LoginLink(long accountId, String token, @Nullable Long organizationId, Instant now) {
        this.accountId = accountId;
        issue(token, organizationId, now);
    }

    /** The token before stops working. */
    final void issue(String token, @Nullable Long organizationId, Instant now) {
        this.hash = Secrets.hash(token);
        this.organizationId = organizationId;
        this.expiresAt = now.plus(LIFETIME);
        sentTo = null;
        sealedToken = null;
    }

    /** A coordinator's link dies as soon as their organization could no longer issue it. */
    boolean works(Instant now, LongPredicate organizationMayIssue) {
        return expiresAt.isAfter(now) && (organizationId == null || organizationMayIssue.test(organizationId));
    }

    Optional<Contact> sentTo() {
        return Optional.ofNullable(sentTo).map(Contact::new);
    }

    long accountId() {
        return accountId;
    }

    /** Whose coordinator issued it. Null for an administrator's. */
    @Nullable
    Long organizationId() {
        return organizationId;
    }

    Instant expiresAt() {
        return expiresAt;
    }
}
