package io.muster.platform.concurrent;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Maps;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    private final Map<Workload, Bulkhead> lanes =
            Maps.toMap(EnumSet.complementOf(EnumSet.of(Workload.PARTNERS)), Workload::newLane);

    /** Anybody can make up a credential's name, so their number is bounded. One that is dropped still empties. */
    private final Cache<String, Bulkhead> partners =
            Caffeine.newBuilder().maximumSize(1000).executor(Runnable::run).build();

    /** {@code name} matters only for partners, so that a slow one holds up no other. */
    public Bulkhead lane(Workload workload, String name) {
        return workload == Workload.PARTNERS
                ? partners.get(name, absent -> workload.newLane())
                : requireNonNull(lanes.get(workload));
    }

    /** Until {@link #endTurn}, for the current thread. */
    public static void beginTurn(Turn turn) {
        TURN.set(turn);
    }

    public static void endTurn() {
        TURN.remove();
    }

    /** For work that only reads, and that a form also does after its change, when it must not wait. Refuses if the current thread's request has waited in vain. */
    public static void requireTurn() {
        Turn turn = TURN.get();
        if (turn != null && turn.refusal() != null) {
            throw turn.refusal();
        }
    }

    /** A caller that has not waited for this lane does so now, on its own thread. */
    public <T> T run(Workload workload, Supplier<T> work) {
        Turn turn = TURN.get();
        if (turn != null && turn.workload() == workload) {
            requireTurn();
            return work.get();
        }
        Bulkhead lane = lane(workload, "");
        awaitTurn(lane);
        try {
            return work.get();
        } finally {
            lane.leave();
        }
    }

    public void expire() {
        Stream.of(Workload.values()).flatMap(this::lanesOf).forEach(Bulkhead::expire);
    }

    public void register(MeterRegistry registry) {
        for (Workload workload : Workload.values()) {
            String name = workload.name().toLowerCase(Locale.ROOT);
            Gauge.builder(
                            "muster.lane.waiting",
                            () -> lanesOf(workload).mapToInt(Bulkhead::waiting).sum())
                    .tag("lane", name)
                    .register(registry);
            FunctionCounter.builder("muster.lane.refused", workload, kind ->
                            (double) lanesOf(kind).mapToLong(Bulkhead::refused).sum())
                    .tag("lane", name)
                    .register(registry);
        }
    }

    private Stream<Bulkhead> lanesOf(Workload workload) {
        return workload == Workload.PARTNERS ? partners.asMap().values().stream() : Stream.of(lane(workload, ""));
    }

    private static void awaitTurn(Bulkhead lane) {
        var entered = new CompletableFuture<Boolean>();
        lane.join(Deadline.in(LONGEST_WAIT), new Bulkhead.Waiter() {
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
