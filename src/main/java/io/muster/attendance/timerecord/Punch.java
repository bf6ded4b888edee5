package io.muster.attendance.timerecord;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One scan or tap.
 *
 * @param at when it was made, which may be long before it reached Muster
 * @param breakMinutes given on the way out
 * @param undoneAt when it was taken back
 * @param distanceMeters of the phone from the site, for a printed code, if both positions were known
 */
public record Punch(
        long signUpId,
        PunchKind kind,
        Instant at,
        PunchSource source,
        @Nullable Long actorId,
        @Nullable Integer breakMinutes,
        @Nullable Instant undoneAt,
        @Nullable Integer distanceMeters) {
    /** A phone indoors, or at the far end of a site, is off by so much. */
    public static final int NEAR = 500;

    /** Which way the worker went. */
    public enum PunchKind {
        @JsonProperty("in")
        IN,
        @JsonProperty("out")
        OUT
    }

    /** Where a time comes from. */
    public enum PunchSource {
        /** The worker's code was scanned. */
        @JsonProperty("code")
        CODE,
        /** They were picked by name at the door. */
        @JsonProperty("door")
        DOOR,
        /** They scanned the site's code on a screen. */
        @JsonProperty("screen")
        SCREEN,
        /** They scanned the site's printed code. */
        @JsonProperty("poster")
        POSTER,
        /** Only they themselves say so. */
        @JsonProperty("worker")
        WORKER,
        /** A coordinator pressed the button, and gave no time. */
        @JsonProperty("roster")
        ROSTER,
        /** A coordinator gave the time with the step. */
        @JsonProperty("coordinator")
        COORDINATOR,
        /** A coordinator gave it later. The history shows these, and the list of punches does not. */
        @JsonProperty("correction")
        CORRECTION,
        /** Nobody gave a time, so the plan's stands in until a scan comes. Nor does the list show these. */
        @JsonProperty("assumed")
        ASSUMED;

        boolean setsTheTime() {
            return this == COORDINATOR || this == CORRECTION;
        }

        boolean sawTheWorker() {
            return this == CODE || this == DOOR || this == SCREEN || this == POSTER || this == WORKER;
        }
    }

    public static Punch of(
            long signUpId,
            PunchKind kind,
            Instant at,
            PunchSource source,
            long actorId,
            @Nullable Integer breakMinutes) {
        return new Punch(signUpId, kind, at.truncatedTo(ChronoUnit.MICROS), source, actorId, breakMinutes, null, null);
    }

    public Punch from(@Nullable Integer meters) {
        return new Punch(signUpId, kind, at, source, actorId, breakMinutes, undoneAt, meters);
    }

    /** A printed code can be photographed, so it proves nothing without a position nearby. */
    public boolean mayBeFromElsewhere() {
        return source == PunchSource.POSTER && (distanceMeters == null || distanceMeters > NEAR);
    }

    /** Whether somebody saw the worker at another time than the one that counts. A roster is often finished late, but not before they have left. */
    public boolean differsFrom(Instant in, Instant out) {
        Duration early = Duration.between(at, kind == PunchKind.IN ? in : out);
        return source.sawTheWorker()
                ? early.abs().compareTo(TimeRecord.TOLERANCE) > 0
                : source == PunchSource.ROSTER && kind == PunchKind.OUT && early.compareTo(TimeRecord.TOLERANCE) > 0;
    }
}
