package io.muster.platform;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs work in a transaction of its own. A deadlock victim runs again, so the work must only touch the database. */
@ApplicationScoped
public class Transactions {
    private static final int ATTEMPTS = 5;

    @Inject
    NewTransaction transaction;

    @Inject
    StoredAnswers answers;

    @Resource
    TransactionSynchronizationRegistry registry;

    public <T> T call(Supplier<T> work) {
        requireNone();
        for (int attempt = 1; ; attempt++) {
            try {
                return transaction.call(work);
            } catch (StoreFailure failure) {
                if (failure.kind() != StoreFailure.Kind.DEADLOCK || attempt == ATTEMPTS) {
                    throw failure;
                }
            }
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Like {@link #call}, and commits the result under the caller's idempotency key. Not for a result with a secret. */
    public <T extends Record> T change(Caller caller, Supplier<T> work) {
        return call(() -> {
            T result = work.get();
            IdempotencyKey key = caller.idempotencyKey();
            if (key != null) {
                try {
                    answers.storeSuccesses(Map.of(key, result));
                } catch (PersistenceException failure) {
                    // Another node has answered the same key, and its change stands.
                    throw StoredAnswers.KEY.violatedIn(failure) ? key.inFlight() : failure;
                }
            }
            return result;
        });
    }

    /**
     * Runs the action when the current transaction has ended, however it did: a commit that seems to fail may have gone
     * through. The action must be quick, harmless after a rollback, and must not use the database.
     */
    public void afterwards(Runnable action) {
        registry.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                action.run();
            }
        });
    }

    /** Reads only the first time that the current transaction asks under this key. */
    @SuppressWarnings("unchecked") // the key stands for one read
    public <T> T once(Object key, Supplier<T> read) {
        if (registry.getResource(key) == null) {
            registry.putResource(key, read.get());
        }
        return (T) registry.getResource(key);
    }

    /** A suspended transaction keeps its row locks and its connection, and the new one may need either. */
    public void requireNone() {
        if (active()) {
            throw new IllegalStateException("This must not be called inside a transaction");
        }
    }

    public boolean active() {
        return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
    }

    /** {@link #active}, without the cost of the proxy. */
    public BooleanSupplier activeCheck() {
        return this::active;
    }
}
