package io.muster.staffing.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fired inside the transaction that holds the job's lock, for the features above this one. */
public sealed interface JobEvent {
    /** The capacity is about to be cut, so places that are reserved but not yet used must come back. */
    record Shrinking(long jobId) implements JobEvent {}

    /** The job is about to be deleted. Whoever has rows that need it refuses. */
    record Deleting(long jobId) implements JobEvent {}

    /** The job has another start or end. It is fired before anybody asks whom that concerns. */
    record Moved(long jobId) implements JobEvent {}

    /** Places have come back, and nobody else can take them before this transaction ends. */
    record PlacesFreed(long jobId) implements JobEvent {}

    /** A coordinator has made one kind of change to one job or to many. {@code actorId} is null for a draw. */
    record Changed(@Nullable Long actorId, Kind kind, List<Revision> revisions) implements JobEvent {
        /** The observers' priorities, so that a change stands in the history and the mail before what it causes. */
        public static final int RECORD = 1;

        public static final int TELL = 2;
        public static final int ACT = 3;

        /** Those of jobs that existed before and still take place. */
        public List<Revision> edits() {
            return kind == Kind.CREATED || kind == Kind.CANCELLED || kind == Kind.DELETED || kind == Kind.DRAWN
                    ? List.of()
                    : revisions;
        }
    }

    /** {@code before} is null for a new job. */
    record Revision(@Nullable JobDetails before, JobDetails after) {
        /** Whether the time, the place or the pay is another. */
        public boolean changesTerms() {
            return before != null && !before.termsDigest().equals(after.termsDigest());
        }
    }

    /** What a coordinator did. */
    enum Kind {
        CREATED,
        UPDATED,
        CLOSED,
        REOPENED,
        CANCELLED,
        DELETED,
        /** By Muster itself, at the time of a ballot. */
        DRAWN
    }
}
