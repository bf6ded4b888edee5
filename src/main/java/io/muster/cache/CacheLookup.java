package io.muster.cache;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.cache.LocalLevel.CachedValue;
import io.muster.cache.SharedLevel.Stored;
import io.muster.cache.SharedLevel.Ticket;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.platform.json.Json;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One read's way past the local level: the screen, Redis, then the loader. It finishes its own keys before it waits for
 * anybody else's, in this node and in the cluster, so two batches never wait for each other.
 */
final class CacheLookup<K, V> {
    private static final Duration POLL = Duration.ofMillis(10);

    private final ReadThrough<K, V> cache;
    private final ReadThrough.Loader<K, V> loader;
    private final boolean inTouch;

    /** Lives count from here, because what is read may be that old. */
    private final Deadline began = Deadline.in(Duration.ZERO);

    /** The keys that this fetch is responsible for and has not yet finished. */
    private final Map<K, CompletableFuture<Optional<V>>> mine = new HashMap<>();

    CacheLookup(ReadThrough<K, V> cache, ReadThrough.Loader<K, V> loader, boolean inTouch) {
        this.cache = cache;
        this.loader = loader;
        this.inTouch = inTouch;
    }

    Map<K, V> run(Set<K> keys) {
        Map<K, CompletableFuture<Optional<V>>> all = begin(keys);
        orFail(() -> {
            List.copyOf(mine.keySet()).forEach(this::screen);
            Deadline patience = Deadline.in(SharedLevel.LOAD_TIME.plusSeconds(1));
            while (!mine.isEmpty()) {
                readThrough(
                        patience.passed() || !cache.policy.shared()
                                ? Optional.empty()
                                : cache.parts.invalidations().generation().map(Ticket::in));
                if (!mine.isEmpty()) {
                    LockSupport.parkNanos(POLL.toNanos());
                }
            }
            return true;
        });
        var found = new HashMap<K, V>();
        all.forEach((key, load) -> RequestDeadline.join(load).ifPresent(value -> found.put(key, value)));
        return found;
    }

    <T> T alongside(Set<K> keys, Supplier<T> query, Function<T, Map<K, V>> part) {
        begin(keys);
        return orFail(() -> {
            T result = query.get();
            Map<K, V> values = part.apply(result);
            List.copyOf(mine.keySet()).forEach(key -> loaded(key, Optional.ofNullable(values.get(key))));
            return result;
        });
    }

    private Map<K, CompletableFuture<Optional<V>>> begin(Set<K> keys) {
        var all = new HashMap<K, CompletableFuture<Optional<V>>>();
        for (K key : keys) {
            var load = new CompletableFuture<Optional<V>>();
            CompletableFuture<Optional<V>> running = cache.local.begin(key.toString(), load);
            all.put(key, requireNonNullElse(running, load));
            if (running == null) {
                mine.put(key, load);
            }
        }
        return all;
    }

    /** A failure goes to everybody who waits for these keys, and is not stored. */
    private <T> T orFail(Supplier<T> work) {
        try {
            return RequestDeadline.forOthers(work);
        } catch (RuntimeException | Error failure) {
            mine.forEach((key, load) -> {
                cache.local.end(key.toString(), load, null);
                load.completeExceptionally(failure);
            });
            throw failure;
        }
    }

    private void screen(K key) {
        // Another thread's load may have ended between the caller's miss and the start of this one.
        CachedValue<V> meanwhile = cache.local.get(key.toString(), inTouch);
        if (meanwhile != null) {
            finish(key, meanwhile.value(), null);
            return;
        }
        KeyFilter.Verdict verdict = cache.screen.check(key.toString());
        if (verdict != KeyFilter.Verdict.MAY_EXIST) {
            (verdict == KeyFilter.Verdict.NOT_IN_BLOOM_FILTER
                            ? cache.meters.bloomRejections
                            : cache.meters.rangeRejections)
                    .increment();
            if (verdict == KeyFilter.Verdict.OUT_OF_RANGE_JUST_NOW) {
                loaded(key, Optional.empty());
            } else {
                finish(key, Optional.empty(), null);
            }
        }
    }

    /** Finishes every key but those that another node is loading. */
    private void readThrough(Optional<Ticket> ticket) {
        var toLoad = new HashSet<>(mine.keySet());
        var toStore = new HashMap<String, Stored>();
        if (ticket.isPresent()) {
            List<K> asked = toLoad.stream()
                    .filter(key -> !cache.parts.invalidations().isUnsent(sharedName(key)))
                    .toList();
            List<Stored> answers = asked.isEmpty()
                    ? List.of()
                    : cache.parts
                            .shared()
                            .read(
                                    ticket.get(),
                                    asked.stream().map(this::sharedName).toList());
            for (int i = 0; i < answers.size(); i++) {
                K key = asked.get(i);
                Stored answer = answers.get(i);
                if (answer.text().equals(ticket.get().mark())) {
                    toStore.put(sharedName(key), Stored.NOTHING);
                } else if (answer.isMark() || accept(key, answer)) {
                    toLoad.remove(key);
                }
            }
        }
        if (toLoad.isEmpty()) {
            return;
        }
        try {
            Map<K, V> values = requireNonNull(cache.meters.loads.record(() -> loader.load(toLoad)));
            toLoad.forEach(key -> toStore.replace(sharedName(key), loaded(key, Optional.ofNullable(values.get(key)))));
        } finally {
            if (!toStore.isEmpty()) {
                cache.parts.shared().store(ticket.orElseThrow(), toStore);
            }
        }
    }

    /** Returns false for text that is not a value of this cache, which is then loaded as if it were missing. */
    private boolean accept(K key, Stored stored) {
        Optional<V> value;
        try {
            value = stored.text().equals(SharedLevel.ABSENT)
                    ? Optional.empty()
                    : Optional.of(Json.read(stored.json(), cache.type));
        } catch (RuntimeException unreadable) {
            return false;
        }
        cache.meters.sharedHits.increment();
        if (value.isEmpty()) {
            cache.meters.absentHits.increment();
        }
        finish(key, value, stored);
        return true;
    }

    /** Returns what Redis may keep of it. */
    private Stored loaded(K key, Optional<V> value) {
        var stored = new Stored(
                cache.policy.shared() ? value.map(Json::write).orElse(SharedLevel.ABSENT) : "",
                CachePolicy.jitter(value.isPresent() ? cache.policy.value() : cache.policy.absent()));
        finish(key, value, stored);
        return value.isPresent() || (cache.policy.shared() && cache.absentInRedis.charge("")) ? stored : Stored.NOTHING;
    }

    private void finish(K key, Optional<V> value, @Nullable Stored keep) {
        CompletableFuture<Optional<V>> load = requireNonNull(mine.remove(key));
        cache.local.end(
                key.toString(),
                load,
                keep == null
                        ? null
                        : new CachedValue<>(
                                value,
                                2 * keep.text().length(),
                                began.plus(CachePolicy.jitter(ReadThrough.UNHEARD)),
                                began.plus(keep.life())));
        load.complete(value);
    }

    private String sharedName(K key) {
        return cache.sharedName(key.toString());
    }
}
