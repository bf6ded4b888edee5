package io.muster.delivery.outbox;

import io.micrometer.core.instrument.Gauge;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** The backlog of the whole cluster, by kind, read every few seconds. */
@ApplicationScoped
class OutboxMeters {
    private record Backlog(String kind, OutboxState state, long messages, long oldestSeconds) {}

    private volatile List<Backlog> backlogs = List.of();

    @Inject
    Sql sql;

    void register(@Observes Starting starting, Instance<Courier> couriers, Metrics metrics, Sweeps sweeps) {
        List<String> kinds = couriers.stream().map(Courier::kind).toList();
        for (String kind : kinds) {
            Gauge.builder(
                            "muster.outbox.pending",
                            () -> of(kind, OutboxState.PENDING).messages())
                    .tag("kind", kind)
                    .register(metrics.registry());
            Gauge.builder(
                            "muster.outbox.failed",
                            () -> of(kind, OutboxState.FAILED).messages())
                    .tag("kind", kind)
                    .register(metrics.registry());
            Gauge.builder(
                            "muster.outbox.age.seconds",
                            () -> of(kind, OutboxState.PENDING).oldestSeconds())
                    .tag("kind", kind)
                    .register(metrics.registry());
        }
        sweeps.every(Duration.ofSeconds(10), "the outbox's backlog", () -> read(kinds));
    }

    private void read(List<String> kinds) {
        backlogs = sql.list(
                Backlog.class,
                "SELECT kind, state, COUNT(*) AS messages, TIMESTAMPDIFF(SECOND, MIN(created_at), CURRENT_TIMESTAMP(6)) AS oldest_seconds FROM outbox"
                        + " WHERE kind IN (?) AND state IN ('PENDING', 'FAILED') GROUP BY kind, state",
                kinds);
    }

    private Backlog of(String kind, OutboxState state) {
        return backlogs.stream()
                .filter(backlog -> backlog.kind().equals(kind) && backlog.state() == state)
                .findAny()
                .orElse(new Backlog(kind, state, 0, 0));
    }
}
