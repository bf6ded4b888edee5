package io.muster.lock;

import io.muster.platform.Deadline;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads of this node that want one lock. Only the one at the head asks the store. */
final class LocalQueue {
    private static final Duration POLL = Duration.ofMillis(20);
    private static final Duration LONGEST_STREAK = Duration.ofMillis(500);

    final Semaphore head = new Semaphore(1, true);

    /** Changed only inside the {@code compute} of the map that holds this queue. */
    int waiting;

    private final Semaphore released = new Semaphore(0);
    private @Nullable Deadline streakEnds;

    void wake() {
        released.release();
    }

    /** Call before asking the store, so that a release during the question is not missed. */
    void forgetWakes() {
        released.drainPermits();
    }

    /** Waits until a lease of this node ends, or until it is time to see whether another node's has. */
    void awaitChance(Deadline deadline, boolean heldHere) throws InterruptedException {
        long poll = heldHere
                ? 10 * POLL.toNanos()
                : ThreadLocalRandom.current().nextLong(POLL.toNanos(), 2 * POLL.toNanos());
        boolean handedOver = released.tryAcquire(Math.min(poll, deadline.nanosLeft()), TimeUnit.NANOSECONDS);
        if (!heldHere) {
            streakEnds = null;
        } else if (streakEnds == null) {
            streakEnds = Deadline.in(LONGEST_STREAK);
        } else if (handedOver && streakEnds.passed()) {
            // A local hand-over always beats a poll, so other nodes would starve without this pause.
            streakEnds = null;
            TimeUnit.NANOSECONDS.sleep(Math.min(3 * POLL.toNanos(), deadline.nanosLeft()));
        }
    }
}
