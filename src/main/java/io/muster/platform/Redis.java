package io.muster.platform;

import io.netty.resolver.DefaultAddressResolverGroup;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.redisson.Redisson;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.client.RedisException;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.SingleServerConfig;

/**
 * The Redis client, behind a breaker. After one failed call every call is refused at once, until a probe in the
 * background gets an answer. So a dead Redis costs no time, and a node starts without it.
 */
@ApplicationScoped
public class Redis {
    private static final Logger LOG = Logger.getLogger(Redis.class.getName());
    private static final int TIMEOUT_MILLIS = 750;

    @Inject
    Settings settings;

    @Inject
    Installation installation;

    @Inject
    Console console;

    private final AtomicBoolean up = new AtomicBoolean();
    private volatile @Nullable RedissonClient client;

    public boolean configured() {
        return settings.find(Setting.REDIS_URL).isPresent();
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
            try {
                return work.apply(connected);
            } catch (RedisException failure) {
                if (!Thread.currentThread().isInterrupted()) {
                    wentAway(failure);
                }
            }
        }
        throw Refusal.unavailable("Redis is not answering. Try again in a moment.");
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
        settings.find(Setting.REDIS_URL).ifPresent(url -> {
            probe(url)
                    .ifPresent(failure -> console.note("Warning: Redis at " + url.getHost() + " does not answer ("
                            + Causes.summary(failure) + "). Muster runs without it and keeps trying."));
            sweeps.every(Duration.ofMillis(250), "Redis", () -> probe(url));
        });
    }

    @PreDestroy
    void disconnect() {
        if (client != null) {
            client.shutdown(0, 1, TimeUnit.SECONDS);
        }
    }

    private Optional<RedisException> probe(URI url) {
        try {
            RedissonClient connected = client == null ? Redisson.create(configFor(url)) : client;
            client = connected;
            connected.getScript().eval(RScript.Mode.READ_WRITE, "return 1", RScript.ReturnType.LONG);
            if (!up.getAndSet(true)) {
                LOG.info("Redis answers");
            }
            return Optional.empty();
        } catch (RedisException failure) {
            wentAway(failure);
            return Optional.of(failure);
        }
    }

    private void wentAway(RedisException failure) {
        if (up.getAndSet(false)) {
            // Redisson appends the command and its parameters, which may be users' data.
            LOG.warning(() -> "Redis does not answer: "
                    + Causes.summary(failure).replaceFirst("(?i)[.,]? (channel|command|node source):.*", ""));
        }
    }

    private static Config configFor(URI url) {
        var config = new Config()
                // The default codec would deserialize any class that somebody wrote into Redis.
                .setCodec(StringCodec.INSTANCE)
                .setLazyInitialization(true)
                .setNettyThreads(2)
                .setThreads(2)
                // Redisson's own resolver opens UDP sockets on every interface.
                .setAddressResolverGroupFactory((datagrams, sockets, servers) -> DefaultAddressResolverGroup.INSTANCE);
        if (url.getUserInfo() != null) {
            String[] login = url.getUserInfo().split(":", 2);
            config.setUsername(login.length == 2 && !login[0].isEmpty() ? login[0] : null)
                    .setPassword(login[login.length - 1]);
        }
        SingleServerConfig server = config.useSingleServer()
                .setAddress(url.getScheme() + "://" + url.getHost() + ":" + (url.getPort() < 0 ? 6379 : url.getPort()))
                .setDatabase(
                        url.getPath().length() > 1
                                ? Integer.parseInt(url.getPath().substring(1))
                                : 0)
                .setConnectionMinimumIdleSize(4)
                .setConnectionPoolSize(32)
                .setDnsMonitoringInterval(-1);
        server.setTimeout(TIMEOUT_MILLIS)
                .setConnectTimeout(2 * TIMEOUT_MILLIS)
                .setRetryAttempts(0)
                .setRetryDelay(new ConstantDelay(Duration.ofMillis(TIMEOUT_MILLIS)))
                .setReconnectionDelay(new ConstantDelay(Duration.ofMillis(250)));
        return config;
    }
}
