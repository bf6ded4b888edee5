package io.muster.people.account.factor;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.security.Secrets;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A passkey, or an authenticator app's secret. It takes each answer once, and makes a guesser wait longer and longer. */
@Entity
@Table(name = "second_factor")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class SecondFactor {
    private static final int FREE_GUESSES = 5;
    private static final Duration FIRST_WAIT = Duration.ofSeconds(30);
    private static final int DOUBLINGS = 9;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Version
    private long version;

    @Column(name = "account_id")
    private long accountId;

    @Enumerated(EnumType.STRING)
    private SecondFactors.FactorKind kind;

    private String name;
    private String hash;

    @Column(name = "sealed")
    private String sealedSecret;

    private long signatures;

    @Column(name = "spent_until")
    private Instant spentUntil;

    private int failures;

    @Column(name = "retry_at")
    private @Nullable Instant retryAt;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "last_used_at")
    private @Nullable Instant lastUsedAt;

    /** What is enrolled. {@code secret} is an app's secret or a passkey's public key, and {@code shownFor} the time of the answer that proved it. */
    record Enrolled(SecondFactors.FactorKind kind, String identity, String secret, long signatures, Instant shownFor) {}

    protected SecondFactor() {}

    SecondFactor(long accountId, String name, Enrolled enrolled, String sealedSecret, Instant now) {
        this.accountId = accountId;
        this.name = name;
        this.sealedSecret = sealedSecret;
        kind = enrolled.kind();
        hash = Secrets.hash(enrolled.identity());
        signatures = enrolled.signatures();
        spentUntil = enrolled.shownFor();
        createdAt = now;
    }

    long accountId() {
        return accountId;
    }

    String sealedSecret() {
        return sealedSecret;
    }

    long signatures() {
        return signatures;
    }

    SecondFactors.Factor details() {
        return new SecondFactors.Factor(id, kind, name, createdAt, lastUsedAt);
    }

    /** Returns false for an answer that is not newer than the last, which somebody may have watched. */
    boolean spend(Instant shownFor, long count, Instant now) {
        if (!shownFor.isAfter(spentUntil)) {
            return false;
        }
        spentUntil = shownFor;
        signatures = count;
        lastUsedAt = now;
        forgive();
        return true;
    }

    void forgive() {
        failures = 0;
        retryAt = null;
    }

    void guessedWrong(Instant now) {
        failures++;
        if (failures >= FREE_GUESSES) {
            retryAt = now.plus(FIRST_WAIT.multipliedBy(1L << Math.min(DOUBLINGS, failures - FREE_GUESSES)));
        }
    }

    void requireNoWait(Instant now) {
        if (retryAt != null && now.isBefore(retryAt)) {
            throw Refusal.of(RefusalCode.TOO_MANY_WRONG_CODES).retryAfter(Duration.between(now, retryAt));
        }
    }
}
