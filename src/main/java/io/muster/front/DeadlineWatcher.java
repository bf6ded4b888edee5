package io.muster.front;

import io.muster.platform.Starting;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.runtime.Drain;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** Acts for the requests whose deadline has passed, whatever their own threads are waiting for. */
@ApplicationScoped
class DeadlineWatcher {
    /** Each action returns false if it must be tried again. */
    private final ConcurrentMap<RequestInFlight, BooleanSupplier> watched = new ConcurrentHashMap<>();

    private volatile Executor stoppers = Runnable::run;

    void stopQueries(RequestDeadline late) {
        late.abandon(stoppers);
    }

    void watch(RequestInFlight inFlight, BooleanSupplier whenLate) {
        watched.put(inFlight, whenLate);
    }

    void forget(RequestInFlight inFlight) {
        watched.remove(inFlight);
    }

    void schedule(
            @Observes Starting starting,
            Sweeps sweeps,
            Workloads workloads,
            RequestWaiter requestWaiter,
            Metrics metrics,
            Threads threads,
            Drain drain) {
        stoppers = threads.pool(2);
        workloads.register(metrics.registry());
        sweeps.every(Duration.ofMillis(200), "deadlines", () -> {
            workloads.expire();
            requestWaiter.expire();
            watched.forEach((inFlight, whenLate) -> {
                // A node that is stopping waits for no body.
                boolean late = inFlight.deadline.passed() || (drain.stopping() && !inFlight.hasThread);
                if (late && whenLate.getAsBoolean()) {
                    watched.remove(inFlight, whenLate);
                }
            });
        });
    }
}
