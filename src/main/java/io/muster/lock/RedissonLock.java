package io.muster.lock;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.db.Sql;
import io.muster.platform.redis.Redis;
import io.muster.platform.text.Resources;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RScript;
import org.redisson.api.options.KeysScanOptions;

/**
 * The lock as hashes in Redis, through Redisson. It has its own script because an {@code RLock} belongs to a thread and
 * stops renewing in silence, and the counter of an {@code RFencedLock} starts again when Redis loses its data.
 */
@ApplicationScoped
@Typed(RedissonLock.class)
class RedissonLock extends LeasedLock {
    private static final String SCRIPT = Resources.text(RedissonLock.class, "lease.lua");
    private static final String READ_IF_HELD = """
            local time = redis.call('TIME')
            local lock = redis.call('HMGET', KEYS[1], 'holder', 'fence', 'acquired', 'expires')
            return (lock[4] and tonumber(lock[4]) > time[1] * 1000000 + time[2]) and lock or {}""";

    @Inject
    Redis redis;

    @Override
    public OptionalLong claim(String name, String owner, String holder, Duration length, @Nullable String predecessor) {
        long fencingToken = run("claim", name, owner, length, holder, requireNonNullElse(predecessor, owner));
        return fencingToken == 0 ? OptionalLong.empty() : OptionalLong.of(fencingToken);
    }

    @Override
    public boolean extend(String name, String owner, Duration length) {
        return run("extend", name, owner, length, "", "") == 1;
    }

    @Override
    public boolean holds(String name, String owner) {
        return run("check", name, owner, Duration.ZERO, "", "") == 1;
    }

    @Override
    public void release(String name, String owner) {
        extend(name, owner, Duration.ZERO);
    }

    @Override
    public boolean forceRelease(String name) {
        return run("break", name, "", Duration.ZERO, "", "") == 1;
    }

    @Override
    public List<HeldLock> held() {
        var held = new ArrayList<HeldLock>();
        for (String key : redis.call(client -> client.getKeys()
                .getKeysStream(KeysScanOptions.defaults().pattern(keyOf("*")).chunkSize(1000))
                .distinct()
                .sorted()
                .toList())) {
            List<String> lock = redis.eval(READ_IF_HELD, RScript.ReturnType.LIST, List.of(key));
            if (!lock.isEmpty()) {
                held.add(new HeldLock(
                        key.substring(keyOf("").length()),
                        lock.get(0),
                        Long.parseLong(lock.get(1)),
                        instant(lock.get(2)),
                        instant(lock.get(3))));
            }
        }
        return held;
    }

    private long run(String operation, String name, String owner, Duration length, String holder, String predecessor) {
        return redis.<Long>eval(
                SCRIPT,
                RScript.ReturnType.LONG,
                List.of(keyOf(name)),
                operation,
                owner,
                Sql.micros(length),
                holder,
                predecessor);
    }

    private String keyOf(String name) {
        return redis.key("lock:" + name);
    }

    private static Instant instant(String micros) {
        return Instant.EPOCH.plus(Long.parseLong(micros), ChronoUnit.MICROS);
    }
}
