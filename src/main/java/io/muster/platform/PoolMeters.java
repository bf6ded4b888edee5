package io.muster.platform;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;

/** The main pool, as Muster sees it: the servers have no common way to ask their own. */
@ApplicationScoped
class PoolMeters {
    private final AtomicInteger wanted = new AtomicInteger();

    @Resource(lookup = Sql.DATASOURCE)
    DataSource dataSource;

    @Inject
    DatabaseProbe database;

    /** Counts the transactions and native queries that hold a connection or wait for one. */
    AtomicInteger wanted() {
        return wanted;
    }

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
