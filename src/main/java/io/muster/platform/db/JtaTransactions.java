package io.muster.platform.db;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Caller;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import jakarta.annotation.Resource;
import jakarta.ejb.ApplicationException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** {@link Transactions} on the container's transaction manager. */
@ApplicationScoped
public class JtaTransactions extends Transactions {
    private static final int ATTEMPTS = 5;

    @ApplicationException(rollback = true)
    private static final class Rehearsed extends RuntimeException {
        Rehearsed() {
            super(null, null, false, false);
        }
    }

    @Inject
    NewTransaction transaction;

    @Inject
    StoredAnswers answers;

    @Inject
    EmbeddedDatabase embedded;

    @Resource
    TransactionSynchronizationRegistry registry;

    @Override
    public <T> T call(Supplier<T> work) {
        requireNone();
        for (int attempt = 1; ; attempt++) {
            try {
                return embedded.durably(() -> transaction.call(work));
            } catch (StoreFailure failure) {
                if ((failure.kind() != StoreFailure.Kind.DEADLOCK && failure.kind() != StoreFailure.Kind.STALE)
                        || attempt == ATTEMPTS) {
                    throw failure;
                }
            }
        }
    }

    @Override
    public <T extends Record> T change(Caller caller, Supplier<T> work) {
        if (caller.dryRun()) {
            return rehearse(work);
        }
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

    @Override
    public <T> T rehearse(Supplier<T> work) {
        var result = new AtomicReference<T>();
        try {
            return call(() -> {
                result.set(work.get());
                throw new Rehearsed();
            });
        } catch (Rehearsed rolledBack) {
            return requireNonNull(result.get());
        }
    }

    @Override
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

    @SuppressWarnings("unchecked") // the key stands for one read
    @Override
    public <T> T once(Object key, Supplier<T> read) {
        if (registry.getResource(key) == null) {
            registry.putResource(key, read.get());
        }
        return (T) registry.getResource(key);
    }

    @Override
    public boolean active() {
        return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
    }
}
