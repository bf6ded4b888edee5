package io.muster.job;

/** Fired inside the transaction that holds the job's lock, for the features above this one. */
public sealed interface JobEvent {
    /** The capacity is about to be cut, so places that are reserved but not yet used must come back. */
    record Shrinking(long jobId) implements JobEvent {}

    /** The job will not take place. */
    record Cancelled(long jobId) implements JobEvent {}
}
