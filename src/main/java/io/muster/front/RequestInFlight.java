package io.muster.front;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Right;
import io.muster.platform.concurrent.Deadline;
import io.muster.web.admin.AdminLoginFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One request, from its headers to its answer. It may pass from thread to thread. */
final class RequestInFlight {
    static final String ID_HEADER = "X-Request-Id";
    private static final Pattern ID = Pattern.compile("[\\w.:-]{1,64}");

    final String id;
    final HttpServletRequest request;
    final GuardedResponse response;

    /** Decoded and normalised, as the server has matched it. */
    final String path;

    final RequestLimits limits;

    /** Who may open it, if it is an admin page. */
    final @Nullable Right right;

    volatile Deadline deadline;

    /** A turn that came later would leave no time for the work. */
    final Deadline lastTurn;

    /** If the answer is for a person, the languages that their browser asks for. */
    final Optional<String> reader;

    /** False while it waits for its body or its turn. */
    volatile boolean hasThread;

    RequestInFlight(
            HttpServletRequest request, HttpServletResponse response, RouteTable routes, Duration ordinaryTime) {
        String given = request.getHeader(ID_HEADER);
        id = given != null && ID.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        this.request = request;
        this.response = new GuardedResponse(response);
        path = request.getServletPath() + requireNonNullElse(request.getPathInfo(), "");
        limits = routes.limitsOf(request.getMethod(), path, request.getQueryString());
        right = AdminLoginFilter.guards(path) ? routes.rightFor(path) : null;
        Duration time = limits.time(ordinaryTime);
        deadline = Deadline.in(time);
        lastTurn = deadline.plus(time.dividedBy(-6));
        reader = !path.startsWith("/api/")
                        && requireNonNullElse(request.getHeader("Accept"), "").contains("text/html")
                ? Optional.of(requireNonNullElse(request.getHeader("Accept-Language"), ""))
                : Optional.empty();
    }

    /** A refusal that comes at the deadline needs a moment to be shown. */
    void allowForRefusal() {
        deadline = Deadline.in(Duration.ofSeconds(2));
    }
}
