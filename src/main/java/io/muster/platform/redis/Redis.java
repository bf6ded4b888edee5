package io.muster.platform.redis;

import io.muster.platform.Causes;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Futures;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Installation;
import io.muster.platform.runtime.Console;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.redisson.Redisson;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.api.redisnode.RedisNodeAsync;
import org.redisson.api.redisnode.RedisNodes;
import org.redisson.client.RedisException;
import org.redisson.client.protocol.Time;
import org.redisson.config.Config;

/**
 * The Redis client, behind a breaker. After one failed call every call is refused at once, until a probe in the
 * background gets an answer. So a dead Redis costs no time, and a node starts without it.
 */
@ApplicationScoped
public class Redis {
    private static final Logger LOG = Logs.of(Redis.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Inject
    Settings settings;

    @Inject
    Installation installation;

    @Inject
    Console console;

    private final AtomicBoolean up = new AtomicBoolean();
    /** How many probes have begun, and the number of the last that got an answer. */
    private final AtomicLong probes = new AtomicLong();

    private volatile long answeredProbe;
    private volatile @Nullable RedissonClient client;
    private volatile Deadline clientTrustedUntil = Deadline.in(PATIENCE);

    public boolean configured() {
        return settings.hasRedis();
    }

    public boolean up() {
        return up.get();
    }

    /** Puts a name into this installation's own part of Redis. */
    public String key(String name) {
        return "muster:" + installation.id().substring(0, 8) + ":" + name;
    }

    /** Refuses with {@code unavailable} if Redis is away. Never call it inside a transaction. */
    public <T> T call(Function<RedissonClient, T> work) {
        RedissonClient connected = client;
        if (connected != null && up.get()) {
            long probesBefore = probes.get();
            try {
                return work.apply(connected);
            } catch (RedisException failure) {
                // A call that a restart cut off fails only at its time-out, and Redis may have answered since.
                if (!Thread.currentThread().isInterrupted() && answeredProbe <= probesBefore) {
                    wentAway(failure);
                }
            }
        }
        throw Refusal.of(RefusalCode.REDIS_AWAY);
    }

    /** For use in {@link #call}. An interrupt does not end the wait, so the command's outcome is known afterwards. */
    public static <T> T await(CompletionStage<T> command) {
        try {
            return Futures.join(command.toCompletableFuture());
        } catch (CompletionException fromTheNetwork) {
            throw new RedisException("The command did not complete", fromTheNetwork);
        }
    }

    /** Redis's own clock. In a Redis Cluster it is that of one master. */
    public static Instant time(RedissonClient client) {
        Config config = client.getConfig();
        RedisNodeAsync master = config.isClusterConfig()
                ? client.getRedisNodes(RedisNodes.CLUSTER)
                        .getMasters()
                        .iterator()
                        .next()
                : config.isSentinelConfig()
                        ? client.getRedisNodes(RedisNodes.SENTINEL_MASTER_SLAVE).getMaster()
                        : client.getRedisNodes(RedisNodes.SINGLE).getInstance();
        Time time = await(master.timeAsync());
        return Instant.ofEpochSecond(time.getSeconds()).plus(time.getMicroseconds(), ChronoUnit.MICROS);
    }

    /** Runs a Lua script. Arguments are sent as text. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // as in Redisson, the script decides the type
    public <T> T eval(String script, RScript.ReturnType result, List<String> keys, Object... arguments) {
        return call(redis ->
                redis.getScript().eval(RScript.Mode.READ_WRITE, script, result, List.<Object>copyOf(keys), arguments));
    }

    /** Runs a Lua script without waiting for it, where nothing depends on whether it ran. */
    public void send(String script, List<String> keys, Object... arguments) {
        RedissonClient connected = client;
        if (connected != null && up.get()) {
            var unused = connected
                    .getScript()
                    .evalAsync(
                            RScript.Mode.READ_WRITE,
                            script,
                            RScript.ReturnType.LONG,
                            List.<Object>copyOf(keys),
                            arguments);
        }
    }

    void connect(@Observes @Priority(Starting.CHECKS + 1) Starting starting, Sweeps sweeps) {
        if (configured()) {
            probe().ifPresent(failure -> console.note("Warning: Redis does not answer (" + reasonOf(failure)
                    + "). Muster runs without it and keeps trying."));
            sweeps.every(Duration.ofMillis(250), "Redis", this::probe);
        }
    }

    @PreDestroy
    void disconnect() {
        if (client != null) {
            client.shutdown(0, 1, TimeUnit.SECONDS);
        }
    }

    /** One at a time, so that the state is that of the last to begin. */
    synchronized Optional<RedisException> probe() {
        long number = probes.incrementAndGet();
        try {
            RedissonClient connected = client == null ? Redisson.create(RedisConfigs.of(settings)) : client;
            client = connected;
            // A write, which a read-only Redis refuses.
            connected
                    .getScript()
                    .eval(
                            RScript.Mode.READ_WRITE,
                            "return redis.call('del', KEYS[1])",
                            RScript.ReturnType.LONG,
                            List.of(key("probe")));
            clientTrustedUntil = Deadline.in(PATIENCE);
            answeredProbe = number;
            if (!up.getAndSet(true)) {
                LOG.info("Redis answers");
            }
            return Optional.empty();
        } catch (RedisException failure) {
            wentAway(failure);
            if (clientTrustedUntil.passed()) {
                // A client keeps the address that it first resolved, and Redis may have come back at another.
                disconnect();
                client = null;
                clientTrustedUntil = Deadline.in(PATIENCE);
            }
            return Optional.of(failure);
        }
    }

    private void wentAway(RedisException failure) {
        if (up.getAndSet(false)) {
            LOG.warning(() -> "Redis does not answer: " + reasonOf(failure));
        }
    }

    /** Redisson appends the command and its parameters, which may be users' data or the password. */
    private static String reasonOf(RedisException failure) {
        return Causes.summary(failure).replaceFirst("(?i)[.,]? (channel|command|node source):.*", "");
    }
}
