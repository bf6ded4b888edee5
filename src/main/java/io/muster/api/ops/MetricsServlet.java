package io.muster.api.ops;

import io.muster.api.http.ApiRequest;
import io.muster.platform.Failures;
import io.muster.platform.runtime.Metrics;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Prometheus text, for an administrator or a token with the scope {@code metrics}. */
@WebServlet(urlPatterns = "/metrics", asyncSupported = true)
public class MetricsServlet extends HttpServlet {
    @Inject
    ApiRequest apiRequest;

    @Inject
    Metrics metrics;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            apiRequest.authenticate(request.getHeader("Authorization"));
            ServletResponses.send(
                    response, 200, "text/plain; version=0.0.4; charset=utf-8", metrics.scrape(apiRequest.caller()));
        } catch (RuntimeException failure) {
            ServletResponses.refuse(response, Failures.refusalFor(failure));
        }
    }
}
