package io.muster.platform;

/** Fired once the schema is current and before the first request. An observer may throw {@link CannotStart}. */
public record Starting() {
    /** The observer priority of checks that may refuse the start, which come before anything is written. */
    public static final int CHECKS = 1000;
}
