package io.muster.staffing.eligibility;

import io.muster.staffing.job.JobDetails;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The places that the workers have with the jobs' organizations, from over a week before the jobs to over a week after. */
public record Schedules(Map<Long, List<Shift>> byWorker) {

    /** {@code date} is the day on which it starts, in its own zone. */
    public record Shift(
            long jobId,
            long organizationId,
            LocalDate date,
            Instant startsAt,
            Instant endsAt,
            int breakMinutes,
            Set<String> overridden) {
        static Shift of(JobDetails job) {
            return new Shift(
                    job.id(),
                    job.organizationId(),
                    job.date(),
                    job.startsAt(),
                    job.endsAt(),
                    Objects.requireNonNullElse(job.draft().breakMinutes(), 0),
                    Set.of());
        }

        /** Without its standard break. */
        Duration length() {
            return Duration.between(startsAt, endsAt).minusMinutes(breakMinutes);
        }
    }

    /** The worker's other shifts with the job's organization.  */
    Stream<Shift> beside(JobDetails job, long workerId) {
        return byWorker.getOrDefault(workerId, List.of()).stream()
                .filter(other -> other.organizationId() == job.organizationId() && other.jobId() != job.id());
    }
}
