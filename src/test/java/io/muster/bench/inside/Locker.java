package io.muster.bench.inside;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.platform.db.Sql;
import io.muster.platform.redis.Redis;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import javax.sql.DataSource;
import net.javacrumbs.shedlock.core.LockConfiguration;
import net.javacrumbs.shedlock.core.SimpleLock;
import net.javacrumbs.shedlock.provider.jdbc.JdbcLockProvider;
import org.redisson.api.RLock;
import org.springframework.integration.jdbc.lock.DefaultLockRepository;
import org.springframework.integration.jdbc.lock.JdbcLockRegistry;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

/** The contenders for a lock. All have Muster's pool or Redis client, and those that poll do so as often as Muster. */
public enum Locker {
    MUSTER_ON_MYSQL,
    SHEDLOCK,
    SPRING,
    MUSTER_ON_REDIS,
    RLOCK;

    interface Gate {
        AutoCloseable lock() throws Exception;
    }

    private static final String NAME = "bench";
    private static final Duration LEASE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(20);

    /** By what the store says. */
    public boolean isHeld() throws Exception {
        Sql sql = Inside.bean(Sql.class);
        return switch (this) {
            case MUSTER_ON_MYSQL, MUSTER_ON_REDIS ->
                backEnd().held().stream().anyMatch(lock -> lock.name().equals(NAME));
            case SHEDLOCK -> sql.exists("SELECT name FROM shedlock WHERE lock_until > NOW(3) + INTERVAL 1 SECOND");
            case SPRING -> sql.exists("SELECT LOCK_KEY FROM INT_LOCK");
            case RLOCK -> rLock().isLocked();
        };
    }

    Gate gate() {
        return Machine.unchecked(() -> switch (this) {
            case MUSTER_ON_MYSQL, MUSTER_ON_REDIS -> muster(backEnd());
            case SHEDLOCK -> shedLock();
            case SPRING -> of(springLock());
            case RLOCK -> of(rLock());
        });
    }

    private ClusterLock backEnd() throws ClassNotFoundException {
        return (ClusterLock) Inside.bean(
                Class.forName("io.muster.lock." + (this == MUSTER_ON_MYSQL ? "MySqlLock" : "RedissonLock")));
    }

    private static Gate muster(ClusterLock locks) {
        var terms = new LeaseTerms.Renewing(Duration.ofMinutes(10));
        return () -> locks.acquire(NAME, terms, Duration.ofMinutes(1)).orElseThrow();
    }

    /** ShedLock does not wait by itself. */
    private static Gate shedLock() {
        var provider = new JdbcLockProvider(pool());
        return () -> {
            while (true) {
                Optional<SimpleLock> lock =
                        provider.lock(new LockConfiguration(Instant.now(), NAME, LEASE, Duration.ZERO));
                if (lock.isPresent()) {
                    return lock.get()::unlock;
                }
                Thread.sleep(ThreadLocalRandom.current().nextLong(POLL.toMillis(), 2 * POLL.toMillis()));
            }
        };
    }

    private static Lock springLock() {
        var repository = new DefaultLockRepository(pool());
        repository.setTransactionManager(new DataSourceTransactionManager(pool()));
        repository.afterPropertiesSet();
        repository.afterSingletonsInstantiated();
        var registry = new JdbcLockRegistry(repository, LEASE);
        registry.setIdleBetweenTries(POLL);
        return registry.obtain(NAME);
    }

    private static RLock rLock() {
        return Inside.bean(Redis.class).call(client -> client.getLock(NAME));
    }

    private static Gate of(Lock lock) {
        return () -> {
            lock.lock();
            return lock::unlock;
        };
    }

    private static DataSource pool() {
        return Inside.bean(LockPool.class).get();
    }
}
