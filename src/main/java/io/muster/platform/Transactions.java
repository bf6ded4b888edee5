package io.muster.platform;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs work in a transaction of its own. One that loses a deadlock, or finds an entity changed under it, runs again, so the work must only touch the database. */
public abstract class Transactions {
    public abstract <T> T call(Supplier<T> work);

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Like {@link #call}, and commits the result under the caller's idempotency key. Not for a result with a secret. On a dry run it is a {@link #rehearse}. */
    public abstract <T extends Record> T change(Caller caller, Supplier<T> work);

    /** Like {@link #call}, and commits nothing. */
    public abstract <T> T rehearse(Supplier<T> work);

    /**
     * Runs the action when the current transaction has ended, however it did: a commit that seems to fail may have gone
     * through. The action must be quick, harmless after a rollback, and must not use the database.
     */
    public abstract void afterwards(Runnable action);

    /** Reads only the first time that the current transaction asks under this key. */
    public abstract <T> T once(Object key, Supplier<T> read);

    public abstract boolean active();

    /** A suspended transaction keeps its row locks and its connection, and the new one may need either. */
    public void requireNone() {
        if (active()) {
            throw new IllegalStateException("This must not be called inside a transaction");
        }
    }

    /** {@link #active}, without the cost of the proxy. */
    public BooleanSupplier activeCheck() {
        return this::active;
    }
}
