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
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The backlog of the whole cluster, by kind, read every few seconds. */
@ApplicationScoped
class OutboxMeters {
    private record Backlog(long messages, long oldestSeconds) {}

    private volatile Map<List<String>, Backlog> backlogs = Map.of();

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
        backlogs = sql
                .list(
                        "SELECT kind, state, COUNT(*), TIMESTAMPDIFF(SECOND, MIN(created_at), CURRENT_TIMESTAMP(6)) FROM outbox"
                                + " WHERE kind IN (?) AND state IN ('PENDING', 'FAILED') GROUP BY kind, state",
                        Function.identity(),
                        kinds)
                .stream()
                .collect(Collectors.toMap(
                        row -> List.of(row.text(0), row.text(1)), row -> new Backlog(row.number(2), row.number(3))));
    }

    private Backlog of(String kind, OutboxState state) {
        return backlogs.getOrDefault(List.of(kind, state.name()), new Backlog(0, 0));
    }
}
