package io.muster.lock;

import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The few atomic operations in which the two back ends differ. Every time is by the store's own clock. */
interface LockStore {
    /**
     * Takes the lock if it is free, or if {@code predecessor} owns it. The fencing token is the larger of the last plus one
     * and the clock in microseconds.
     */
    OptionalLong claim(String name, String owner, String holder, Duration length, @Nullable String predecessor);

    /** Returns false if the owner no longer holds it. */
    boolean extend(String name, String owner, Duration length);

    boolean holds(String name, String owner);

    /** Does nothing if the owner no longer holds it. */
    void release(String name, String owner);
}
