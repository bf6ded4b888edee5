package io.muster.platform;

import java.util.logging.Level;
import java.util.logging.Logger;

/** What the log and the caller are told about a failure. */
public final class Failures {
    private static final Logger LOG = Logs.of(Failures.class);

    private Failures() {}

    /** The refusal in a failure. Anything else is logged, and nothing of it reaches the caller. */
    public static Refusal refusalFor(Throwable failure) {
        return Causes.find(failure, Refusal.class).orElseGet(() -> {
            // An outage is logged once, by the probe that finds it.
            if (!StoreFailure.is(failure, StoreFailure.Kind.AWAY)) {
                log("A request failed", failure);
            }
            return StoreFailure.in(failure)
                    .map(StoreFailure::refusal)
                    .orElseGet(() -> Refusal.of(RefusalCode.INTERNAL_SERVER_ERROR));
        });
    }

    /** One line for an outage or overload, a stack trace for anything else. */
    public static void log(String what, Throwable failure) {
        if (StoreFailure.in(failure).isPresent()
                || Causes.find(failure, Refusal.class).isPresent()) {
            LOG.warning(() -> what + ": " + Causes.summary(failure));
        } else {
            LOG.log(Level.SEVERE, what, failure);
        }
    }
}
