package io.muster.cache;

import io.muster.platform.config.Settings;
import io.muster.testing.Inside;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Lives inside a node: a real cache, over a loader that a test fills, counts, holds up and breaks. */
final class Scripted {
    private static final Map<String, Scripted> BY_NAME = new ConcurrentHashMap<>();

    final Map<String, String> rows = new ConcurrentHashMap<>();
    final AtomicInteger loads = new AtomicInteger();
    final ReadThrough<String, String> cache;
    volatile CompletableFuture<Boolean> gate = CompletableFuture.completedFuture(true);

    private Scripted(String name) {
        cache = Inside.bean(Caches.class)
                .create(name, String.class, CachePolicy.configured(Inside.bean(Settings.class)), keys -> {
                    var read = new HashMap<>(rows);
                    read.keySet().retainAll(keys);
                    CompletableFuture<Boolean> mine = gate;
                    loads.incrementAndGet();
                    mine.join();
                    return read;
                });
    }

    static Scripted named(String name) {
        return BY_NAME.computeIfAbsent(name, Scripted::new);
    }
}
