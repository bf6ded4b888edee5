package io.muster.platform.concurrent;

import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Pools of the container's threads that end with the application. */
@ApplicationScoped
public class Threads {
    @Resource
    ManagedThreadFactory factory;

    @Inject
    OwnInvocation invocation;

    private final List<ExecutorService> pools = new CopyOnWriteArrayList<>();

    /** Once the application is stopping, new tasks are dropped. */
    public ScheduledExecutorService pool(int size) {
        var pool = new ScheduledThreadPoolExecutor(size, factory, new ThreadPoolExecutor.DiscardPolicy()) {
            @Override
            public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
                return super.schedule(() -> invocation.run(task), delay, unit);
            }

            @Override
            public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long first, long pause, TimeUnit unit) {
                return super.scheduleWithFixedDelay(() -> invocation.run(task), first, pause, unit);
            }
        };
        pool.setRemoveOnCancelPolicy(true);
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        // Now, so that a thread is never made on behalf of a request, whose context it would keep. In a call
        // that reads nothing, or each thread would close that call's entity manager again when it ends.
        invocation.run(pool::prestartAllCoreThreads);
        pools.add(pool);
        return pool;
    }

    @PreDestroy
    void stop() {
        // Not shutdownNow: an interrupt closes the embedded database's file.
        pools.forEach(ExecutorService::shutdown);
    }
}
