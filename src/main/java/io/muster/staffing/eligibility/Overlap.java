package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.job.JobDetails;
import java.util.Comparator;
import java.util.Optional;

/** Nobody has two places at the same time. One shift may begin as another ends. */
public final class Overlap implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return clash(job, workerId, facts).map(Overlap::naming);
    }

    @Override
    public Optional<Refusal> objectionForEmployer(JobDetails job, long workerId, Facts facts) {
        return clash(job, workerId, facts)
                .map(other -> other.organizationId() == job.organizationId()
                        ? naming(other)
                        : Refusal.of(RefusalCode.OVERLAP_ELSEWHERE));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }

    @Override
    public boolean canBeOverridden() {
        return false;
    }

    /** A place that the worker has on another job at the same time, with the same employer if there is one. */
    public static Optional<Bookings.Booking> clash(JobDetails job, long workerId, Facts facts) {
        return facts.get(Bookings.class).of(workerId).stream()
                .filter(other -> other.hasPlace()
                        && other.jobId() != job.id()
                        && other.startsAt().isBefore(job.endsAt())
                        && other.endsAt().isAfter(job.startsAt()))
                .min(Comparator.comparing((Bookings.Booking other) -> other.organizationId() != job.organizationId())
                        .thenComparing(Bookings.Booking::jobId));
    }

    private static Refusal naming(Bookings.Booking other) {
        return Refusal.of(RefusalCode.OVERLAP, other.jobId()).with("overlappingJobId", other.jobId());
    }
}
