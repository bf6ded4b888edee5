package io.muster.eligibility;

import io.muster.job.JobDetails;
import io.muster.platform.Refusal;
import java.util.Comparator;
import java.util.Optional;

/** Nobody has two places at the same time. One shift may begin as another ends. */
public final class Overlap implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return otherJob(job, workerId, facts)
                .map(other -> Refusal.conflict(
                                "overlap", "The worker has a place on job " + other + " at the same time.")
                        .with("overlappingJobId", other));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }

    /** The id of another job on which the worker has a place at the same time. */
    public static Optional<Long> otherJob(JobDetails job, long workerId, Facts facts) {
        return facts.get(Bookings.class).of(workerId).stream()
                .filter(other -> other.hasPlace()
                        && other.jobId() != job.id()
                        && other.startsAt().isBefore(job.endsAt())
                        && other.endsAt().isAfter(job.startsAt()))
                .map(Bookings.Booking::jobId)
                .min(Comparator.naturalOrder());
    }
}
