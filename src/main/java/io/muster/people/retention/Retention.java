package io.muster.people.retention;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An organization's periods, and its closing. Whatever is set takes effect only after {@link #NOTICE}. */
@Entity
@Table(name = "retention")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class Retention {
    static final Duration NOTICE = Duration.ofDays(30);
    private static final Duration BETWEEN_LOOKS = Duration.ofHours(12);

    @Id
    @Column(name = "organization_id")
    private long organizationId;

    @Version
    private long version;

    @Column(name = "member_months")
    private @Nullable Integer memberMonths;

    @Column(name = "pay_months")
    private @Nullable Integer payMonths;

    @Column(name = "pay_from")
    private @Nullable Instant payFrom;

    @Column(name = "closes_at")
    private @Nullable Instant closesAt;

    @Column(name = "for_good")
    private boolean forGood;

    @Column(name = "closing_begun")
    private boolean closingBegun;

    /** When the sweep looks at it next. */
    @Column(name = "due_at")
    private Instant dueAt;

    protected Retention() {}

    Retention(long organizationId, Instant now) {
        this.organizationId = organizationId;
        dueAt = now;
    }

    Retentions.Periods periods() {
        return new Retentions.Periods(memberMonths, payMonths);
    }

    @Nullable
    Instant payFrom() {
        return payFrom;
    }

    @Nullable
    Instant closesAt() {
        return closesAt;
    }

    boolean forGood() {
        return forGood;
    }

    boolean closingBegun() {
        return closingBegun;
    }

    /** Returns whether pay is now kept for a shorter time than before. */
    boolean adopt(Retentions.Periods periods, Instant now) {
        Integer wanted = periods.payMonths();
        boolean shorter = wanted != null && (payMonths == null || wanted < payMonths);
        payFrom = shorter ? now.plus(NOTICE) : wanted == null ? null : payFrom;
        memberMonths = periods.memberMonths();
        payMonths = wanted;
        dueAt = now;
        return shorter;
    }

    /** Whoever has done nothing since then is told now, and forgotten as the period ends. */
    Optional<Instant> idleSince(Instant now) {
        return Optional.ofNullable(memberMonths)
                .map(months -> Comparators.min(now, monthsBefore(now.plus(NOTICE), months)));
    }

    /** Pay from before then is no longer kept by name. */
    Optional<Instant> payExpiredAt(Instant time) {
        return Optional.ofNullable(payMonths)
                .filter(months -> !time.isBefore(requireNonNull(payFrom)))
                .map(months -> monthsBefore(time, months));
    }

    /** Returns false if just that is under way. */
    boolean close(boolean ending, Instant now) {
        if (closesAt != null) {
            if (forGood != ending) {
                throw Refusal.of(RefusalCode.CLOSING_ALREADY);
            }
            return false;
        }
        closesAt = now.plus(NOTICE);
        forGood = ending;
        return true;
    }

    /** Returns false if it was not closing. */
    boolean stayOpen() {
        requireNotBegun();
        boolean was = closesAt != null;
        closesAt = null;
        forGood = false;
        return was;
    }

    boolean endsAt(Instant now) {
        return forGood && !requireNonNull(closesAt).isAfter(now);
    }

    void beginClosing() {
        closingBegun = true;
    }

    /** An event's closing is over once its day has been worked off. */
    void lookedAt(Instant now) {
        if (closesAt != null && !forGood && !closesAt.isAfter(now)) {
            closesAt = null;
        }
        dueAt = now.plus(BETWEEN_LOOKS);
    }

    private void requireNotBegun() {
        if (closingBegun) {
            throw Refusal.notFound("organization", organizationId);
        }
    }

    private static Instant monthsBefore(Instant time, int months) {
        return time.atOffset(ZoneOffset.UTC).minusMonths(months).toInstant();
    }
}
