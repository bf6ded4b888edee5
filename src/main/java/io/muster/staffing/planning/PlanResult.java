package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobBatch;
import io.muster.staffing.job.JobDetails;
import java.util.List;

/** The jobs that a step was taken on, or has made, and those that it has left as they were. Of the {@code affected}, those in trouble come first. */
public record PlanResult(List<JobDetails> jobs, List<LeftJob> left, List<AffectedWorker> affected) {
    PlanResult(JobBatch.Outcome outcome, List<LeftJob> left) {
        this(outcome.jobs(), left, outcome.affected());
    }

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

    public static PlanResult of(JobDetails revised) {
        return new PlanResult(List.of(revised), List.of(), requireNonNullElse(revised.affected(), List.of()));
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
