package io.muster.attendance.timerecord;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.money.wages.Wages;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for a shift's times, and the pay that follows from them, as of one moment. */
public record TimeSheet(JobDetails job, Instant now) {
    /** A time further from the shift than this is a slip of the hand. */
    private static final Duration SLACK = Duration.ofDays(1);

    /** Work this long before or after the shift is flagged for review. */
    private static final Duration USUAL = Duration.ofHours(4);

    /** How long it may take to get from the end of the shift to the door. */
    private static final Duration LEAVING = Duration.ofMinutes(15);

    SignUpDetails checkedIn(SignUpDetails signUp, @Nullable Instant at) {
        return signUp.attended(plausible("at", at, now), null, null);
    }

    /** Fixes the pay on the job's terms of this moment. Without a time it is now, or the shift's end once that has passed. */
    SignUpDetails finished(
            SignUpDetails signUp, @Nullable Instant at, @Nullable Integer breakMinutes, @Nullable Integer pieces) {
        Instant in = requireNonNull(signUp.checkedInAt());
        // Rosters are often closed hours later, and those hours were not worked.
        Instant unsaid = Collections.max(List.of(in, Collections.min(List.of(now, job.endsAt()))));
        Instant out = notBefore(in, "at", plausible("at", at, unsaid));
        SignUpDetails finished = worked(
                signUp,
                in,
                out,
                Wages.earned(job.terms(), job.startsAt(), job.endsAt(), new Wages.Work(in, out, breakMinutes, pieces)));
        // A cancelled job's end says nothing about when its workers left.
        return at == null && job.status() == JobStatus.CANCELLED ? withOddTimes(finished) : finished;
    }

    /** As {@link #finished} without a time. But the worker is seen to be there, so overtime that it leaves unpaid is flagged. */
    public SignUpDetails checkedOut(SignUpDetails signUp, @Nullable Integer breakMinutes) {
        SignUpDetails finished = finished(signUp, null, breakMinutes, null);
        return job.terms().paidTime() == PayTerms.PaidTime.ACTUAL
                        && now.isAfter(job.endsAt().plus(LEAVING))
                ? withOddTimes(finished)
                : finished;
    }

    Change released(SignUpDetails signUp, long actorId) {
        return now.isBefore(job.startsAt())
                ? new Change(
                        signUp,
                        signUp.movedTo(SignUpStatus.CANCELLED, null).attended(null, null, null),
                        actorId,
                        SignUpsChanged.Cause.RELEASE)
                : new Change(
                        signUp,
                        withOddTimes(finished(signUp.movedTo(SignUpStatus.FINISHED, null), null, null, null)),
                        actorId);
    }

    /** The pay of a finished shift is worked out again, on the terms that were fixed when it finished unless others are given. */
    SignUpDetails corrected(SignUpDetails before, WorkedTimes.Correction input) {
        Pay fixed = before.pay();
        if (before.checkedInAt() == null || (fixed == null && input.changesPay())) {
            throw SignUpRefusals.illegal(before, "that correction");
        }
        SignUpDetails after = before.movedTo(before.status(), input.reason());
        Instant in = plausible("checkedInAt", input.checkedInAt(), before.checkedInAt());
        if (fixed == null) {
            return after.attended(in, null, null);
        }
        Instant out = notBefore(
                in, "finishedAt", plausible("finishedAt", input.finishedAt(), requireNonNull(before.finishedAt())));
        PayTerms base = Boolean.TRUE.equals(input.jobTerms()) ? job.terms() : fixed.terms();
        PayTerms terms = base.with(
                Stream.of(input.currency(), base.currency(), job.currency())
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                input.hourlyRate(),
                input.shiftRate(),
                input.pieceRate());
        // What the shift would earn today with nothing changed. A standard break stays the standard one, also if a
        // short stay had cut it.
        Function<@Nullable Integer, Pay> unchanged = minutes -> Wages.earned(
                fixed.terms(),
                job.startsAt(),
                job.endsAt(),
                new Wages.Work(
                        requireNonNull(before.checkedInAt()),
                        requireNonNull(before.finishedAt()),
                        minutes,
                        fixed.pieces()));
        Integer kept = unchanged.apply(null).breakMinutes() == fixed.breakMinutes()
                ? null
                : Integer.valueOf(fixed.breakMinutes());
        Integer pause = input.breakMinutes() == null ? kept : input.breakMinutes();
        boolean rescheduled = !Boolean.TRUE.equals(input.jobTerms())
                && fixed.terms().paidTime() != PayTerms.PaidTime.ACTUAL
                && unchanged.apply(kept).paidMinutes() != fixed.paidMinutes();
        Integer pieces = input.pieces() != null || terms.pieceRate() == null ? input.pieces() : fixed.pieces();
        Pay pay = Wages.earned(terms, job.startsAt(), job.endsAt(), new Wages.Work(in, out, pause, pieces))
                .inRun(fixed.payRunId());
        SignUpDetails corrected = worked(after, in, out, pay);
        // A doubt about the finish is not settled by correcting something else.
        boolean doubted = fixed.oddTimes()
                && fixed.needsReview()
                && !far(before.checkedInAt(), requireNonNull(before.finishedAt()));
        return rescheduled || (doubted && input.finishedAt() == null) ? withOddTimes(corrected) : corrected;
    }

    private static SignUpDetails withOddTimes(SignUpDetails finished) {
        return finished.paid(requireNonNull(finished.pay()).withOddTimes(true));
    }

    private SignUpDetails worked(SignUpDetails signUp, Instant in, Instant out, Pay pay) {
        return signUp.attended(in, out, pay.withOddTimes(far(in, out)));
    }

    /** From the shift, as when the buttons are pressed days before or after it. */
    private boolean far(Instant in, Instant out) {
        return in.isAfter(job.endsAt())
                || in.isBefore(job.startsAt().minus(USUAL))
                || out.isAfter(job.endsAt().plus(USUAL));
    }

    private Instant plausible(String field, @Nullable Instant given, Instant otherwise) {
        List<Instant> span = List.of(now, job.startsAt(), job.endsAt());
        if (given != null
                && (given.isAfter(Collections.max(span).plus(SLACK))
                        || given.isBefore(Collections.min(span).minus(SLACK)))) {
            throw Refusal.invalid(field, "must be near the shift, or between it and now");
        }
        return requireNonNullElse(given, otherwise);
    }

    private static Instant notBefore(Instant in, String field, Instant out) {
        if (out.isBefore(in)) {
            throw Refusal.invalid(field, "must not be before the check-in at " + in);
        }
        return out;
    }
}
