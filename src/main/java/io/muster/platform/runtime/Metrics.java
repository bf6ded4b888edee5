package io.muster.platform.runtime;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.muster.platform.Caller;
import io.muster.platform.Starting;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.stream.Stream;

/** This node's metrics. The registry is in the WAR because WildFly has no MicroProfile Metrics. */
@ApplicationScoped
public class Metrics {
    public static final String SCOPE = "metrics";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    public MeterRegistry registry() {
        return registry;
    }

    /** A timer with the same few buckets as all of Muster's. */
    public Timer latency(String name, String... tags) {
        return Timer.builder(name)
                .tags(tags)
                .serviceLevelObjectives(Stream.of(5, 25, 100, 500, 1000, 5000)
                        .map(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
    }

    void register(@Observes Starting starting, Drain drain) {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        Gauge.builder("muster.requests.active", drain::inHand).register(registry);
    }

    /** In the Prometheus text format. */
    public String scrape(Caller caller) {
        caller.requireAdministratorOrScope(SCOPE);
        return registry.scrape();
    }
}
