package io.muster.platform;

import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;

/** Background work on this node. A sweep that fails is logged once, and tried again at its next turn. */
@ApplicationScoped
public class Sweeps {
    private static final Logger LOG = Logger.getLogger(Sweeps.class.getName());

    @Resource
    ManagedThreadFactory threads;

    private final List<ScheduledExecutorService> running = new CopyOnWriteArrayList<>();

    /** Each sweep has its own thread, so a slow one delays no other. */
    @SuppressWarnings("FutureReturnValueIgnored") // the task catches its own failures
    public void every(Duration pause, String name, Runnable sweep) {
        var failing = new AtomicBoolean();
        ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor(threads);
        running.add(executor);
        executor.scheduleWithFixedDelay(
                () -> {
                    try {
                        sweep.run();
                        if (failing.getAndSet(false)) {
                            LOG.info(() -> "The sweep of " + name + " works again");
                        }
                    } catch (RuntimeException failure) {
                        if (!failing.getAndSet(true) && !executor.isShutdown()) {
                            Failures.log("The sweep of " + name + " failed", failure);
                        }
                    }
                },
                Math.min(pause.toMillis(), 5_000),
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    @PreDestroy
    void stop() {
        // Not shutdownNow: an interrupt closes the embedded database's file.
        running.forEach(ExecutorService::shutdown);
    }
}
