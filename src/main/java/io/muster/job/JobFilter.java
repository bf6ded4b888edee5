package io.muster.job;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a list of jobs. Null does not narrow.
 *
 * @param date the day on which a job starts, in its own zone
 * @param available whether a job is open and has a free place
 */
public record JobFilter(
        @Nullable Long organizationId,
        @Nullable LocalDate date,
        @Nullable Boolean available) {
    boolean accepts(JobDetails job) {
        return (organizationId == null || organizationId == job.organizationId())
                && (date == null || date.equals(job.date()))
                && (available == null || available == (job.status() == JobStatus.OPEN && job.remaining() > 0));
    }
}
