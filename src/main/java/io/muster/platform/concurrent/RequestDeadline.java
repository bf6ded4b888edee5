package io.muster.platform.concurrent;

import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The deadline of the request that this thread is handling. Background work has none. */
public final class RequestDeadline {
    private static final ThreadLocal<Deadline> CURRENT = new ThreadLocal<>();

    private RequestDeadline() {}

    public static void begin(Deadline deadline) {
        CURRENT.set(deadline);
    }

    public static void end() {
        CURRENT.remove();
    }

    public static Refusal missed() {
        return Refusal.of(RefusalCode.DEADLINE_MISSED);
    }

    /** As {@link Futures#join}, for work that goes on if this thread stops waiting. */
    public static <T> T join(CompletableFuture<T> theirs) {
        Deadline deadline = CURRENT.get();
        if (deadline != null && !theirs.isDone()) {
            try {
                Uninterruptibles.getUninterruptibly(theirs, deadline.nanosLeft(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException late) {
                throw missed();
            } catch (ExecutionException failed) {
                // Thrown below, without the wrapper.
            }
        }
        return Futures.join(theirs);
    }
}
