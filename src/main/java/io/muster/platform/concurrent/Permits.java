package io.muster.platform.concurrent;

import io.muster.platform.Refusal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Bounds how many threads do something at once. */
public final class Permits {
    private Permits() {}

    /** Refuses with {@code busy} if no permit comes free in time. */
    public static <T> T with(Semaphore permits, Duration wait, String whenBusy, Supplier<T> work) {
        try {
            if (!permits.tryAcquire(wait.toNanos(), TimeUnit.NANOSECONDS)) {
                throw Refusal.busy(whenBusy + " Try again in a moment.");
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable("The server is stopping.");
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
