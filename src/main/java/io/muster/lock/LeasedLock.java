package io.muster.lock;

import io.micrometer.core.instrument.Timer;
import io.muster.platform.Deadline;
import io.muster.platform.Metrics;
import io.muster.platform.Setting;
import io.muster.platform.Settings;
import io.muster.platform.Threads;
import io.muster.platform.Transactions;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;

/** All that the two back ends share: waiting, owner tokens, and the leases that this node holds. */
abstract class LeasedLock implements ClusterLock, LockStore {
    private static final int LONGEST_NAME = 200;

    @Inject
    Transactions transactions;

    @Inject
    Membership membership;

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
        keeper = new Lease.Keeper(this, settings.get(Setting.LOCK_LEASE), threads.pool(2), threads.pool(1), lease -> {
            leases.remove(lease.name(), lease);
            Optional.ofNullable(queues.get(lease.name())).ifPresent(LocalQueue::wake);
        });
    }

    @Override
    public Optional<Lease> tryAcquire(String name, LeaseTerms terms) {
        check(name);
        return attempt(name, terms);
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
            queues.computeIfPresent(name, (key, left) -> --left.waiting == 0 ? null : left);
        }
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
        while (true) {
            queue.forgetWakes();
            Optional<Lease> lease = attempt(name, terms);
            if (Thread.interrupted()) {
                lease.ifPresent(Lease::close);
                throw new InterruptedException();
            } else if (lease.isPresent() || deadline.passed()) {
                return lease;
            }
            queue.awaitChance(deadline, leases.containsKey(name));
        }
    }

    private Optional<Lease> attempt(String name, LeaseTerms terms) {
        membership.requireMember();
        String owner = UUID.randomUUID().toString();
        Deadline limit = Deadline.in(terms.limit());
        Deadline first = terms instanceof LeaseTerms.Renewing
                ? Deadline.in(keeper.renewedLength()).orEarlier(limit)
                : limit;
        OptionalLong fencingToken;
        try {
            fencingToken = claim(name, owner, membership.nodeName(), Duration.ofNanos(first.nanosLeft()));
        } catch (RuntimeException outcomeUnknown) {
            keeper.renewals().execute(new Lease(keeper, name, owner, 0, first, limit)::close);
            throw outcomeUnknown;
        }
        if (fencingToken.isEmpty()) {
            return Optional.empty();
        }
        var lease = new Lease(keeper, name, owner, fencingToken.getAsLong(), first, limit);
        leases.put(name, lease);
        lease.startTimers();
        return Optional.of(lease);
    }

    private void check(String name) {
        transactions.requireNone();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A lock's name has 1 to " + LONGEST_NAME + " characters");
        }
    }
}
