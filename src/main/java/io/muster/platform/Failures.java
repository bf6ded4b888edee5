package io.muster.platform;

import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs what went wrong: one line for an outage or overload, a stack trace for anything else. */
public final class Failures {
    private static final Logger LOG = Logs.of(Failures.class);

    private Failures() {}

    public static void log(String what, Throwable failure) {
        if (StoreFailure.in(failure).isPresent()
                || Causes.find(failure, Refusal.class).isPresent()) {
            LOG.warning(() -> what + ": " + Causes.summary(failure));
        } else {
            LOG.log(Level.SEVERE, what, failure);
        }
    }
}
