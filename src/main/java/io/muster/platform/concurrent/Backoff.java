package io.muster.platform.concurrent;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** The pause between attempts. */
public final class Backoff {
    private Backoff() {}

    /** 1 s, 2 s, 4 s and so on up to the longest, and up to a fifth more so that a backlog does not come back all at once. */
    public static Duration after(int attempts, Duration longest) {
        long millis = Math.min(1000L << Math.min(attempts - 1, 20), longest.toMillis());
        return Duration.ofMillis(millis + ThreadLocalRandom.current().nextLong(millis / 5));
    }
}
