package io.muster.staffing.planning;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.List;

/** The jobs that a step was taken on, or has made, and those that it has left as they were. */
public record PlanResult(List<JobDetails> jobs, List<LeftJob> left) {
    /** A job that was not changed. */
    public record LeftJob(JobDetails job, WhyLeft reason) {}

    /** What kept a step from a job. */
    public enum WhyLeft {
        CANCELLED,
        BEGUN,
        PAST_CLOSING,
        EDITED_ALONE,
        COPY_EXISTS,
        COPY_IN_THE_PAST,
        NO_GAP,
        INVITED_RECENTLY,
        NOBODY_FREE
    }

    /** A refusal about one of many jobs says which. */
    public static void naming(JobDetails job, Runnable step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            throw refusal.with("jobId", job.id());
        }
    }
}
