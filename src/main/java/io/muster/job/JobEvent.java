package io.muster.job;

import io.muster.platform.Caller;
import org.jspecify.annotations.Nullable;

/** Fired inside the transaction that holds the job's lock, for the features above this one. */
public sealed interface JobEvent {
    /** The capacity is about to be cut, so places that are reserved but not yet used must come back. */
    record Shrinking(long jobId) implements JobEvent {}

    /** The job is being cancelled, so its sign-ups must be too. */
    record Cancelling(long jobId) implements JobEvent {}

    /** A change is complete. {@code before} is null for a new job. */
    record Changed(Caller by, Kind kind, @Nullable JobDetails before, JobDetails after) implements JobEvent {}

    /** What a coordinator did. */
    enum Kind {
        CREATED,
        UPDATED,
        CLOSED,
        REOPENED,
        CANCELLED
    }
}
