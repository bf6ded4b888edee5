package io.muster.platform.concurrent;

import io.muster.platform.Failures;
import io.muster.platform.Logs;
import io.muster.platform.StoreFailure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.logging.Logger;

/** Background work on this node. A sweep that fails is logged once, and tried again at its next turn. */
@ApplicationScoped
public class Sweeps {
    private static final Logger LOG = Logs.of(Sweeps.class);

    @Inject
    Threads threads;

    /** Each sweep has its own thread, so a slow one delays no other. Running the result adds a turn at once. */
    @SuppressWarnings("FutureReturnValueIgnored") // a turn catches its own failures
    public Runnable every(Duration pause, String name, Runnable sweep) {
        var failing = new AtomicBoolean();
        var woken = new AtomicBoolean();
        ScheduledExecutorService executor = threads.pool(1);
        Runnable turn = () -> {
            woken.set(false);
            try {
                sweep.run();
                if (failing.getAndSet(false)) {
                    LOG.info(() -> "The sweep of " + name + " works again");
                }
            } catch (RuntimeException failure) {
                if (!failing.getAndSet(true) && !executor.isShutdown()) {
                    Failures.log("The sweep of " + name + " failed", failure);
                }
            }
        };
        executor.scheduleWithFixedDelay(
                turn, Math.min(pause.toMillis(), 5_000), pause.toMillis(), TimeUnit.MILLISECONDS);
        return () -> {
            if (!woken.getAndSet(true)) {
                executor.execute(turn);
            }
        };
    }

    /** Works through the items of one turn. One whose row is locked is left for the next, and holds up no other. */
    public static <T> void each(List<T> items, Consumer<T> work) {
        for (T item : items) {
            try {
                work.accept(item);
            } catch (StoreFailure failure) {
                if (failure.kind() != StoreFailure.Kind.LOCK_TIMEOUT) {
                    throw failure;
                }
            }
        }
    }
}
