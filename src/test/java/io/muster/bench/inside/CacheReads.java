package io.muster.bench.inside;

import static org.assertj.core.api.Assertions.assertThat;

import com.alicp.jetcache.MultiLevelCacheBuilder;
import com.alicp.jetcache.embedded.CaffeineCacheBuilder;
import com.alicp.jetcache.redisson.RedissonCacheBuilder;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.redis.Redis;
import io.muster.testing.Inside;
import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Reads that a cache answers from this node's memory, over 1,000 ids that exist and 1,000 that do not. */
@State(Scope.Benchmark)
public class CacheReads {
    public record Value(long id, String title) implements Serializable {}

    private record Reader(Function<Long, Object> one, Function<Set<Long>, Map<Long, ?>> many) {}

    private static final int IDS = 1000;
    private static final Duration LIFE = Duration.ofMinutes(30);
    private static final AtomicInteger CACHES = new AtomicInteger();

    @Param({"Muster", "JetCache", "Caffeine"})
    public String cache;

    private final Long[] ids = LongStream.range(0, 2 * IDS).boxed().toArray(Long[]::new);
    private final Set<Long> batch = LongStream.range(0, 100).boxed().collect(Collectors.toSet());
    private final AtomicInteger loads = new AtomicInteger();
    private Reader reader;
    private int next;

    @Setup
    public void fill() {
        String name = "bench" + CACHES.incrementAndGet();
        reader = switch (cache) {
            case "Muster" -> muster(name);
            case "JetCache" -> jetCache(name);
            default -> caffeine();
        };
        Arrays.stream(ids)
                .forEach(
                        id -> assertThat(reader.one().apply(id)).isEqualTo(id < IDS ? new Value(id, "Packing") : null));
    }

    @TearDown
    public void check() {
        assertThat(reader.many().apply(batch)).hasSize(batch.size());
        assertThat(loads).as("each id was loaded once").hasValue(ids.length);
    }

    @Benchmark
    public Object hit() {
        return reader.one().apply(ids[next()]);
    }

    @Benchmark
    public Object absentHit() {
        return reader.one().apply(ids[IDS + next()]);
    }

    @Benchmark
    public Object batchOf100() {
        return reader.many().apply(batch);
    }

    private int next() {
        next = (next + 1) % IDS;
        return next;
    }

    private Value load(Long id) {
        loads.incrementAndGet();
        return id < IDS ? new Value(id, "Packing") : null;
    }

    private Reader muster(String name) {
        ReadThrough<Long, Value> values = Inside.bean(Caches.class)
                .create(
                        name,
                        Value.class,
                        CachePolicy.shared(LIFE),
                        keys -> keys.stream()
                                .map(this::load)
                                .filter(Objects::nonNull)
                                .collect(Collectors.toMap(Value::id, value -> value)));
        return new Reader(id -> values.get(id).orElse(null), values::getAll);
    }

    private Reader jetCache(String name) {
        com.alicp.jetcache.Cache<Long, Value> values = MultiLevelCacheBuilder.createMultiLevelCacheBuilder()
                .addCache(
                        CaffeineCacheBuilder.createCaffeineCacheBuilder()
                                .limit(10 * IDS)
                                .expireAfterWrite(LIFE.toSeconds(), TimeUnit.SECONDS)
                                .buildCache(),
                        RedissonCacheBuilder.createBuilder()
                                .redissonClient(Inside.bean(Redis.class).call(client -> client))
                                .keyPrefix(name)
                                .expireAfterWrite(LIFE.toSeconds(), TimeUnit.SECONDS)
                                .buildCache())
                .expireAfterWrite(LIFE.toSeconds(), TimeUnit.SECONDS)
                .loader(this::load)
                .cacheNullValue(true)
                .cachePenetrateProtect(true)
                .buildCache();
        return new Reader(values::get, values::getAll);
    }

    private Reader caffeine() {
        LoadingCache<Long, Optional<Value>> values = Caffeine.newBuilder()
                .maximumSize(10 * IDS)
                .expireAfterWrite(LIFE)
                .build(id -> Optional.ofNullable(load(id)));
        return new Reader(id -> values.get(id).orElse(null), values::getAll);
    }
}
