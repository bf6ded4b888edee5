package io.muster.cache;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What is counted about one cache. */
final class CacheMeters {
    final Counter localHits;
    final Counter sharedHits;
    final Counter absentHits;
    final Counter bloomRejections;
    final Counter rangeRejections;
    final Timer loads;
    final HotKeys present = new HotKeys();
    final HotKeys absent = new HotKeys();

    private final String name;
    private final Gauge size;

    CacheMeters(MeterRegistry registry, String name, Supplier<Number> entries) {
        this.name = name;
        localHits = registry.counter("muster.cache.hits", "cache", name, "level", "local");
        sharedHits = registry.counter("muster.cache.hits", "cache", name, "level", "shared");
        absentHits = registry.counter("muster.cache.absent.hits", "cache", name);
        bloomRejections = registry.counter("muster.cache.rejections", "cache", name, "by", "bloom");
        rangeRejections = registry.counter("muster.cache.rejections", "cache", name, "by", "range");
        loads = registry.timer("muster.cache.loads", "cache", name);
        size = Gauge.builder("muster.cache.size", entries).tag("cache", name).register(registry);
    }

    CacheStatistics statistics() {
        return new CacheStatistics(
                name,
                (long) size.value(),
                (long) localHits.count(),
                (long) sharedHits.count(),
                (long) absentHits.count(),
                (long) bloomRejections.count(),
                (long) rangeRejections.count(),
                loads.count(),
                loads.totalTime(TimeUnit.SECONDS),
                present.hottest(),
                absent.hottest());
    }
}
