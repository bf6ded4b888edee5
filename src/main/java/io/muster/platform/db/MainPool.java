package io.muster.platform.db;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Metrics;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;

/** Every use of the main pool passes through here, so that none waits for a database that is known to be away. */
@ApplicationScoped
class MainPool {
    private final AtomicInteger wanted = new AtomicInteger();

    @Resource(lookup = Sql.DATASOURCE)
    DataSource dataSource;

    @Inject
    DatabaseProbe database;

    void requireDatabase() {
        database.require();
    }

    /** Call before a transaction or a native query takes a connection, and {@link #leave} after it. */
    void enter() {
        requireDatabase();
        wanted.incrementAndGet();
    }

    void leave() {
        wanted.decrementAndGet();
    }

    /** The servers have no common way to ask their pools, so these are Muster's own counts. */
    void register(@Observes Starting starting, Metrics metrics, Settings settings, Sweeps sweeps) {
        metrics.registry().gauge("muster.db.pool.wanted", wanted);
        Gauge.builder("muster.db.pool.size", () -> settings.get(Setting.DB_POOL_SIZE))
                .register(metrics.registry());
        Timer wait = metrics.latency("muster.db.pool.wait");
        sweeps.every(Duration.ofSeconds(5), "the pool", () -> {
            if (database.answers()) {
                wait.record(this::borrow);
            }
        });
    }

    private void borrow() {
        try {
            dataSource.getConnection().close();
        } catch (SQLException failure) {
            throw StoreFailure.of(failure);
        }
    }
}
