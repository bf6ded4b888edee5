package io.muster.platform;

import java.util.Optional;
import java.util.logging.Logger;

/** Muster's loggers. A line that is written for a request starts with the request's id. */
public final class Logs {
    private static final ThreadLocal<String> REQUEST = new ThreadLocal<>();

    private Logs() {}

    public static Logger of(Class<?> type) {
        Logger logger = Logger.getLogger(type.getName());
        logger.setFilter(line -> {
            Optional.ofNullable(REQUEST.get())
                    .ifPresent(id -> line.setMessage("[request " + id + "] " + line.getMessage()));
            return true;
        });
        return logger;
    }

    public static void beginRequest(String id) {
        REQUEST.set(id);
    }

    public static void endRequest() {
        REQUEST.remove();
    }
}
