package io.muster.platform.concurrent;

import io.muster.platform.Failures;
import io.muster.platform.Logs;
import io.muster.platform.StoreFailure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Background work on this node. A sweep that fails is logged once, and tried again at its next turn. */
@ApplicationScoped
public class Sweeps {
    private static final Logger LOG = Logs.of(Sweeps.class);

    private final List<Sweep> all = new CopyOnWriteArrayList<>();

    @Inject
    Threads threads;

    /** Each sweep has its own thread, so a slow one delays no other. Running the result adds a turn at once. */
    @SuppressWarnings("FutureReturnValueIgnored") // a turn catches its own failures
    public Runnable every(Duration pause, String name, Runnable work) {
        var woken = new AtomicBoolean();
        var sweep = new Sweep(name, work, threads.pool(1));
        all.add(sweep);
        Runnable turn = () -> {
            woken.set(false);
            sweep.turn();
        };
        sweep.executor.scheduleWithFixedDelay(
                turn, Math.min(pause.toMillis(), 5_000), pause.toMillis(), TimeUnit.MILLISECONDS);
        return () -> {
            if (!woken.getAndSet(true)) {
                sweep.executor.execute(turn);
            }
        };
    }

    /** The names of those that keep failing although the database answers, or whose turn does not end. */
    public List<String> broken() {
        return all.stream().filter(Sweep::broken).map(sweep -> sweep.name).toList();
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

    private static final class Sweep {
        private static final int FAILURES_IN_A_ROW = 3;
        private static final Duration LONGEST_TURN = Duration.ofMinutes(5);

        final String name;
        final ScheduledExecutorService executor;
        private final Runnable work;
        private final AtomicInteger failures = new AtomicInteger();
        private boolean logged;
        private volatile @Nullable Deadline overdue;

        Sweep(String name, Runnable work, ScheduledExecutorService executor) {
            this.name = name;
            this.work = work;
            this.executor = executor;
        }

        /** Also catches an {@link Error}, after which the executor would never run it again. */
        void turn() {
            overdue = Deadline.in(LONGEST_TURN);
            try {
                work.run();
                failures.set(0);
                if (logged) {
                    LOG.info(() -> "The sweep of " + name + " works again");
                }
                logged = false;
            } catch (RuntimeException | Error failure) {
                if (!StoreFailure.is(failure, StoreFailure.Kind.AWAY)) {
                    failures.incrementAndGet();
                }
                if (!logged && !executor.isShutdown()) {
                    Failures.log("The sweep of " + name + " failed", failure);
                }
                logged = true;
            } finally {
                overdue = null;
            }
        }

        boolean broken() {
            Deadline end = overdue;
            return failures.get() >= FAILURES_IN_A_ROW || (end != null && end.passed());
        }
    }
}
