package io.muster.staffing.eligibility;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The workers' no-shows that may still count, with the jobs' organizations. */
public record Absences(Map<Long, List<Absence>> byWorker) {

    /** {@code at} is the start of the job that was missed. */
    public record Absence(long jobId, long organizationId, Instant at) {}
}
