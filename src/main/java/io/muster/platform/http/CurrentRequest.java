package io.muster.platform.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;

/**
 * The request that this thread is handling, with its body read. CDI's own bean would be the server's request, whose body
 * is gone, and does not exist for a request that has waited without a thread.
 */
public final class CurrentRequest {
    private static final ThreadLocal<HttpServletRequest> CURRENT = new ThreadLocal<>();

    private CurrentRequest() {}

    public static HttpServletRequest get() {
        return requireNonNull(CURRENT.get(), "This thread handles no request");
    }

    public static void begin(HttpServletRequest request) {
        CURRENT.set(request);
    }

    public static void end() {
        CURRENT.remove();
    }
}
