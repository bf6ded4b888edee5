package io.muster.staffing.signup;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/** What counts against a worker's reliability, short of not coming. */
final class Lapses {
    private static final Duration GRACE = Duration.ofMinutes(15);
    private static final Duration NOTICE = Duration.ofDays(1);

    private Lapses() {}

    /** Not somebody who was found after the start, or on a job of many days. A check-in after the end was only entered late. */
    static boolean cameLate(JobDetails job, SignUpDetails signUp) {
        Instant in = signUp.checkedInAt();
        return in != null
                && !job.spansDays()
                && signUp.createdAt().isBefore(job.startsAt())
                && in.isAfter(job.startsAt().plus(GRACE))
                && in.isBefore(job.endsAt());
    }

    /** By the worker, of a place that they were admitted to. A slip that they mend at once does not count. */
    static boolean cancelsLate(JobDetails job, Change change, Instant now) {
        SignUpDetails after = change.after();
        return change.leaves(SignUpStatus.ADMITTED)
                && after.status() == SignUpStatus.CANCELLED
                && Objects.equals(change.actorId(), after.workerId())
                && job.status() != JobStatus.CANCELLED
                && now.isAfter(job.startsAt().minus(NOTICE))
                && now.isAfter(after.createdAt().plus(GRACE));
    }
}
