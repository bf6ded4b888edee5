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
import org.redisson.api.RFuture;
import org.redisson.api.RLock;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;

/**
 * The {@link ClusterLock} of {@code MUSTER_LOCK=redisson}: Redisson's {@link RLock}, whose watchdog keeps a renewing lease
 * alive. An {@code RLock} belongs to a thread and a lease to none, so each lease passes a number of its own as its thread's id.
 *
 * <p>A record beside the lock has its holder and its last fencing token. {@code RFencedLock}'s counter would start again
 * when Redis loses its data, and the fence would then refuse every new lease.
 */
@ApplicationScoped
@Typed(RedissonLock.class)
class RedissonLock extends LeasedLock {
    private static final Duration RECORD_KEPT = Duration.ofDays(1);

    /**
     * Draws a token, if the thread holds the lock: only such a token is below those of all later leases. The keys are the lock and
     * its record; the arguments the thread as Redisson names it, the holder, the seconds for which the record is kept, and the
     * milliseconds that the lock is to last from now, or 0 to leave it.
     */
    private static final String DRAW_TOKEN = """
            if redis.call('hexists', KEYS[1], ARGV[1]) == 0 then return 0 end
            local time = redis.call('time')
            local now = time[1] * 1000000 + time[2]
            local token = math.max(now, string.match(redis.call('get', KEYS[2]) or '0', '%d+') + 1)
            redis.call('set', KEYS[2], string.format('%.0f %.0f %s', token, now, ARGV[2]), 'EX', ARGV[3])
            if ARGV[4] ~= '0' then redis.call('pexpire', KEYS[1], ARGV[4]) end
            return token""";

    /** It ends with its client, which {@link Redis} replaces after a long outage. */
    private record Hold(RedissonClient client, RLock lock, long threadId, boolean renewing) {}

    /** The last lease on a name, as its record keeps it. {@code acquired} is in microseconds. */
    private record LastLease(long fencingToken, long acquired, String holder) {
        static LastLease parse(String stored) {
            String[] parts = stored.split(" ", 3);
            return new LastLease(Long.parseLong(parts[0]), Long.parseLong(parts[1]), parts[2]);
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
            OptionalLong inherited = inherit(request, request.predecessor());
            if (inherited.isPresent()) {
                return inherited;
            }
        }
        return redis.call(client -> {
            var hold = new Hold(
                    client, client.getLock(lockKey(request.name())), threadIds.incrementAndGet(), request.renewing());
            holds.put(request.owner(), hold);
            long millis = request.renewing() ? -1 : request.length().toMillis() + 1;
            RFuture<Boolean> locked = hold.lock().tryLockAsync(0, millis, TimeUnit.MILLISECONDS, hold.threadId());
            // Sent right behind it, to save a round trip. It has another connection, so now and then it arrives first.
            RFuture<Long> drawn = drawToken(hold, request, 0);
            long fencingToken = Redis.await(drawn.thenCombine(locked, (token, got) -> token));
            if (!Redis.await(locked)) {
                holds.remove(request.owner());
                return OptionalLong.empty();
            }
            fencingToken = fencingToken != 0 ? fencingToken : Redis.await(drawToken(hold, request, 0));
            if (fencingToken == 0) {
                release(request.name(), request.owner());
                return OptionalLong.empty();
            }
            return OptionalLong.of(fencingToken);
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
        return Optional.ofNullable(client.<String>getBucket(recordKey(name)).get())
                .filter(stored -> millisLeft > 0)
                .map(LastLease::parse)
                .map(last -> new HeldLock(
                        name,
                        last.holder(),
                        last.fencingToken(),
                        Instant.EPOCH.plus(last.acquired(), ChronoUnit.MICROS),
                        now.plusMillis(millisLeft)));
    }

    /** From one renewing lease of this node to the next, the lock stays held and only the token is new. If that fails, the lock is released. */
    private OptionalLong inherit(Request request, String predecessor) {
        Hold hold = holdOf(predecessor)
                .filter(held -> held.renewing() && request.renewing())
                .orElse(null);
        if (hold == null || !holds.remove(predecessor, hold)) {
            release(request.name(), predecessor);
            return OptionalLong.empty();
        }
        holds.put(request.owner(), hold);
        long fencingToken = redis.call(
                client -> Redis.await(drawToken(hold, request, request.length().toMillis() + 1)));
        if (fencingToken == 0) {
            release(request.name(), request.owner());
            return OptionalLong.empty();
        }
        return OptionalLong.of(fencingToken);
    }

    /** Zero if the lock is not held. */
    private RFuture<Long> drawToken(Hold hold, Request request, long millis) {
        return hold.client()
                .getScript()
                .evalAsync(
                        lockKey(request.name()),
                        RScript.Mode.READ_WRITE,
                        DRAW_TOKEN,
                        RScript.ReturnType.LONG,
                        List.of(lockKey(request.name()), recordKey(request.name())),
                        hold.client().getId() + ":" + hold.threadId(),
                        request.holder(),
                        RECORD_KEPT.toSeconds(),
                        millis);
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
        return lockKey(name) + ":last";
    }
}
