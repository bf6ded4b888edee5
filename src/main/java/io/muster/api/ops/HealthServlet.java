package io.muster.api.ops;

import io.muster.mail.MailServer;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.json.Json;
import io.muster.platform.redis.Redis;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Liveness and readiness, in the format of MicroProfile Health. */
@WebServlet({"/health", "/health/live", "/health/ready"})
public class HealthServlet extends HttpServlet {
    record Check(String name, String status) {}

    record Health(String status, List<Check> checks) {}

    @Inject
    DatabaseProbe database;

    @Inject
    Redis redis;

    @Inject
    MailServer mail;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        boolean live = request.getServletPath().equals("/health/live");
        boolean up = live || database.answers();
        String status = up ? "UP" : "DOWN";
        var checks = new ArrayList<Check>();
        if (!live) {
            checks.add(new Check("database", status));
            if (redis.configured()) {
                // Sign-ups go on without Redis and without mail, so the node stays ready.
                checks.add(new Check("redis", redis.up() ? "UP" : "DEGRADED"));
            }
            if (mail.configured()) {
                checks.add(new Check("smtp", mail.up() ? "UP" : "DEGRADED"));
            }
        }
        var health = new Health(status, checks);
        Replies.send(response, up ? 200 : 503, "application/json", Json.write(health));
    }
}
