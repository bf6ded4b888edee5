package io.muster.platform.db;

import io.muster.platform.concurrent.RequestDeadline;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.TypedQuery;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Optional;

/** The persistence context. As in {@link Sql}, a read is refused at once while the database is away, and outside a transaction once its request is abandoned. */
@ApplicationScoped
public class Entities {
    @PersistenceContext
    EntityManager manager;

    @Inject
    MainPool pool;

    @Resource
    TransactionSynchronizationRegistry registry;

    public <T> Optional<T> find(Class<T> type, Object id) {
        requireReadable();
        return Optional.ofNullable(manager.find(type, id));
    }

    /** Holds the row's lock until the transaction ends. */
    public <T> Optional<T> lock(Class<T> type, Object id) {
        return Optional.ofNullable(manager.find(type, id, LockModeType.PESSIMISTIC_WRITE));
    }

    public <T> TypedQuery<T> query(String jpql, Class<T> type) {
        requireReadable();
        return manager.createQuery(jpql, type);
    }

    /** Inserts at once, so that the entity has its id and a duplicate key fails here. */
    public <T> T add(T entity) {
        manager.persist(entity);
        manager.flush();
        return entity;
    }

    public void remove(Object entity) {
        manager.remove(entity);
    }

    /** Writes the pending changes, and reads what native statements have changed. */
    public void refresh(Object entity) {
        manager.flush();
        manager.refresh(entity);
    }

    private void requireReadable() {
        pool.requireDatabase();
        if (registry.getTransactionKey() == null) {
            RequestDeadline.requireAwaited();
        }
    }
}
