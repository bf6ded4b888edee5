package io.muster.attendance;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.job.JobDetails;
import io.muster.pay.Wages;
import io.muster.platform.Refusal;
import io.muster.signup.Pay;
import io.muster.signup.Refusals;
import io.muster.signup.SignUp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for a shift's times, and the pay that follows from them, as of one moment. */
record TimeSheet(JobDetails job, Instant now) {
    /** A time further from the shift than this is a slip of the hand. */
    private static final Duration SLACK = Duration.ofDays(1);

    /** Work this long before or after the shift is flagged for review. */
    private static final Duration USUAL = Duration.ofHours(4);

    SignUp checkedIn(SignUp signUp, @Nullable Instant at) {
        return signUp.attended(plausible("at", at, now), null, null);
    }

    /** Fixes the pay at the job's rate of this moment. */
    SignUp finished(SignUp signUp, @Nullable Instant at, int breakMinutes) {
        Instant in = requireNonNull(signUp.checkedInAt());
        if (at == null && now.isAfter(Collections.max(List.of(in, job.endsAt())).plus(SLACK))) {
            throw Refusal.invalid(
                    "at",
                    "must be given for a shift that ended more than a day ago, or all the time since would be paid");
        }
        Instant out = notBefore(in, "at", plausible("at", at, Collections.max(List.of(in, now))));
        return worked(signUp, in, out, Wages.earned(in, out, breakMinutes, job.hourlyRate(), job.currency()));
    }

    /** The pay of a finished shift is worked out again, at the rate that was fixed when it finished. */
    SignUp corrected(SignUp before, Attendance.Correction input) {
        Pay fixed = before.pay();
        if (before.checkedInAt() == null
                || (fixed == null && (input.finishedAt() != null || input.breakMinutes() != null))) {
            throw Refusals.illegal(before, "that correction");
        }
        SignUp after = before.movedTo(before.status(), input.reason());
        Instant in = plausible("checkedInAt", input.checkedInAt(), before.checkedInAt());
        if (fixed == null) {
            return after.attended(in, null, null);
        }
        Instant out = notBefore(
                in, "finishedAt", plausible("finishedAt", input.finishedAt(), requireNonNull(before.finishedAt())));
        int breakMinutes = requireNonNullElse(input.breakMinutes(), fixed.breakMinutes());
        return worked(after, in, out, Wages.earned(in, out, breakMinutes, fixed.hourlyRate(), fixed.currency()));
    }

    /** Flags times far from the shift, as when the buttons are pressed days before or after it. */
    private SignUp worked(SignUp signUp, Instant in, Instant out, Pay pay) {
        boolean far = in.isAfter(job.endsAt())
                || in.isBefore(job.startsAt().minus(USUAL))
                || out.isAfter(job.endsAt().plus(USUAL));
        return signUp.attended(in, out, pay.forReview(far));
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
