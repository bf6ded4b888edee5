package io.muster.platform.db;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.TypedQuery;
import java.util.Optional;

/** The persistence context. A read is refused at once while the database is away, as {@link Sql} does. */
@ApplicationScoped
public class Entities {
    @PersistenceContext
    EntityManager manager;

    @Inject
    MainPool pool;

    public <T> Optional<T> find(Class<T> type, Object id) {
        pool.requireDatabase();
        return Optional.ofNullable(manager.find(type, id));
    }

    /** Holds the row's lock until the transaction ends. */
    public <T> Optional<T> lock(Class<T> type, Object id) {
        return Optional.ofNullable(manager.find(type, id, LockModeType.PESSIMISTIC_WRITE));
    }

    public <T> TypedQuery<T> query(String jpql, Class<T> type) {
        pool.requireDatabase();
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
}
