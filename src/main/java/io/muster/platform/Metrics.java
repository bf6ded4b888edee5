package io.muster.platform;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;

/** This node's metrics. The registry is in the WAR because WildFly has no MicroProfile Metrics. */
@ApplicationScoped
public class Metrics {
    public static final String SCOPE = "metrics";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    public MeterRegistry registry() {
        return registry;
    }

    /** In the Prometheus text format. */
    public String scrape(Caller caller) {
        caller.requireAdministratorOrScope(SCOPE);
        return registry.scrape();
    }
}
