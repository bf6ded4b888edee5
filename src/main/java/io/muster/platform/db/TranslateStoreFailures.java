package io.muster.platform.db;

import io.muster.platform.StoreFailure;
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
    MainPool pool;

    @AroundInvoke
    @Nullable
    Object translate(InvocationContext invocation) throws Exception {
        pool.enter();
        try {
            Object result = invocation.proceed();
            entities.flush();
            return result;
        } catch (RuntimeException failure) {
            throw StoreFailure.in(failure).orElseThrow(() -> failure);
        } finally {
            pool.leave();
        }
    }
}
