package io.muster.platform;

import jakarta.inject.Inject;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.InvocationContext;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import org.jspecify.annotations.Nullable;

/** For transactional EJBs: flushes before the commit, so that every failed statement is a {@link StoreFailure}. */
public class TranslateStoreFailures {
    @PersistenceContext
    EntityManager entities;

    @Inject
    DatabaseProbe database;

    @Inject
    PoolMeters pool;

    @AroundInvoke
    @Nullable
    Object translate(InvocationContext invocation) throws Exception {
        database.require();
        pool.wanted().incrementAndGet();
        try {
            Object result = invocation.proceed();
            entities.flush();
            return result;
        } catch (RuntimeException failure) {
            throw StoreFailure.in(failure).orElseThrow(() -> failure);
        } finally {
            pool.wanted().decrementAndGet();
        }
    }
}
