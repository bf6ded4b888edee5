package io.muster.api.ops;

import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.runtime.Drain;
import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Stands before every request: gives it an id, and turns it away once the node is stopping. */
public class FrontFilter extends HttpFilter {
    private static final String HEADER = "X-Request-Id";
    private static final Pattern ID = Pattern.compile("[\\w.:-]{1,64}");

    @Inject
    Drain drain;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String given = request.getHeader(HEADER);
        String id = given != null && ID.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        response.setHeader(HEADER, id);
        Logs.beginRequest(id);
        try {
            if (drain.enter() || request.getServletPath().equals("/health/live")) {
                chain.doFilter(request, response);
            } else {
                response.setHeader("Connection", "close");
                Replies.refuse(response, Refusal.unavailable("This node is stopping. Try again."));
            }
        } finally {
            drain.leave();
            Logs.endRequest();
        }
    }
}
