package io.muster.platform.concurrent;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A moment on the monotonic clock, which a change of the system's time does not move. */
public record Deadline(long nanoTime) {
    public static Deadline in(Duration duration) {
        return new Deadline(System.nanoTime() + duration.toNanos());
    }

    /** Zero once it has passed. */
    public long nanosLeft() {
        return Math.max(0, nanoTime - System.nanoTime());
    }

    public boolean passed() {
        return nanosLeft() == 0;
    }

    public Deadline orEarlier(Deadline other) {
        return nanoTime - other.nanoTime <= 0 ? this : other;
    }

    public Deadline plus(Duration duration) {
        return new Deadline(nanoTime + duration.toNanos());
    }

    /** Returns once it has passed, or the thread is interrupted. */
    public void await() {
        while (!passed() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(nanosLeft());
        }
    }
}
