package io.muster.cache;

import io.muster.cache.LocalLevel.CachedValue;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Metrics;
import io.muster.platform.security.RateLimit;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One typed cache. A key is known by its {@code toString}. Inside a transaction every read goes to the loader, because
 * Redis must not be called there, and what is read there may never be committed.
 */
public final class ReadThrough<K, V> {
    /** Reads the keys with one query, and leaves out those that are absent. */
    public interface Loader<K, V> {
        Map<K, V> load(Set<K> keys);
    }

    /** What all caches of a node share. */
    record Parts(SharedLevel shared, Invalidations invalidations, Transactions transactions, Settings settings) {}

    /** How long an entry is served while this node cannot hear of changes. */
    static final Duration UNHEARD = Duration.ofSeconds(5);

    final String name;
    final Class<V> type;
    final CachePolicy policy;
    final KeyFilter screen;
    final Parts parts;
    final LocalLevel<V> local;
    final CacheMeters meters;

    /** Absent keys are endless, so only so many go to Redis in the time that one lives. The rest stay in this node. */
    final RateLimit absentInRedis;

    private final Loader<K, V> loader;
    private final int hotReads;

    // A hit asks both, and through the beans' proxies that would be a third of its time.
    private final BooleanSupplier inTransaction;
    private final BooleanSupplier inTouch;

    ReadThrough(
            String name,
            Class<V> type,
            CachePolicy policy,
            KeyFilter screen,
            Loader<K, V> loader,
            Parts parts,
            Metrics metrics) {
        this.name = name;
        this.type = type;
        this.policy = policy;
        this.screen = screen;
        this.loader = loader;
        this.parts = parts;
        inTransaction = parts.transactions().activeCheck();
        inTouch = policy.shared() ? parts.invalidations().inTouchCheck() : () -> false;
        absentInRedis = new RateLimit(10_000, policy.absent(), RefusalCode.TOO_MANY_REQUESTS);
        hotReads = parts.settings().get(Setting.CACHE_HOT_READS);
        local = new LocalLevel<>((long) parts.settings().get(Setting.CACHE_MEGABYTES) << 20);
        meters = new CacheMeters(metrics.registry(), name, local::size);
    }

    public Optional<V> get(K key) {
        String text = key.toString();
        CachedValue<V> entry = inTransaction.getAsBoolean() ? null : local.get(text, inTouch.getAsBoolean());
        if (entry == null) {
            return Optional.ofNullable(getAll(Set.of(key)).get(key));
        }
        countHit(text, entry);
        return entry.value();
    }

    /** What this node has at hand. It asks nobody. */
    public Optional<V> peek(K key) {
        return Optional.ofNullable(local.get(key.toString(), inTouch.getAsBoolean()))
                .flatMap(CachedValue::value);
    }

    /** One round trip to Redis for what this node lacks, and one query for what Redis lacks. */
    public Map<K, V> getAll(Set<K> keys) {
        if (inTransaction.getAsBoolean()) {
            return loader.load(keys);
        }
        var found = new HashMap<K, V>();
        var missing = new HashSet<K>();
        boolean hearing = inTouch.getAsBoolean();
        for (K key : keys) {
            String text = key.toString();
            CachedValue<V> entry = local.get(text, hearing);
            if (entry == null) {
                missing.add(key);
            } else {
                entry.value().ifPresent(value -> found.put(key, value));
                countHit(text, entry);
            }
        }
        if (!missing.isEmpty()) {
            found.putAll(new CacheLookup<>(this, loader, hearing).run(missing));
            if (!policy.secretKeys()) {
                missing.forEach(key -> hotKeys(found.containsKey(key)).count(key.toString()));
            }
        }
        return found;
    }

    /**
     * Lets another cache's query fill this one as well. The query is run exactly once, and the same rules keep an
     * outdated result out. For a local cache.
     */
    public <T> T fillFrom(Set<K> keys, Supplier<T> query, Function<T, Map<K, V>> part) {
        return inTransaction.getAsBoolean()
                ? query.get()
                : new CacheLookup<>(this, loader, false).alongside(keys, query, part);
    }

    /** Call in the transaction that writes, also when it creates the key. Takes effect with the commit. */
    public void invalidate(K key) {
        invalidateAll(List.of(key));
    }

    public void invalidateAll(List<K> keys) {
        parts.transactions().afterwards(() -> keys.forEach(key -> evict(key.toString())));
    }

    /** As {@link #invalidate}, for a local cache whose writer does not know the keys. */
    public void invalidateIf(Predicate<V> stale) {
        parts.transactions()
                .afterwards(
                        () -> local.invalidateIf(value -> value.filter(stale).isPresent()));
    }

    /** Redis first: once the local entry is gone, a read must already know not to trust Redis. */
    void evict(String key) {
        if (policy.shared()) {
            parts.invalidations().send(sharedName(key));
        }
        local.invalidate(key);
    }

    String sharedName(String key) {
        return name + ":" + key;
    }

    private void countHit(String key, CachedValue<V> entry) {
        meters.localHits.increment();
        boolean present = entry.value().isPresent();
        long reads = policy.secretKeys() ? 0 : hotKeys(present).count(key, entry.counter());
        if (!present) {
            meters.absentHits.increment();
        } else if (reads >= hotReads
                && !entry.prolonged().get()
                && policy.hotValue().compareTo(policy.value()) > 0
                && !entry.prolonged().getAndSet(true)) {
            // Only in Redis. When the local entry expires, it is filled from there without a query.
            parts.invalidations()
                    .generation()
                    .ifPresent(generation ->
                            parts.shared().prolong(generation, sharedName(key), CachePolicy.jitter(policy.hotValue())));
        }
    }

    private HotKeys hotKeys(boolean present) {
        return present ? meters.present : meters.absent;
    }
}
