package io.muster.lock;

import io.muster.platform.concurrent.Deadline;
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

    /** A lease of this node has ended. */
    void wake(Deadline streakEnds) {
        if (streakEnds.passed()) {
            // A thread that is woken always beats a poll, so other nodes would starve without this pause.
            othersTurnEnds = Deadline.in(POLL.multipliedBy(3));
        }
        released.release();
    }

    /** Call before asking the store, so that a release during the question is not missed. */
    void forgetWakes() {
        released.drainPermits();
    }

    /** Keeps a closed lease that the store still knows, for the head to replace. Returns false if it must be released. */
    boolean passOn(Lease closed) {
        return !closed.streakEnds().passed() && passedOn.compareAndSet(null, closed);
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

    /** Returns false if the deadline comes first. In a long queue it always does, for the head has waited longest. */
    boolean awaitOthersTurn(Deadline deadline) throws InterruptedException {
        long pause = othersTurnEnds.nanosLeft();
        if (pause <= 0) {
            return true;
        }
        long left = deadline.nanosLeft();
        TimeUnit.NANOSECONDS.sleep(Math.min(pause, left));
        return pause <= left;
    }
}
