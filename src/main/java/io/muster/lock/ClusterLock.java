package io.muster.lock;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Leases on named locks. Names are compared exactly, and have up to 200 characters.
 *
 * <p>A lock is not re-entrant. A lease belongs to no thread, so a second acquisition waits like any other, also on the
 * thread that made the first. Acquire before a transaction begins, and release after it has ended. If the store is
 * away, an acquisition throws instead of answering "taken".
 *
 * <p>Two beans implement it, {@link MySqlLock} and {@link RedissonLock}. {@link LockChoice} picks the one that is injected.
 */
public interface ClusterLock {
    /** Does not wait. */
    Optional<Lease> tryAcquire(String name, LeaseTerms terms);

    /** Empty if the lock did not come free in time. */
    Optional<Lease> acquire(String name, LeaseTerms terms, Duration wait) throws InterruptedException;

    /** Runs the work under the lock, or refuses with {@code busy} if it did not come free in time. */
    default <T> T callLocked(String name, LeaseTerms terms, Duration wait, Function<Lease, T> work) {
        try (Lease lease = acquire(name, terms, wait).orElseThrow(() -> Refusal.of(RefusalCode.LOCK_TAKEN, name))) {
            return work.apply(lease);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw Refusal.of(RefusalCode.SERVER_STOPPING);
        }
    }

    /** The leases that are held now, in order of name. */
    List<HeldLock> held();

    /** Ends whoever's lease this is. Returns false if there was none. */
    boolean forceRelease(String name);
}
