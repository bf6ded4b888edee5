package io.muster.platform.concurrent;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * This node's lanes. A request waits for its turn before it has a thread, and the service that does the work then asks
 * here how that went. So a refusal comes out of the service like any other, and a page keeps what was typed.
 */
@ApplicationScoped
public class Workloads {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** How a wait for a lane ended: inside it, or with a refusal. */
    public record Turn(Workload workload, @Nullable Refusal refusal) {}

    private static final ThreadLocal<Turn> TURN = new ThreadLocal<>();

    private final Map<Workload, Lane> lanes = Maps.toMap(List.of(Workload.values()), Workload::newLane);

    public Lane lane(Workload workload) {
        return requireNonNull(lanes.get(workload));
    }

    /** Until {@link #endTurn}, for the current thread. */
    public static void beginTurn(Turn turn) {
        TURN.set(turn);
    }

    public static void endTurn() {
        TURN.remove();
    }

    /** A caller that has not waited for this lane does so now, on its own thread. */
    public <T> T run(Workload workload, Supplier<T> work) {
        Turn turn = TURN.get();
        if (turn != null && turn.workload() == workload) {
            if (turn.refusal() != null) {
                throw turn.refusal();
            }
            return work.get();
        }
        awaitTurn(lane(workload));
        try {
            return work.get();
        } finally {
            lane(workload).leave();
        }
    }

    public void expire() {
        lanes.values().forEach(Lane::expire);
    }

    public void register(MeterRegistry registry) {
        lanes.forEach((workload, lane) -> {
            String name = workload.name().toLowerCase(Locale.ROOT);
            Gauge.builder("muster.lane.waiting", lane::waiting)
                    .tag("lane", name)
                    .register(registry);
            FunctionCounter.builder("muster.lane.refused", lane, Lane::refused)
                    .tag("lane", name)
                    .register(registry);
        });
    }

    private static void awaitTurn(Lane lane) {
        var entered = new CompletableFuture<Boolean>();
        lane.join(Deadline.in(LONGEST_WAIT), new Lane.Waiter() {
            @Override
            public boolean enter() {
                return entered.complete(true);
            }

            @Override
            public void refuse(Refusal busy) {
                entered.completeExceptionally(busy);
            }
        });
        Futures.join(entered);
    }
}
