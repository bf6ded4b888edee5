package io.muster.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.muster.platform.concurrent.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One cache's entries in this node, and the loads that are under way. A key has at most one load that may be stored. */
final class LocalLevel<V> {
    /**
     * A value, or the knowledge that there is none.
     *
     * @param trusted until when it is served without hearing from Redis
     */
    record CachedValue<V>(
            Optional<V> value,
            int bytes,
            Deadline trusted,
            Deadline expires,
            AtomicBoolean prolonged,
            AtomicReference<HotKeys.@Nullable Counter> counter) {
        CachedValue(Optional<V> value, int bytes, Deadline trusted, Deadline expires) {
            this(value, bytes, trusted, expires, new AtomicBoolean(), new AtomicReference<>());
        }
    }

    private static final int BYTES_PER_ENTRY = 400;

    private final Cache<String, CachedValue<V>> entries;
    private final ConcurrentMap<String, CompletableFuture<Optional<V>>> loads = new ConcurrentHashMap<>();

    LocalLevel(long bytes) {
        entries = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .weigher((String key, CachedValue<V> entry) -> BYTES_PER_ENTRY + entry.bytes())
                .expireAfter(Expiry.<String, CachedValue<V>>writing(
                        (key, entry) -> Duration.ofNanos(entry.expires().nanosLeft())))
                // On the writing thread, so that a flood of new keys cannot outrun the eviction.
                .executor(Runnable::run)
                .build();
    }

    @Nullable
    CachedValue<V> get(String key, boolean inTouch) {
        CachedValue<V> entry = entries.getIfPresent(key);
        return entry != null && (inTouch || !entry.trusted().passed()) ? entry : null;
    }

    /** Returns the load to wait for, or null if the caller's is now the one. */
    @Nullable
    CompletableFuture<Optional<V>> begin(String key, CompletableFuture<Optional<V>> load) {
        return loads.putIfAbsent(key, load);
    }

    /** Stores the entry, unless the key was invalidated since the load began. */
    void end(String key, CompletableFuture<Optional<V>> load, @Nullable CachedValue<V> entry) {
        loads.computeIfPresent(key, (same, current) -> {
            if (current != load) {
                return current;
            }
            if (entry != null) {
                entries.put(key, entry);
            }
            return null;
        });
    }

    /** The load goes first. In the other order it could store its outdated value between the two. */
    void invalidate(String key) {
        loads.remove(key);
        entries.invalidate(key);
    }

    void invalidateIf(Predicate<Optional<V>> stale) {
        loads.clear();
        entries.asMap().values().removeIf(entry -> stale.test(entry.value()));
    }

    long size() {
        return entries.estimatedSize();
    }
}
