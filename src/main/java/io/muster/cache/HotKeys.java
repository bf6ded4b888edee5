package io.muster.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the reads of each key over this minute and the last. Caffeine keeps the frequent keys when there are too many. */
final class HotKeys {
    static final Duration WINDOW = Duration.ofMinutes(1);

    private static final int TRACKED = 1000;

    private static final int READS_FOR_A_TOUCH = 16;

    /** A key's counter, which its entry keeps so that a hit need not look it up. */
    record Counter(int minute, AtomicLong reads) {}

    private volatile Cache<String, AtomicLong> current = window();
    private volatile Cache<String, AtomicLong> previous = window();
    private final AtomicInteger minute = new AtomicInteger();

    void count(String key) {
        counterOf(key).incrementAndGet();
    }

    /** Returns the reads in this minute. */
    long count(String key, AtomicReference<@Nullable Counter> kept) {
        Counter counter = kept.get();
        int now = minute.get();
        if (counter == null || counter.minute() != now) {
            counter = new Counter(now, counterOf(key));
            kept.set(counter);
        }
        AtomicLong reads = counter.reads();
        long count = reads.incrementAndGet();
        if (count % READS_FOR_A_TOUCH == 0) {
            // Caffeine must see that the key is frequent, and take it back if it has dropped it.
            current.asMap().putIfAbsent(key, reads);
        }
        return count;
    }

    void turn() {
        previous = current;
        current = window();
        minute.incrementAndGet();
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

    private AtomicLong counterOf(String key) {
        return current.get(key, first -> new AtomicLong());
    }

    private static Cache<String, AtomicLong> window() {
        return Caffeine.newBuilder()
                .maximumSize(TRACKED)
                .executor(Runnable::run)
                .build();
    }
}
