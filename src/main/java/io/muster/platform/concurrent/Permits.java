package io.muster.platform.concurrent;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Bounds how many threads do something at once. */
public final class Permits {
    private Permits() {}

    /** Refuses with {@code busy} if no permit comes free in time. */
    public static <T> T with(Semaphore permits, Duration wait, RefusalCode whenBusy, Supplier<T> work) {
        try {
            if (!permits.tryAcquire(wait.toNanos(), TimeUnit.NANOSECONDS)) {
                throw Refusal.of(whenBusy);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw Refusal.of(RefusalCode.SERVER_STOPPING);
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
