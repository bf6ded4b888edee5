package io.muster.lock;

import io.muster.platform.redis.Redis;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RLock;
import org.redisson.api.RMapAsync;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;

/**
 * The {@link ClusterLock} of {@code MUSTER_LOCK=redisson}: Redisson's {@link RLock}, whose watchdog keeps a renewing lease
 * alive. An {@code RLock} belongs to a thread and a lease to none, so each lease passes a number of its own as its thread's id.
 *
 * <p>A hash beside the lock has its holder and its last fencing token. {@code RFencedLock}'s counter would start again
 * when Redis loses its data, and the fence would then refuse every new lease.
 */
@ApplicationScoped
@Typed(RedissonLock.class)
class RedissonLock extends LeasedLock {
    private static final Duration RECORD_KEPT = Duration.ofDays(1);

    /** It ends with its client, which {@link Redis} replaces after a long outage. */
    private record Hold(RedissonClient client, RLock lock, long threadId) {}

    /** The last lease on a name, as the hash keeps it. {@code acquired} is in microseconds. */
    private record LastLease(long fencingToken, long acquired, String holder) {
        static final String FIELD = "last";

        static LastLease parse(String stored) {
            String[] parts = stored.split(" ", 3);
            return new LastLease(Long.parseLong(parts[0]), Long.parseLong(parts[1]), parts[2]);
        }

        String text() {
            return fencingToken + " " + acquired + " " + holder;
        }
    }

    /** By owner, from before a claim until its release. */
    private final ConcurrentMap<String, Hold> holds = new ConcurrentHashMap<>();

    private final AtomicLong threadIds = new AtomicLong();

    @Inject
    Redis redis;

    @Override
    public OptionalLong claim(Request request) {
        if (request.predecessor() != null) {
            release(request.name(), request.predecessor());
        }
        return redis.call(client -> {
            var hold = new Hold(client, client.getLock(lockKey(request.name())), threadIds.incrementAndGet());
            holds.put(request.owner(), hold);
            long millis = request.renewing() ? -1 : request.length().toMillis() + 1;
            if (!Redis.await(hold.lock().tryLockAsync(0, millis, TimeUnit.MILLISECONDS, hold.threadId()))) {
                holds.remove(request.owner());
                return OptionalLong.empty();
            }
            OptionalLong fencingToken = record(client, request);
            // Only a token that was drawn while the lock was held is below those of all later leases.
            if (fencingToken.isEmpty() || !isHeld(hold)) {
                release(request.name(), request.owner());
                return OptionalLong.empty();
            }
            return fencingToken;
        });
    }

    /** The watchdog does the renewing, and would stop in silence, so this looks at what it has achieved. */
    @Override
    public Optional<Duration> keepAlive(String name, String owner, Duration wanted) {
        return holdOf(owner)
                .flatMap(hold -> redis.call(client -> {
                    Duration left = Duration.ofMillis(Redis.await(hold.lock().remainTimeToLiveAsync()));
                    return isHeld(hold)
                            ? Optional.of(Collections.min(List.of(left, wanted)))
                            : Optional.<Duration>empty();
                }));
    }

    @Override
    public boolean holds(String name, String owner) {
        return holdOf(owner).filter(hold -> redis.call(client -> isHeld(hold))).isPresent();
    }

    @Override
    public void release(String name, String owner) {
        Hold hold = holds.remove(owner);
        if (hold != null && !hold.client().isShuttingDown()) {
            // Also while Redis is away: even an unlock that fails stops the watchdog.
            RFuture<Void> unlocked = hold.lock().unlockAsync(hold.threadId());
            try {
                redis.call(client -> Redis.await(unlocked.thenApply(done -> true)));
            } catch (IllegalMonitorStateException lostBefore) {
                // There is nothing left to release.
            }
        }
    }

    @Override
    public boolean forceRelease(String name) {
        return redis.call(client -> client.getLock(lockKey(name)).forceUnlock());
    }

    @Override
    public List<HeldLock> held() {
        int before = lockKey("").length() - 1;
        return redis.call(client -> client.getKeys()
                .getKeysStream(KeysScanOptions.defaults().pattern(lockKey("*")).chunkSize(1000))
                .map(key -> key.substring(before, key.length() - 1))
                .distinct()
                .sorted()
                .flatMap(name -> describe(client, name).stream())
                .toList());
    }

    private Optional<HeldLock> describe(RedissonClient client, String name) {
        Instant now = Redis.time(client);
        long millisLeft = client.getLock(lockKey(name)).remainTimeToLive();
        return Optional.ofNullable(
                        client.<String, String>getMap(recordKey(name)).get(LastLease.FIELD))
                .filter(stored -> millisLeft > 0)
                .map(LastLease::parse)
                .map(last -> new HeldLock(
                        name,
                        last.holder(),
                        last.fencingToken(),
                        Instant.EPOCH.plus(last.acquired(), ChronoUnit.MICROS),
                        now.plusMillis(millisLeft)));
    }

    /** Returns the new fencing token. Empty if another lease was recorded meanwhile, so that no token is given twice. */
    private OptionalLong record(RedissonClient client, Request request) {
        String key = recordKey(request.name());
        RFuture<String> reading = client.<String, String>getMap(key).getAsync(LastLease.FIELD);
        long now = TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, Redis.time(client)));
        String before = Redis.await(reading);
        var next = new LastLease(
                before == null ? now : Math.max(now, LastLease.parse(before).fencingToken() + 1),
                now,
                request.holder());

        RBatch batch = client.createBatch();
        RMapAsync<String, String> record = batch.getMap(key);
        RFuture<Boolean> written = before == null
                ? record.fastPutIfAbsentAsync(LastLease.FIELD, next.text())
                : record.replaceAsync(LastLease.FIELD, before, next.text());
        var unused = record.expireAsync(RECORD_KEPT);
        return Redis.await(batch.executeAsync().thenCompose(sent -> written))
                ? OptionalLong.of(next.fencingToken())
                : OptionalLong.empty();
    }

    private Optional<Hold> holdOf(String owner) {
        return Optional.ofNullable(holds.get(owner))
                .filter(hold -> !hold.client().isShuttingDown());
    }

    private static boolean isHeld(Hold hold) {
        return Redis.await(hold.lock().isHeldByThreadAsync(hold.threadId()));
    }

    /** In braces, so that Redisson's helper keys share its slot in a Redis Cluster whatever the name is. */
    private String lockKey(String name) {
        return redis.key("{rlock:" + name + "}");
    }

    private String recordKey(String name) {
        return redis.key("lock:" + name);
    }
}
