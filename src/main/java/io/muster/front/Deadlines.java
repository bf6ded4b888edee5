package io.muster.front;

import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.runtime.Drain;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BooleanSupplier;

/** Acts for the requests whose deadline has passed, whatever their own threads are waiting for. */
@ApplicationScoped
class Deadlines {
    /** Each action returns false if it must be tried again. */
    private final ConcurrentMap<Errand, BooleanSupplier> watched = new ConcurrentHashMap<>();

    void watch(Errand errand, BooleanSupplier whenLate) {
        watched.put(errand, whenLate);
    }

    void forget(Errand errand) {
        watched.remove(errand);
    }

    void schedule(
            @Observes Starting starting,
            Sweeps sweeps,
            Workloads workloads,
            Waiting waiting,
            Metrics metrics,
            Drain drain) {
        workloads.register(metrics.registry());
        sweeps.every(Duration.ofMillis(200), "deadlines", () -> {
            workloads.expire();
            waiting.expire();
            watched.forEach((errand, whenLate) -> {
                // A node that is stopping waits for no body.
                boolean late = errand.deadline.passed() || (drain.stopping() && !errand.hasThread);
                if (late && whenLate.getAsBoolean()) {
                    watched.remove(errand, whenLate);
                }
            });
        });
    }
}
