package io.muster.platform.concurrent;

import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The deadline of the request that this thread is handling. Background work has none. */
public final class RequestDeadline {
    private static final ThreadLocal<RequestDeadline> CURRENT = new ThreadLocal<>();

    /** Ends the time in which a query can be stopped. */
    public interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    private final Deadline deadline;
    private final Duration allowed;
    private volatile boolean abandoned;
    private volatile @Nullable Statement query;

    private RequestDeadline(Deadline deadline) {
        this.deadline = deadline;
        allowed = Duration.ofNanos(deadline.nanosLeft());
    }

    public static RequestDeadline begin(Deadline deadline) {
        var begun = new RequestDeadline(deadline);
        CURRENT.set(begun);
        return begun;
    }

    public static void end() {
        CURRENT.remove();
    }

    public static Refusal missed() {
        return Refusal.of(RefusalCode.DEADLINE_MISSED);
    }

    /** The request has been answered without its thread. Stopping its query may wait for the database, so the executor does that. */
    public void abandon(Executor executor) {
        abandoned = true;
        if (query != null) {
            executor.execute(this::stopQuery);
        }
    }

    /** Refuses if nobody waits for this thread's answer any more. */
    public static void requireAwaited() {
        RequestDeadline current = CURRENT.get();
        if (current != null && current.abandoned) {
            throw missed();
        }
    }

    /** The query is cancelled if the request is abandoned before the result is closed. */
    public static Watch watch(Statement query) {
        RequestDeadline current = CURRENT.get();
        if (current == null) {
            return () -> {};
        }
        current.query = query;
        if (current.abandoned) {
            current.forgetQuery();
            throw missed();
        }
        return current::forgetQuery;
    }

    /** For work that other requests wait for too. It has as much time as a new request, and goes on when this one is abandoned. */
    public static <T> T forOthers(Supplier<T> work) {
        RequestDeadline current = CURRENT.get();
        if (current == null) {
            return work.get();
        }
        begin(Deadline.in(current.allowed));
        try {
            return work.get();
        } finally {
            CURRENT.set(current);
        }
    }

    /** As {@link Futures#join}, for work that goes on if this thread stops waiting. */
    public static <T> T join(CompletableFuture<T> theirs) {
        RequestDeadline current = CURRENT.get();
        if (current != null && !theirs.isDone()) {
            try {
                Uninterruptibles.getUninterruptibly(theirs, current.deadline.nanosLeft(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException late) {
                throw missed();
            } catch (ExecutionException failed) {
                // Thrown below, without the wrapper.
            }
        }
        return Futures.join(theirs);
    }

    /** Under the monitor, so that the connection cannot pass to another request, whose query would be stopped instead. */
    private synchronized void stopQuery() {
        Statement running = query;
        try {
            if (running != null) {
                running.cancel();
            }
        } catch (SQLException failure) {
            Failures.log("The query of a late request could not be stopped", failure);
        }
    }

    private synchronized void forgetQuery() {
        query = null;
    }
}
