package io.muster.job;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a list of jobs. Null does not narrow.
 *
 * @param from the first day on which a job may start, in its own zone
 * @param to the last such day
 * @param available whether a job is open and has a free place
 */
public record JobFilter(
        @Nullable Long organizationId,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable Boolean available) {
    boolean accepts(JobDetails job) {
        return (organizationId == null || organizationId == job.organizationId())
                && (from == null || !job.date().isBefore(from))
                && (to == null || !job.date().isAfter(to))
                && (available == null || available == (job.status() == JobStatus.OPEN && job.remaining() > 0));
    }
}
