package io.muster.platform.runtime;

import io.muster.platform.concurrent.Deadline;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** Says how long work that is cheaper in bulk should wait for company. On a quiet node that is not at all. */
@ApplicationScoped
public class BatchWindow {
    private static final int QUIET = 16;
    private static final Duration FOR_EACH_REQUEST = Duration.ofNanos(40_000);
    private static final int MOST_COUNTED = 100;

    @Inject
    Drain drain;

    /** Up to 4 ms from now: less than half of the processor time that the requests in hand need. */
    public Deadline end() {
        return Deadline.in(FOR_EACH_REQUEST.multipliedBy(Math.min(Math.max(0, drain.inHand() - QUIET), MOST_COUNTED)));
    }
}
