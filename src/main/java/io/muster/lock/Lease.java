package io.muster.lock;

import io.muster.platform.Failures;
import io.muster.platform.concurrent.Deadline;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One owner's timed possession of a lock. It can be lost at any moment, so guard writes with {@link Fences}. */
public final class Lease implements AutoCloseable {
    /**
     * What all leases of one back end share. Renewals talk to the store, so expiry has a thread of its own.
     *
     * @param passedOn whether a thread of this node has taken on a lease that is being closed, which saves its release
     */
    record Keeper(
            LockStore store,
            Duration renewedLength,
            ScheduledExecutorService renewals,
            ScheduledExecutorService expiry,
            Predicate<Lease> passedOn,
            Consumer<Lease> ended) {}

    private static final int RELEASE_ATTEMPTS = 4;

    private final Keeper keeper;
    private final String name;
    private final String owner;
    private final long fencingToken;
    private final Deadline limit;
    private final Deadline streakEnds;
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();

    /** Counted from before the store was asked, so it is never later than the store's own deadline. */
    private volatile Deadline safeUntil;

    private @Nullable Future<?> nextRenewal;
    private @Nullable Future<?> expiry;

    Lease(
            Keeper keeper,
            String name,
            String owner,
            long fencingToken,
            Deadline safeUntil,
            Deadline limit,
            Deadline streakEnds) {
        this.streakEnds = streakEnds;
        this.keeper = keeper;
        this.name = name;
        this.owner = owner;
        this.fencingToken = fencingToken;
        this.safeUntil = safeUntil;
        this.limit = limit;
    }

    public String name() {
        return name;
    }

    /** Greater than that of every earlier lease on this name. */
    public long fencingToken() {
        return fencingToken;
    }

    /** Asks the store, and throws if it is away. Once false, it stays false. */
    public boolean isHeld() {
        if (!over() && !keeper.store().holds(name, owner)) {
            lose();
        }
        return !over();
    }

    /** The action runs once, when this node learns that the lease ended before it was closed. It must be quick. */
    @SuppressWarnings("FutureReturnValueIgnored") // the action has nobody to report to
    public void whenLost(Runnable action) {
        lost.thenAccept(wasLost -> {
            if (wasLost) {
                action.run();
            }
        });
    }

    /** Safe to repeat, and never throws: if the store is away, the lease runs out by itself. */
    @Override
    public void close() {
        if (lost.isDone() && !lost.join()) {
            return;
        }
        boolean inTime = !safeUntil.passed();
        boolean first = lost.complete(!inTime);
        stopTimers();
        try {
            if (!first || !inTime || !keeper.passedOn().test(this)) {
                release();
            }
        } finally {
            keeper.ended().accept(this);
        }
    }

    void release() {
        release(1);
    }

    private void release(int attempt) {
        // An interrupted thread must still be able to talk to the store.
        boolean interrupted = Thread.interrupted();
        try {
            keeper.store().release(name, owner);
        } catch (RuntimeException failure) {
            // For up to a second, the pool can hand out the connection that has just broken.
            if (attempt == RELEASE_ATTEMPTS || !releaseLater(attempt + 1)) {
                Failures.log("The lock " + name + " is left to expire", failure);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean releaseLater(int attempt) {
        try {
            var unused = keeper.renewals().schedule(() -> release(attempt), 1, TimeUnit.SECONDS);
            return true;
        } catch (RejectedExecutionException stopping) {
            return false;
        }
    }

    String owner() {
        return owner;
    }

    /** From then on, the lock is no longer handed from thread to thread in this node. */
    Deadline streakEnds() {
        return streakEnds;
    }

    /** What this node knows without asking. */
    boolean over() {
        return lost.isDone() || safeUntil.passed();
    }

    synchronized void startTimers() {
        if (lost.isDone()) {
            return;
        }
        stopTimers();
        expiry = keeper.expiry().schedule(this::expireIfDue, safeUntil.nanosLeft(), TimeUnit.NANOSECONDS);
        if (!safeUntil.equals(limit)) {
            renewIn(keeper.renewedLength().dividedBy(3));
        }
    }

    private synchronized void renewIn(Duration delay) {
        if (!over()) {
            nextRenewal = keeper.renewals().schedule(this::renew, delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    private void renew() {
        Deadline asked = Deadline.in(Duration.ZERO);
        Deadline wanted = asked.plus(keeper.renewedLength()).orEarlier(limit);
        try {
            Optional<Duration> kept = over()
                    ? Optional.empty()
                    : keeper.store().keepAlive(name, owner, Duration.ofNanos(wanted.nanoTime() - asked.nanoTime()));
            if (kept.isPresent() && !over()) {
                safeUntil = asked.plus(kept.get());
                startTimers();
            } else {
                lose();
            }
        } catch (RuntimeException storeAway) {
            renewIn(keeper.renewedLength().dividedBy(15));
        }
    }

    private void expireIfDue() {
        if (safeUntil.passed()) {
            lose();
        }
    }

    private void lose() {
        if (lost.complete(true)) {
            stopTimers();
            // The store may still be keeping it alive.
            keeper.renewals().execute(this::release);
            keeper.ended().accept(this);
        }
    }

    private synchronized void stopTimers() {
        Stream.of(nextRenewal, expiry).filter(Objects::nonNull).forEach(timer -> timer.cancel(false));
    }
}
