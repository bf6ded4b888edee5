package io.muster.lock;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The few operations in which the two back ends differ. Every time is by the store's own clock. */
interface LockStore {
    /**
     * One try for a lock.
     *
     * @param holder names the node
     * @param renewing whether it is to be kept alive past its length, until it is released
     * @param predecessor an owner in this node who is done with it, and has not released it
     */
    record Request(
            String name,
            String owner,
            String holder,
            Duration length,
            boolean renewing,
            @Nullable String predecessor) {}

    /** Returns the fencing token: the larger of the last plus one and the clock in microseconds. */
    OptionalLong claim(Request request);

    /** Returns for how long the owner is sure to hold it, which is at most what is wanted. Empty if it is lost. */
    Optional<Duration> keepAlive(String name, String owner, Duration wanted);

    boolean holds(String name, String owner);

    /** Leaves the lock alone if it is another's by now. */
    void release(String name, String owner);
}
