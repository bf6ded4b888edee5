package io.muster.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Counts the reads of each key over this minute and the last. Caffeine keeps the frequent keys when there are too many. */
final class HotKeys {
    static final Duration WINDOW = Duration.ofMinutes(1);

    private static final int TRACKED = 1000;

    private volatile Cache<String, AtomicLong> current = window();
    private volatile Cache<String, AtomicLong> previous = window();

    /** Returns the reads in this minute. */
    long count(String key) {
        return current.get(key, first -> new AtomicLong()).incrementAndGet();
    }

    void turn() {
        previous = current;
        current = window();
    }

    List<CacheStatistics.HotKey> hottest() {
        var reads = new HashMap<String, Long>();
        Stream.of(previous, current)
                .forEach(window -> window.asMap().forEach((key, count) -> reads.merge(key, count.get(), Long::sum)));
        return reads.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(10)
                .map(entry -> new CacheStatistics.HotKey(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Cache<String, AtomicLong> window() {
        return Caffeine.newBuilder()
                .maximumSize(TRACKED)
                .executor(Runnable::run)
                .build();
    }
}
