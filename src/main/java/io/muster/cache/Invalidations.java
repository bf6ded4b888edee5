package io.muster.cache;

import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.redis.Redis;
import io.muster.platform.text.Resources;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.redisson.api.RScript;

/**
 * Carries invalidations between the nodes, through a capped log in Redis that each node reads ten times a second. Unlike
 * a subscriber, a reader of a log can tell when it has missed something.
 */
@ApplicationScoped
class Invalidations {
    private static final String SYNC = Resources.text(Invalidations.class, "sync.lua");
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration IN_TOUCH = Duration.ofSeconds(2);
    private static final int BATCH = 1000;
    private static final int MOST_UNSENT = 10_000;

    /** Invalidations that Redis has not confirmed. The value tells a repeat from the one that is being sent. */
    private final ConcurrentMap<String, Object> unsent = new ConcurrentHashMap<>();

    /** Reasons to drop everything in Redis. The first is this node's start: it may have died with invalidations unsent. */
    private final AtomicInteger resetsOwed = new AtomicInteger(1);

    private volatile String generation = "0";
    private volatile Deadline inTouchUntil = Deadline.in(Duration.ZERO);
    private volatile Runnable syncNow = () -> {};
    private long position;

    @Inject
    Redis redis;

    @Inject
    SharedLevel shared;

    @Inject
    Caches caches;

    void start(@Observes Starting starting, Sweeps sweeps) {
        if (redis.configured()) {
            syncNow = sweeps.every(POLL, "cache invalidations", this::sync);
            syncNow.run();
        }
    }

    /** Whether this node would have heard by now if an entry had changed. */
    boolean inTouch() {
        return !inTouchUntil.passed();
    }

    /** {@link #inTouch}, without the cost of the proxy. */
    BooleanSupplier inTouchCheck() {
        return this::inTouch;
    }

    /** Empty while Redis must not be read. */
    Optional<String> generation() {
        return inTouch() && resetsOwed.get() == 0 ? Optional.of(generation) : Optional.empty();
    }

    /** Until it is sent, Redis may still hold the old value. */
    boolean isUnsent(String name) {
        return unsent.containsKey(name) || resetsOwed.get() > 0;
    }

    void send(String name) {
        if (redis.configured()) {
            unsent.put(name, new Object());
            if (unsent.size() > MOST_UNSENT) {
                reset();
            }
            syncNow.run();
        }
    }

    /** Has every node drop everything. */
    void reset() {
        resetsOwed.incrementAndGet();
        unsent.clear();
        syncNow.run();
    }

    private void sync() {
        Deadline heard = Deadline.in(IN_TOUCH);
        int resets = resetsOwed.get();
        List<Map.Entry<String, Object>> batch =
                unsent.entrySet().stream().limit(BATCH).map(Map.Entry::copyOf).toList();
        var keys = new ArrayList<>(List.of(shared.key("state"), shared.key("log")));
        var arguments = new ArrayList<Object>(List.of(generation, position, resets > 0 ? "1" : "0"));
        batch.forEach(invalidation -> {
            keys.add(shared.key(generation, invalidation.getKey()));
            arguments.add(invalidation.getKey());
        });
        List<String> answer;
        try {
            answer = redis.eval(SYNC, RScript.ReturnType.LIST, keys, arguments.toArray());
        } catch (Refusal redisAway) {
            return;
        }
        // In another generation the script has sent nothing, and the batch goes with the next turn.
        if (answer.get(0).equals(generation)) {
            batch.forEach(invalidation -> unsent.remove(invalidation.getKey(), invalidation.getValue()));
        }
        generation = answer.get(0);
        position = Long.parseLong(answer.get(1));
        if (answer.get(2).equals("1") || !inTouch()) {
            caches.dropLocally();
        }
        answer.subList(3, answer.size()).forEach(caches::dropLocally);
        resetsOwed.addAndGet(-resets);
        inTouchUntil = heard;
        if (!unsent.isEmpty()) {
            syncNow.run();
        }
    }
}
