package io.muster.platform.redis;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.netty.resolver.DefaultAddressResolverGroup;
import java.net.URI;
import java.time.Duration;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.ReadMode;

/** Redisson's configuration, from {@code MUSTER_REDIS_URL} or from the file {@code MUSTER_REDIS_CONFIG}. */
final class RedisConfigs {
    private static final int TIMEOUT_MILLIS = 750;

    private RedisConfigs() {}

    static Config of(Settings settings) {
        Config config = settings.find(Setting.REDIS_CONFIG)
                .map(Config::new)
                .orElseGet(() -> ofUrl(settings.get(Setting.REDIS_URL)));
        // The default codec would deserialize any class that somebody wrote into Redis.
        config.setCodec(StringCodec.INSTANCE)
                .setLockWatchdogTimeout(settings.get(Setting.LOCK_LEASE).toMillis())
                // A lock must be given while a replica is away. It is the fence that makes a failover safe.
                .setCheckLockSyncedSlaves(false)
                .setSlavesSyncTimeout(TIMEOUT_MILLIS / 3)
                // A Redis that has restarted knows no script by its hash, and in a batch Redisson does not send it
                // again.
                .setUseScriptCache(false)
                .setLazyInitialization(true)
                .setNettyThreads(2)
                .setThreads(2)
                // Redisson's own resolver opens UDP sockets on every interface.
                .setAddressResolverGroupFactory((datagrams, sockets, servers) -> DefaultAddressResolverGroup.INSTANCE);
        BaseConfig<?> servers = config.isClusterConfig()
                ? onMaster(config.useClusterServers())
                : config.isSentinelConfig() ? onMaster(config.useSentinelServers()) : config.useSingleServer();
        // Redisson's defaults make each call to a dead Redis take seconds.
        servers.setTimeout(TIMEOUT_MILLIS);
        servers.setConnectTimeout(2 * TIMEOUT_MILLIS);
        servers.setRetryAttempts(0);
        servers.setRetryDelay(new ConstantDelay(Duration.ofMillis(TIMEOUT_MILLIS)));
        servers.setReconnectionDelay(new ConstantDelay(Duration.ofMillis(250)));
        return config;
    }

    /** A replica may not have heard of a lease or an invalidation yet. */
    private static BaseConfig<?> onMaster(BaseMasterSlaveServersConfig<?> servers) {
        servers.setReadMode(ReadMode.MASTER);
        servers.setDnsMonitoringInterval(-1);
        return servers;
    }

    private static Config ofUrl(URI url) {
        var config = new Config();
        if (url.getUserInfo() != null) {
            String[] login = url.getUserInfo().split(":", 2);
            config.setUsername(login.length == 2 && !login[0].isEmpty() ? login[0] : null)
                    .setPassword(login[login.length - 1]);
        }
        config.useSingleServer()
                .setAddress(url.getScheme() + "://" + url.getHost() + ":" + (url.getPort() < 0 ? 6379 : url.getPort()))
                .setDatabase(
                        url.getPath().length() > 1
                                ? Integer.parseInt(url.getPath().substring(1))
                                : 0)
                .setConnectionMinimumIdleSize(4)
                .setConnectionPoolSize(32)
                .setDnsMonitoringInterval(-1);
        return config;
    }
}
