package io.muster.platform.runtime;

import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Deadline;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Lets a node that is told to stop finish the requests in hand. */
@ApplicationScoped
public class Drain {
    private static final Logger LOG = Logs.of(Drain.class);
    private static final Duration LONGEST = Duration.ofSeconds(20);
    private static final int TERMINATED = 143;

    private final AtomicInteger inHand = new AtomicInteger();
    private final AtomicInteger parked = new AtomicInteger();
    private volatile boolean stopping;

    /** Returns whether the request may go on. Call {@link #leave} either way. */
    public boolean enter() {
        // Counted first, so that either the stop sees this request or this request sees the stop.
        inHand.incrementAndGet();
        return !stopping;
    }

    public void leave() {
        inHand.decrementAndGet();
    }

    /** For a request that waits without a thread. It too is answered before the node ends. */
    public void park() {
        parked.incrementAndGet();
    }

    public void unpark() {
        parked.decrementAndGet();
    }

    public boolean stopping() {
        return stopping;
    }

    public int inHand() {
        return inHand.get();
    }

    /**
     * Only under {@code server-config/run}, where the JVM is Muster's. A shutdown hook would be too late, because the
     * server's own runs beside it and closes the connections. By reflection, because javac warns of this class.
     */
    void catchSigterm(@Observes Starting starting) throws ReflectiveOperationException {
        if (Console.TERMINAL) {
            Class<?> signal = Class.forName("sun.misc.Signal", true, null);
            Class<?> handler = Class.forName("sun.misc.SignalHandler", true, null);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance("TERM"),
                            Proxy.newProxyInstance(
                                    ClassLoader.getPlatformClassLoader(),
                                    new Class<?>[] {handler},
                                    (proxy, method, arguments) -> stop()));
        }
    }

    @SuppressWarnings("SystemExitOutsideMain") // what the signal does by default
    private @Nullable Object stop() {
        stopping = true;
        LOG.info(() -> "Stopping after the " + inHand + " requests in hand");
        Deadline deadline = Deadline.in(LONGEST);
        while (inHand.get() + parked.get() > 0 && !deadline.passed()) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        // The server writes an answer after Muster has let go of it.
        LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
        System.exit(TERMINATED);
        return null;
    }
}
