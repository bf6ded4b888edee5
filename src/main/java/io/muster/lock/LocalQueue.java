package io.muster.lock;

import io.muster.platform.Deadline;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The threads of this node that want one lock. Only the one at the head asks the store. */
final class LocalQueue {
    private static final Duration POLL = Duration.ofMillis(20);

    final Semaphore head = new Semaphore(1, true);

    /** Changed only inside the {@code compute} of the map that holds this queue. */
    int waiting;

    private final Semaphore released = new Semaphore(0);
    private final AtomicReference<@Nullable Lease> passedOn = new AtomicReference<>();
    private volatile Deadline othersTurnEnds = Deadline.in(Duration.ZERO);

    void wake() {
        released.release();
    }

    /** Call before asking the store, so that a release during the question is not missed. */
    void forgetWakes() {
        released.drainPermits();
    }

    /** Keeps a closed lease that the store still knows, for the head to replace. Returns false if it must be released. */
    boolean passOn(Lease closed) {
        if (closed.streakEnds().passed()) {
            // A hand-over always beats a poll, so other nodes would starve without this pause.
            othersTurnEnds = Deadline.in(POLL.multipliedBy(3));
            return false;
        }
        return passedOn.compareAndSet(null, closed);
    }

    /** Whoever gets a lease from here must replace it or release it. */
    @Nullable
    Lease takeOver() {
        return passedOn.getAndSet(null);
    }

    /** Waits until a lease of this node ends, or until it is time to see whether another node's has. */
    void awaitChance(Deadline deadline, boolean heldHere) throws InterruptedException {
        long poll = heldHere
                ? 10 * POLL.toNanos()
                : ThreadLocalRandom.current().nextLong(POLL.toNanos(), 2 * POLL.toNanos());
        var unused = released.tryAcquire(Math.min(poll, deadline.nanosLeft()), TimeUnit.NANOSECONDS);
    }

    void awaitOthersTurn(Deadline deadline) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(othersTurnEnds.orEarlier(deadline).nanosLeft());
    }
}
