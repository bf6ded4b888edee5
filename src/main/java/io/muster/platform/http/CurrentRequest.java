package io.muster.platform.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;

/**
 * The request that this thread is handling, with its body read. CDI has no bean for it, because the front filter starts the
 * request scope itself.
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
