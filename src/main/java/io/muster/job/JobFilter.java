package io.muster.job;

import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a list of jobs. Null does not narrow.
 *
 * @param date the day on which a job starts, in its own zone
 * @param available whether a job is open and has a free place
 */
public record JobFilter(
        @Nullable Set<Long> ids,
        @Nullable Long organizationId,
        @Nullable LocalDate date,
        @Nullable Boolean available) {}
