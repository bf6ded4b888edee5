package io.muster.staffing.job;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.platform.Caller;
import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A job: its draft's fields, and what follows from them.
 *
 * @param date the day on which it starts, in its own zone
 * @param closesAt {@code startsAt}, unless a coordinator set another time
 * @param capacity as it was when {@code remaining} was read
 * @param seriesId shared by the jobs of one repeat
 * @param seedHash of a ballot: the SHA-256 of its seed's bytes, in hex
 * @param seed in hex, once it is drawn
 * @param externalId the key under which another system has put it; only its staff see it
 * @param affected only in the answer to an edit that concerns workers
 */
public record JobDetails(
        long id,

        @JsonUnwrapped @JsonIgnoreProperties({"closesAt", "autoAdmit", "capacity"})
        JobDraft draft,

        LocalDate date,
        Instant closesAt,
        JobStatus status,
        boolean autoAdmit,
        int capacity,
        int remaining,
        @Nullable Long seriesId,
        @Nullable String seedHash,
        @Nullable String seed,
        @Nullable String externalId,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<AffectedWorker> affected)
        implements Precondition.Subject {

    public static final Comparator<JobDetails> BY_START =
            Comparator.comparing(JobDetails::startsAt).thenComparing(JobDetails::id);

    @Override
    public Record editable() {
        return draft;
    }

    /** Stands for what a worker agrees to: the time, the place and the pay. */
    public String termsDigest() {
        return Secrets.hash(Json.write(Arrays.asList(startsAt(), endsAt(), location(), terms())))
                .substring(0, 12);
    }

    /** For a tap on a page that showed the job with this digest. One without asks for nothing. */
    public void requireTerms(@Nullable String seen) {
        if (seen != null && !seen.equals(termsDigest())) {
            throw Refusal.of(RefusalCode.TERMS_CHANGED);
        }
    }

    /** Its closing time, or its end if that comes first. */
    public Instant signUpEnds() {
        return draft.signUpEnds();
    }

    public boolean isOver(Instant now) {
        return !now.isBefore(endsAt());
    }

    public boolean hasBegun(Instant now) {
        return !now.isBefore(startsAt());
    }

    /** How many people it needs, which may be fewer than it has places. */
    public int needed() {
        return Math.min(capacity, Objects.requireNonNullElse(draft.needed(), capacity));
    }

    /** How many of those have yet to be found. A ballot lacks nobody until it is drawn. */
    public int open() {
        return status == JobStatus.CANCELLED || awaitsDraw() ? 0 : Math.max(0, needed() - (capacity - remaining));
    }

    /** Whether the time has come at which its workers are asked if they are still coming. */
    public boolean asksToConfirm(Instant now) {
        Integer minutes = draft.confirmMinutes();
        return minutes != null && !now.isBefore(startsAt().minus(Duration.ofMinutes(minutes)));
    }

    public boolean releasesUnconfirmed() {
        return Boolean.TRUE.equals(draft.releaseUnconfirmed());
    }

    public boolean selfCheckIn() {
        return Boolean.TRUE.equals(draft.selfCheckIn());
    }

    /** Whether some members may sign up before a time that is still to come. */
    public boolean opensInStages(Instant now) {
        Instant forAll = opensAt();
        return !draft.early().isEmpty() && forAll != null && now.isBefore(forAll);
    }

    /** Longer than anybody works at a stretch. */
    public boolean spansDays() {
        return spansDays(startsAt(), endsAt());
    }

    public static boolean spansDays(Instant startsAt, Instant endsAt) {
        return endsAt.isAfter(startsAt.plus(Duration.ofDays(1)));
    }

    public long organizationId() {
        return draft.organizationId();
    }

    public Unit unit() {
        return draft.unit();
    }

    public @Nullable Long teamId() {
        return draft.teamId();
    }

    /** What so many minutes on it count towards a target of hours. */
    public long credited(long minutes) {
        return credited(minutes, draft.creditFactor());
    }

    public static long credited(long minutes, @Nullable BigDecimal factor) {
        return factor == null
                ? minutes
                : factor.multiply(BigDecimal.valueOf(minutes))
                        .setScale(0, RoundingMode.HALF_UP)
                        .longValue();
    }

    public String title() {
        return draft.title();
    }

    public @Nullable String location() {
        return draft.location();
    }

    public @Nullable String role() {
        return draft.role();
    }

    public @Nullable Instant drawAt() {
        return draft.drawAt();
    }

    /** Until then, signing up only enters a worker. */
    public boolean awaitsDraw() {
        return drawAt() != null && seed == null;
    }

    public @Nullable String description() {
        return draft.description();
    }

    public Instant startsAt() {
        return draft.startsAt();
    }

    public Instant endsAt() {
        return draft.endsAt();
    }

    public String timeZone() {
        return draft.timeZone();
    }

    public @Nullable Instant opensAt() {
        return draft.opensAt();
    }

    public @Nullable BigDecimal hourlyRate() {
        return draft.hourlyRate();
    }

    public @Nullable String currency() {
        return draft.currency();
    }

    /** The ids of the qualifications that a worker needs. */
    public List<Long> requires() {
        return draft.requiredIds();
    }

    public @Nullable Integer minAge() {
        return draft.minAge();
    }

    public boolean membersOnly() {
        return draft.visibility() == Visibility.MEMBERS;
    }

    public ZoneId zone() {
        return ZoneId.of(timeZone());
    }

    /** In its own zone. One that ends at midnight does not reach the next day. */
    public LocalDate lastDay() {
        return draft.lastDay();
    }

    public PayTerms terms() {
        return draft.terms();
    }

    /** Whether it has a client or a price. */
    public boolean billed() {
        return draft.client() != null || draft.priced();
    }

    /** Whether it has anything that only its staff may see. */
    boolean hasInternals() {
        return billed() || externalId != null || !draft.early().isEmpty();
    }

    JobDetails affecting(List<AffectedWorker> workers) {
        return new JobDetails(
                id,
                draft,
                date,
                closesAt,
                status,
                autoAdmit,
                capacity,
                remaining,
                seriesId,
                seedHash,
                seed,
                externalId,
                workers);
    }

    public JobDetails withoutInternals() {
        return hasInternals() ? showing(draft.withoutInternals(), null) : this;
    }

    /** What a client pays is for those who keep the money. */
    public JobDetails seenBy(Caller caller) {
        return !caller.may(Right.READ, unit())
                ? withoutInternals()
                : !draft.priced() || caller.may(Right.MONEY, unit())
                        ? this
                        : showing(draft.withoutPrices(), externalId);
    }

    private JobDetails showing(JobDraft shown, @Nullable String key) {
        return new JobDetails(
                id, shown, date, closesAt, status, autoAdmit, capacity, remaining, seriesId, seedHash, seed, key, null);
    }
}
