package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.Optional;

/** One condition for getting a place. It only reads its facts, so it is tested without a server. */
public interface Rule {
    /** Why the worker may not take the job. A rule that does not apply to the job should ask for no facts. */
    Optional<Refusal> objection(JobDetails job, long workerId, Facts facts);

    /** The same, as the job's employer may hear it. They must learn nothing of the worker's dealings with another. */
    default Optional<Refusal> objectionForEmployer(JobDetails job, long workerId, Facts facts) {
        return objection(job, workerId, facts);
    }

    /** False where the objection may well have passed by the time that a place comes free. */
    default boolean barsTheWaitlist() {
        return true;
    }

    /** Whether a coordinator can override it. Its objections then come from a {@link OverridableRule}. */
    default boolean canBeOverridden() {
        return true;
    }
}
