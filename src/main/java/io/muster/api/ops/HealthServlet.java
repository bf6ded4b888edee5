package io.muster.api.ops;

import io.muster.delivery.mail.MailServer;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.json.Json;
import io.muster.platform.redis.Redis;
import io.muster.platform.runtime.Drain;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.SecretKey;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Liveness and readiness, in the format of MicroProfile Health. */
@WebServlet(
        urlPatterns = {"/health", "/health/live", "/health/ready"},
        asyncSupported = true)
public class HealthServlet extends HttpServlet {
    /** A part that sign-ups can do without is never {@code DOWN}, which would take the node out of service. */
    record Check(String name, String status, Map<String, String> data) {
        static Check optional(String name, Optional<String> trouble) {
            return new Check(
                    name,
                    "UP",
                    trouble.map(reason -> Map.of("state", "DEGRADED", "reason", reason))
                            .orElse(Map.of("state", "OK")));
        }

        static Check optional(String name, boolean works, String otherwise) {
            return optional(name, works ? Optional.empty() : Optional.of(otherwise));
        }
    }

    record Health(String status, List<Check> checks) {}

    @Inject
    SecretKey secretKey;

    @Inject
    DatabaseProbe database;

    @Inject
    Redis redis;

    @Inject
    MailServer mail;

    @Inject
    Sweeps sweeps;

    @Inject
    Drain drain;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        List<Check> checks = request.getServletPath().equals("/health/live") ? List.of() : checks();
        boolean up = checks.stream().allMatch(check -> check.status().equals("UP"));
        var health = new Health(up ? "UP" : "DOWN", checks);
        ServletResponses.send(response, up ? 200 : 503, "application/json", Json.write(health));
    }

    private List<Check> checks() {
        var checks = new ArrayList<Check>();
        Optional<String> unfit = drain.stopping()
                ? Optional.of("It is stopping")
                : secretKey.isOutdated()
                        ? Optional.of("The cluster has changed to a secret key that it does not have")
                        : Optional.empty();
        checks.add(unfit.map(reason -> new Check("node", "DOWN", Map.of("reason", reason, "version", Release.VERSION)))
                .orElse(new Check("node", "UP", Map.of("state", "OK", "version", Release.VERSION))));
        boolean answers = database.answers();
        checks.add(
                answers && database.takesWrites()
                        ? new Check("database", "UP", Map.of("state", "OK"))
                        : new Check(
                                "database",
                                "DOWN",
                                Map.of("reason", answers ? "It takes no writes" : "It does not answer")));
        if (redis.configured()) {
            checks.add(Check.optional("redis", redis.up(), "It does not answer, or takes no writes"));
        }
        if (mail.configured()) {
            checks.add(Check.optional("smtp", mail.up(), "The last attempt to connect and log in failed"));
        }
        List<String> broken = sweeps.broken();
        checks.add(Check.optional("sweeps", broken.isEmpty(), "Failing or stuck: " + String.join(", ", broken)));
        return checks;
    }
}
