package io.muster.cache;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Settings;
import io.muster.platform.db.EmbeddedDatabase;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Makes the caches, and shows them to administrators. */
@ApplicationScoped
public class Caches {
    private final ConcurrentMap<String, ReadThrough<?, ?>> caches = new ConcurrentHashMap<>();

    @Inject
    SharedLevel shared;

    @Inject
    Invalidations invalidations;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Metrics metrics;

    @Inject
    Sql sql;

    /** The name is unique and has no colon. Values are immutable, and survive being written as JSON. */
    public <K, V> ReadThrough<K, V> create(
            String name, Class<V> type, CachePolicy policy, ReadThrough.Loader<K, V> loader) {
        return add(name, type, policy, KeyFilter.NONE, loader);
    }

    /** A cache of a table's rows by id, named after the table, that turns away ids which the table cannot hold. */
    public <V> ReadThrough<Long, V> createForTable(String table, Class<V> type, ReadThrough.Loader<Long, V> loader) {
        return add(table, type, CachePolicy.configured(settings), new AbsentIdFilter(sql, table), loader);
    }

    public Page<CacheStatistics> statistics(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.sortedByName(
                caches.values().stream().map(cache -> cache.meters.statistics()).toList(), CacheStatistics::name);
    }

    public void evict(Caller caller, String name, String key) {
        caller.requireAdministrator();
        Optional.ofNullable(caches.get(name))
                .orElseThrow(() -> Refusal.notFound("cache", name))
                .evict(key);
    }

    /** For after the database was changed by hand. */
    public void evictAll(Caller caller) {
        caller.requireAdministrator();
        invalidations.reset();
        dropLocally();
    }

    void forget(@Observes EmbeddedDatabase.Reopened reopened) {
        evictAll(Caller.MUSTER);
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(
                HotKeys.WINDOW,
                "hot keys",
                () -> caches.values().forEach(cache -> {
                    cache.meters.present.turn();
                    cache.meters.absent.turn();
                }));
        sweeps.every(
                Duration.ofMinutes(1),
                "Bloom filters",
                () -> caches.values().forEach(cache -> cache.screen.maintain()));
    }

    void dropLocally() {
        caches.values().forEach(cache -> {
            cache.screen.forget();
            cache.local.invalidateIf(any -> true);
        });
    }

    void dropLocally(String sharedName) {
        String[] nameAndKey = sharedName.split(":", 2);
        Optional.ofNullable(caches.get(nameAndKey[0])).ifPresent(cache -> cache.local.invalidate(nameAndKey[1]));
    }

    ReadThrough<?, ?> named(String name) {
        return requireNonNull(caches.get(name));
    }

    private <K, V> ReadThrough<K, V> add(
            String name, Class<V> type, CachePolicy policy, KeyFilter screen, ReadThrough.Loader<K, V> loader) {
        var cache = new ReadThrough<>(
                name,
                type,
                policy,
                screen,
                loader,
                new ReadThrough.Parts(shared, invalidations, transactions, settings),
                metrics);
        if (caches.putIfAbsent(name, cache) != null) {
            throw new IllegalArgumentException("There is a cache named " + name);
        }
        return cache;
    }
}
