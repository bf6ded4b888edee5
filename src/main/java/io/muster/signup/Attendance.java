package io.muster.signup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When a worker came and left, and the pay that follows from it. */
@ApplicationScoped
public class Attendance {
    /** A time further from the shift than this is a slip of the hand. */
    private static final Duration SLACK = Duration.ofDays(1);

    /** Work this long before or after the shift is flagged for review. */
    private static final Duration USUAL = Duration.ofHours(4);

    /** What is left out stays as it is. */
    public record Correction(
            @Nullable Instant checkedInAt,
            @Nullable Instant finishedAt,
            @Min(0) @Nullable Integer breakMinutes,
            @NotBlank @Size(max = 500) @Line String reason) {
        public Correction {
            reason = Texts.tidy(reason);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** The pay of a finished shift is worked out again, at the rate that was fixed when it finished. */
    public SignUp correct(Caller caller, long id, Correction input) {
        long jobId = signUps.get(id).jobId();
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(input);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp before = signUps.get(id);
            Pay fixed = before.pay();
            if (before.checkedInAt() == null
                    || (fixed == null && (input.finishedAt() != null || input.breakMinutes() != null))) {
                throw Refusals.illegal(before, "that correction");
            }
            Instant in = plausible(job, "checkedInAt", input.checkedInAt(), before.checkedInAt());
            SignUp after = before.movedTo(before.status(), input.reason()).attended(in, null, null);
            if (fixed != null) {
                Instant out = notBefore(
                        in,
                        "finishedAt",
                        plausible(job, "finishedAt", input.finishedAt(), requireNonNull(before.finishedAt())));
                after = after.attended(
                        in,
                        out,
                        Pay.of(
                                        in,
                                        out,
                                        requireNonNullElse(input.breakMinutes(), fixed.breakMinutes()),
                                        fixed.hourlyRate(),
                                        fixed.currency())
                                .forReview(farFrom(job, in, out)));
            }
            ledger.apply(job, List.of(new Change(before, after, caller.accountId())));
            return after;
        });
    }

    SignUp checkedIn(JobDetails job, SignUp signUp, @Nullable Instant at) {
        return signUp.attended(plausible(job, "at", at, clock.instant()), null, null);
    }

    /** Fixes the pay at the job's rate of this moment. */
    SignUp finished(JobDetails job, SignUp signUp, @Nullable Instant at, int breakMinutes) {
        Instant in = requireNonNull(signUp.checkedInAt());
        Instant now = clock.instant();
        if (at == null && now.isAfter(Collections.max(List.of(in, job.endsAt())).plus(SLACK))) {
            throw Refusal.invalid(
                    "at",
                    "must be given for a shift that ended more than a day ago, or all the time since would be paid");
        }
        Instant out = notBefore(in, "at", plausible(job, "at", at, Collections.max(List.of(in, now))));
        return signUp.attended(
                in,
                out,
                Pay.of(in, out, breakMinutes, job.hourlyRate(), job.currency()).forReview(farFrom(job, in, out)));
    }

    private Instant plausible(JobDetails job, String field, @Nullable Instant given, Instant otherwise) {
        List<Instant> span = List.of(clock.instant(), job.startsAt(), job.endsAt());
        if (given != null
                && (given.isAfter(Collections.max(span).plus(SLACK))
                        || given.isBefore(Collections.min(span).minus(SLACK)))) {
            throw Refusal.invalid(field, "must be near the shift, or between it and now");
        }
        return requireNonNullElse(given, otherwise);
    }

    /** As when the buttons are pressed days before or after the shift. */
    private static boolean farFrom(JobDetails job, Instant in, Instant out) {
        return in.isAfter(job.endsAt())
                || in.isBefore(job.startsAt().minus(USUAL))
                || out.isAfter(job.endsAt().plus(USUAL));
    }

    private static Instant notBefore(Instant in, String field, Instant out) {
        if (out.isBefore(in)) {
            throw Refusal.invalid(field, "must not be before the check-in at " + in);
        }
        return out;
    }
}
