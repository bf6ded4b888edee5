package io.muster.attendance.timerecord;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.muster.money.wages.Wages;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.ReviewReason;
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
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times that count on a shift, and the pay that follows from them, as of one moment. */
record TimeSheet(JobDetails job, Instant now, BiFunction<JobDetails, PayTerms, PayTerms> supplemented) {
    /** A typed time further from the shift than this is a slip of the hand. */
    private static final Duration SLACK = Duration.ofDays(1);

    SignUpDetails checkedIn(SignUpDetails signUp, TimeRecord record, @Nullable String reason) {
        return signUp.movedTo(SignUpStatus.CHECKED_IN, reason)
                .attended(record.in().orElseThrow().at(), null, null);
    }

    /** Rosters are often closed hours after the end, and those hours were not worked. */
    Instant assumedEnd() {
        return Comparators.min(now, job.endsAt());
    }

    /** Fixes the pay on the job's terms of this moment. */
    SignUpDetails finished(SignUpDetails signUp, TimeRecord record, Moves.MoveDetails details) {
        Instant in = record.in().map(Punch::at).orElse(requireNonNull(signUp.checkedInAt()));
        Optional<Punch> left = record.out(in);
        Instant out = notBefore(
                in,
                "at",
                left.map(Punch::at)
                        .orElse(Comparators.max(
                                in, record.end(in).map(Punch::at).orElse(assumedEnd()))));
        Integer pause = details.breakMinutes() != null ? details.breakMinutes() : breakOf(record, in, out);
        Pay pay =
                priced(supplemented.apply(job, job.terms()), record, new Wages.Work(in, out, pause, details.pieces()));
        // A cancelled job's end says nothing about when its workers left.
        boolean doubted = left.isEmpty() && job.status() == JobStatus.CANCELLED;
        return signUp.movedTo(SignUpStatus.FINISHED, details.reason())
                .attended(in, out, doubted ? pay.with(ReviewReason.UNCONFIRMED, true) : pay);
    }

    Change released(SignUpDetails signUp, TimeRecord record, long actorId) {
        if (now.isBefore(job.startsAt())) {
            return new Change(
                    signUp, signUp.movedTo(SignUpStatus.CANCELLED, null), actorId, SignUpsChanged.Cause.RELEASE);
        }
        SignUpDetails finished = finished(signUp, record, Moves.MoveDetails.NONE);
        return new Change(
                signUp, finished.paid(requireNonNull(finished.pay()).with(ReviewReason.UNCONFIRMED, true)), actorId);
    }

    /** A finished shift after its punches have changed. Empty if that is no news, so that an approval stays. */
    Optional<SignUpDetails> following(SignUpDetails before, TimeRecord record, @Nullable Punch added) {
        Pay fixed = requireNonNull(before.pay());
        Instant wasIn = requireNonNull(before.checkedInAt());
        Instant wasOut = requireNonNull(before.finishedAt());
        Function<Instant, Instant> endAfter =
                from -> record.end(from).map(Punch::at).orElse(wasOut);
        Instant in = record.in()
                .map(Punch::at)
                .filter(punched -> !punched.isAfter(endAfter.apply(punched)))
                .orElse(wasIn);
        Instant out = Comparators.max(in, endAfter.apply(in));
        SignUpDetails after = repriced(
                        before,
                        record,
                        fixed.terms(),
                        new Wages.Work(in, out, breakOf(record, in, out), fixed.pieces()),
                        !out.equals(wasOut),
                        false)
                .movedTo(SignUpStatus.FINISHED, null);
        Pay pay = requireNonNull(after.pay());
        if (!in.equals(wasIn) || !out.equals(wasOut) || pay.breakMinutes() != fixed.breakMinutes()) {
            return Optional.of(after.paid(pay.with(ReviewReason.LATE_PUNCH, fixed.payRunId() != null)));
        }
        boolean doubts = added != null
                && added.differsFrom(in, out)
                && pay.reviewReasons().contains(ReviewReason.PUNCH_DIFFERS);
        Pay doubted = fixed.with(ReviewReason.PUNCH_DIFFERS, true).forReview(true);
        return doubts && !doubted.equals(fixed)
                ? Optional.of(before.movedTo(SignUpStatus.FINISHED, null).paid(doubted))
                : Optional.empty();
    }

    /** The pay of a finished shift is worked out again, on the terms that were fixed when it finished unless others are given. */
    SignUpDetails corrected(SignUpDetails before, TimeRecord record, WorkedTimes.Correction input) {
        Pay fixed = before.pay();
        if (before.checkedInAt() == null || (fixed == null && input.changesPay())) {
            throw SignUpRefusals.illegal(before, "that correction");
        }
        SignUpDetails after = before.movedTo(before.status(), input.reason());
        Instant in = requireNonNullElse(input.checkedInAt(), before.checkedInAt());
        if (fixed == null) {
            return after.attended(in, null, null);
        }
        Instant out = notBefore(
                in, "finishedAt", requireNonNullElse(input.finishedAt(), requireNonNull(before.finishedAt())));
        boolean jobTerms = Boolean.TRUE.equals(input.jobTerms());
        PayTerms base = jobTerms ? job.terms() : fixed.terms();
        PayTerms terms = base.with(
                Stream.of(input.currency(), base.currency(), job.currency())
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                input.hourlyRate(),
                input.shiftRate(),
                input.pieceRate());
        // Terms that had no such rate at the finish have no supplements for it either.
        if (jobTerms || !base.paysMoney() || (base.hourlyRate() == null && terms.hourlyRate() != null)) {
            terms = supplemented.apply(job, terms);
        }
        Integer pause = input.breakMinutes() == null ? ownBreak(before) : input.breakMinutes();
        Integer pieces = input.pieces() != null || terms.pieceRate() == null ? input.pieces() : fixed.pieces();
        return repriced(
                after, record, terms, new Wages.Work(in, out, pause, pieces), input.finishedAt() != null, jobTerms);
    }

    /** Returns the time. */
    Instant requirePlausible(String field, Instant typed) {
        List<Instant> span = List.of(now, job.startsAt(), job.endsAt());
        if (typed.isAfter(Collections.max(span).plus(SLACK))
                || typed.isBefore(Collections.min(span).minus(SLACK))) {
            throw Refusal.invalid(field, "must be near the shift, or between it and now");
        }
        return typed;
    }

    private SignUpDetails repriced(
            SignUpDetails before,
            TimeRecord record,
            PayTerms terms,
            Wages.Work work,
            boolean newEnd,
            boolean jobTerms) {
        Pay fixed = requireNonNull(before.pay());
        // A doubt about the finish is not settled by correcting something else.
        Predicate<ReviewReason> stillDoubted = reason ->
                !newEnd && fixed.needsReview() && fixed.reviewReasons().contains(reason);
        boolean rescheduled = !jobTerms
                && fixed.terms().paidTime() != PayTerms.PaidTime.ACTUAL
                && unchanged(before, ownBreak(before)).paidMinutes() != fixed.paidMinutes();
        Pay pay = priced(terms, record, work)
                .inRun(fixed.payRunId())
                .with(ReviewReason.RESCHEDULED, rescheduled || stillDoubted.test(ReviewReason.RESCHEDULED));
        return before.attended(
                work.from(),
                work.to(),
                stillDoubted.test(ReviewReason.UNCONFIRMED) ? pay.with(ReviewReason.UNCONFIRMED, true) : pay);
    }

    private Pay priced(PayTerms terms, TimeRecord record, Wages.Work work) {
        return new PayReview(job, record, work.from(), work.to())
                .flag(Wages.earned(terms, job.startsAt(), job.endsAt(), work));
    }

    /** Null for the standard break, which stays the standard one also if a short stay had cut it. */
    private @Nullable Integer ownBreak(SignUpDetails finished) {
        int minutes = requireNonNull(finished.pay()).breakMinutes();
        return unchanged(finished, null).breakMinutes() == minutes ? null : Integer.valueOf(minutes);
    }

    /** What the shift would earn today. */
    private Pay unchanged(SignUpDetails finished, @Nullable Integer breakMinutes) {
        Pay fixed = requireNonNull(finished.pay());
        return Wages.earned(
                fixed.terms(),
                job.startsAt(),
                job.endsAt(),
                new Wages.Work(
                        requireNonNull(finished.checkedInAt()),
                        requireNonNull(finished.finishedAt()),
                        breakMinutes,
                        fixed.pieces()));
    }

    /** A punch cannot be refused, so a break that is too long leaves nothing to pay, which is flagged. */
    private static @Nullable Integer breakOf(TimeRecord record, Instant in, Instant out) {
        return record.breakMinutes(in)
                .map(minutes -> (int) Math.min(minutes, Wages.minutes(in, out)))
                .orElse(null);
    }

    private static Instant notBefore(Instant in, String field, Instant out) {
        if (out.isBefore(in)) {
            throw Refusal.invalid(field, "must not be before the check-in at " + in);
        }
        return out;
    }
}
