package io.muster.lock;

import io.micrometer.core.instrument.Timer;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Metrics;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** All that the two back ends share: waiting, owner tokens, and the leases that this node holds. */
abstract class LeasedLock implements ClusterLock, LockStore {
    private static final int LONGEST_NAME = 200;
    private static final Duration LONGEST_STREAK = Duration.ofMillis(500);

    @Inject
    Transactions transactions;

    @Inject
    NodeRegistry nodeRegistry;

    @Inject
    Settings settings;

    @Inject
    Threads threads;

    @Inject
    Metrics metrics;

    private final ConcurrentMap<String, LocalQueue> queues = new ConcurrentHashMap<>();
    private final ConcurrentMap<String, Lease> leases = new ConcurrentHashMap<>();
    private Lease.Keeper keeper;
    private Timer acquired;
    private Timer missed;

    @PostConstruct
    void start() {
        acquired = metrics.latency("muster.lock.wait", "outcome", "acquired");
        missed = metrics.latency("muster.lock.wait", "outcome", "missed");
        keeper = new Lease.Keeper(this, settings.get(Setting.LOCK_LEASE), timers(2), timers(1), this::passOn, lease -> {
            leases.remove(lease.name(), lease);
            Optional.ofNullable(queues.get(lease.name())).ifPresent(queue -> queue.wake(lease.streakEnds()));
        });
    }

    @Override
    public Optional<Lease> tryAcquire(String name, LeaseTerms terms) {
        check(name);
        return attempt(name, terms, null);
    }

    @Override
    public Optional<Lease> acquire(String name, LeaseTerms terms, Duration wait) throws InterruptedException {
        check(name);
        long start = System.nanoTime();
        Optional<Lease> lease = Optional.empty();
        try {
            lease = queueFor(name, terms, Deadline.in(wait));
            return lease;
        } finally {
            (lease.isPresent() ? acquired : missed).record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
    }

    private Optional<Lease> queueFor(String name, LeaseTerms terms, Deadline deadline) throws InterruptedException {
        LocalQueue queue = queues.compute(name, (key, existing) -> {
            LocalQueue joined = existing == null ? new LocalQueue() : existing;
            joined.waiting++;
            return joined;
        });
        try {
            if (!queue.head.tryAcquire(deadline.nanosLeft(), TimeUnit.NANOSECONDS)) {
                return Optional.empty();
            }
            try {
                return poll(name, terms, queue, deadline);
            } finally {
                queue.head.release();
            }
        } catch (RuntimeException failure) {
            if (Thread.interrupted()) {
                throw (InterruptedException) new InterruptedException().initCause(failure);
            }
            throw failure;
        } finally {
            if (queues.computeIfPresent(name, (key, left) -> --left.waiting == 0 ? null : left) != queue) {
                Optional.ofNullable(queue.takeOver()).ifPresent(Lease::release);
            }
        }
    }

    /** Inside {@code compute}, so that the last thread to leave the queue finds what was passed on to it. */
    private boolean passOn(Lease closed) {
        var taken = new AtomicBoolean();
        queues.computeIfPresent(closed.name(), (key, queue) -> {
            taken.set(queue.passOn(closed));
            return queue;
        });
        return taken.get();
    }

    /** So that a node that stops in order leaves nobody waiting for its leases to run out. */
    void releaseAll() {
        leases.values().forEach(Lease::close);
    }

    private Optional<Lease> poll(String name, LeaseTerms terms, LocalQueue queue, Deadline deadline)
            throws InterruptedException {
        queue.forgetWakes();
        if (leases.containsKey(name)) {
            queue.awaitChance(deadline, true);
        }
        while (queue.awaitOthersTurn(deadline)) {
            queue.forgetWakes();
            Optional<Lease> lease = attempt(name, terms, queue.takeOver());
            if (Thread.interrupted()) {
                lease.ifPresent(Lease::close);
                throw new InterruptedException();
            } else if (lease.isPresent() || deadline.passed()) {
                return lease;
            }
            queue.awaitChance(deadline, leases.containsKey(name));
        }
        return Optional.empty();
    }

    private Optional<Lease> attempt(String name, LeaseTerms terms, @Nullable Lease predecessor) {
        String owner = UUID.randomUUID().toString();
        Deadline limit = Deadline.in(terms.limit());
        Deadline first = terms instanceof LeaseTerms.Renewing
                ? Deadline.in(keeper.renewedLength()).orEarlier(limit)
                : limit;
        Deadline streakEnds = predecessor == null ? Deadline.in(LONGEST_STREAK) : predecessor.streakEnds();
        OptionalLong fencingToken;
        try {
            nodeRegistry.requireMember();
            fencingToken = claim(new Request(
                    name,
                    owner,
                    nodeRegistry.nodeName(),
                    Duration.ofNanos(first.nanosLeft()),
                    !first.equals(limit),
                    predecessor == null ? null : predecessor.owner()));
        } catch (RuntimeException outcomeUnknown) {
            keeper.renewals().execute(new Lease(keeper, name, owner, 0, first, limit, streakEnds)::release);
            if (predecessor != null) {
                keeper.renewals().execute(predecessor::release);
            }
            throw outcomeUnknown;
        }
        if (fencingToken.isEmpty()) {
            return Optional.empty();
        }
        var lease = new Lease(keeper, name, owner, fencingToken.getAsLong(), first, limit, streakEnds);
        Lease other = leases.putIfAbsent(name, lease);
        if (other != null) {
            keepTheLater(lease, other);
        }
        lease.startTimers();
        return Optional.of(lease);
    }

    /**
     * The earlier lease is lost, and its holder has not noticed yet. It can be either, for a thread can stall after its claim.
     * Redisson's watchdog renews one owner of a name, and must forget that one.
     */
    private void keepTheLater(Lease one, Lease other) {
        Comparator<Lease> byToken = Comparator.comparingLong(Lease::fencingToken);
        leases.merge(one.name(), one, BinaryOperator.maxBy(byToken));
        Lease earlier = BinaryOperator.minBy(byToken).apply(one, other);
        if (!earlier.over()) {
            earlier.release();
        }
    }

    /** With a task that is always due before a new lease's, so that taking a lease does not wake one of its threads. */
    private ScheduledExecutorService timers(int size) {
        ScheduledExecutorService pool = threads.pool(size);
        var unused = pool.scheduleWithFixedDelay(() -> {}, 1, 1, TimeUnit.SECONDS);
        return pool;
    }

    private void check(String name) {
        transactions.requireNone();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A lock's name has 1 to " + LONGEST_NAME + " characters");
        }
    }
}
