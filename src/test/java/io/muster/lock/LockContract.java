package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.db.SidePool;
import io.muster.testing.Alone;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.FastClock;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.SharedNodes;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What both back ends must do, on two real nodes. */
@SharedNodes
@Alone
abstract class LockContract {
    static final Duration LONG = Duration.ofMinutes(5);
    static final Duration PATIENCE = Duration.ofSeconds(30);

    final String name = "test " + UUID.randomUUID();
    Node a;
    Node b;

    abstract Cluster cluster();

    /** Makes the store refuse to change this lock, until the result is closed. */
    abstract AutoCloseable breakStore();

    /** Makes the store forget this lock. */
    abstract void loseData() throws Exception;

    @BeforeEach
    void startNodes() {
        b = cluster().two();
        a = cluster().one();
    }

    @Test
    void anUnguardedCounterRacedFromTwoProcessesLosesNothing() {
        Database database = cluster().db();
        database.update(
                "CREATE TABLE IF NOT EXISTS test_counter (name VARCHAR(50) PRIMARY KEY, total INT, token BIGINT)");
        database.update("INSERT INTO test_counter VALUES (?, 0, 0)", name);
        String lock = name;

        Together.times(
                16,
                i -> (i % 2 == 0 ? a : b).inside(() -> {
                    for (int turn = 0; turn < 15; turn++) {
                        Inside.bean(ClusterLock.class)
                                .callLocked(
                                        lock, new LeaseTerms.Fixed(LONG), Duration.ofMinutes(2), LockContract::count);
                    }
                    return true;
                }));

        assertThat(database.number("SELECT total FROM test_counter WHERE name = ?", name))
                .isEqualTo(240);
    }

    @Test
    void aHeldLockIsRefusedToEveryoneAndAWaiterGetsItNext() {
        RemoteLease first = take(a).orElseThrow();
        assertThat(take(a)).isEmpty();
        assertThat(RemoteLease.acquire(b, name, false, LONG, Duration.ofMillis(200)))
                .isEmpty();

        var waiter = Together.inBackground(() -> waitFor(b));
        first.close();

        try (RemoteLease second = waiter.join()) {
            assertThat(second.fencingToken()).isGreaterThan(first.fencingToken());
            assertThat(first.isHeld()).isFalse();
            assertThat(first.wasToldLost()).isFalse();
        }
    }

    @Test
    void threadsThatHandALockToEachOtherLetAnotherNodeIn() {
        String lock = name;
        var handing = Together.inBackground(() -> a.inside(() -> handAround(lock)));
        await().until(() -> b.admin().get("/locks").body().contains(lock));

        try (RemoteLease mine = waitFor(b)) {
            assertThat(handing.join())
                    .as("leases on the busy node before it was kept out")
                    .isPositive();
            assertThat(mine.isHeld()).isTrue();
        }
    }

    @Test
    void aLeaseThatIsPassedOnToAWaiterWhoGivesUpIsReleased() {
        String lock = name;
        a.runInside(() -> {
            ClusterLock locks = Inside.bean(ClusterLock.class);
            var terms = new LeaseTerms.Fixed(LONG);
            for (int i = 0; i < 20; i++) {
                Lease held = locks.acquire(lock, terms, Duration.ofSeconds(5)).orElseThrow();
                var waiter = new Thread(new FutureTask<>(() -> locks.callLocked(lock, terms, PATIENCE, lease -> true)));
                waiter.start();
                while (waiter.getState() != Thread.State.TIMED_WAITING) {
                    Thread.onSpinWait();
                }
                waiter.interrupt();
                held.close();
                waiter.join();
                // Not through the queue, which would take the lease over.
                await().pollInSameThread()
                        .pollDelay(Duration.ZERO)
                        .until(() -> locks.held().stream()
                                .noneMatch(left -> left.name().equals(lock)));
            }
        });
    }

    @Test
    void aLockIsNotReentrantAndIsReleasedWhenTheWorkFails() {
        String lock = name;
        a.runInside(() -> {
            ClusterLock locks = Inside.bean(ClusterLock.class);
            var terms = new LeaseTerms.Fixed(LONG);
            assertThatThrownBy(() -> locks.callLocked(
                            lock,
                            terms,
                            PATIENCE,
                            outer -> locks.callLocked(lock, terms, Duration.ofMillis(50), inner -> true)))
                    .isInstanceOf(Refusal.class);
            assertThatThrownBy(() -> Inside.bean(Transactions.class).call(() -> locks.tryAcquire(lock, terms)))
                    .hasStackTraceContaining("inside a transaction");
        });
        take(b).orElseThrow().close();
    }

    @Test
    void workThatOutlastsTheLeaseKeepsItWhileTheMainPoolIsExhausted() throws Exception {
        Employer employer = Employer.on(cluster().one());
        long job = employer.job(1);
        try (RemoteLease lease = renewing(b, LONG);
                Connection held = cluster().db().lock("job", job)) {
            var done = new AtomicBoolean();
            var crowd = Together.inBackground(() -> Together.times(6, i -> {
                while (!done.get()) {
                    employer.coordinator().on(b).post("/jobs/" + job + "/close");
                }
                return true;
            }));
            try {
                assertThat(RemoteLease.acquire(a, name, false, LONG, Cluster.LEASE.multipliedBy(2)))
                        .isEmpty();
                assertThat(lease.isHeld()).isTrue();
            } finally {
                done.set(true);
                held.rollback();
                crowd.join();
            }
        }
    }

    @Test
    void renewalEndsAtTheLongestHold() {
        RemoteLease lease = renewing(a, Cluster.LEASE.plusSeconds(1));
        waitFor(b).close();
        await().until(lease::wasToldLost);
    }

    @Test
    void aHolderThatOverranCanNeitherReleaseNorWrite() {
        RemoteLease overran = RemoteLease.acquire(a, name, false, Duration.ofMillis(300), Duration.ZERO)
                .orElseThrow();
        try (RemoteLease next = waitFor(b)) {
            await().until(overran::wasToldLost);
            assertThat(overran.write()).isFalse();
            overran.close();

            assertThat(next.isHeld()).isTrue();
            assertThat(take(a)).isEmpty();
            assertThat(next.write()).isTrue();
        }
    }

    @Test
    void anAdministratorSeesAndBreaksALeaseAndTheFenceStopsItsUnwittingHolder() {
        RemoteLease broken = take(a).orElseThrow();
        assertThat(broken.write()).isTrue();
        String path = "/locks/" + name.replace(" ", "%20");
        assertThat(b.admin().all("/locks"))
                .filteredOn(lock -> lock.get("name").asString().equals(name))
                .singleElement()
                .satisfies(lock -> {
                    assertThat(lock.get("fencingToken").asLong()).isEqualTo(broken.fencingToken());
                    assertThat(lock.get("holder").asString()).contains(":" + a.port());
                    assertThat(Instant.parse(lock.get("expiresAt").asString()))
                            .isBetween(Instant.now(), Instant.now().plus(LONG));
                });

        b.admin().delete(path).expect(204);
        b.admin().delete(path).expect(404, "not-found");

        assertThat(b.admin().get("/locks").body()).doesNotContain(name);
        try (RemoteLease next = take(b).orElseThrow()) {
            assertThat(next.write()).isTrue();
            assertThat(broken.wasToldLost()).isFalse();
            assertThat(broken.write()).isFalse();
            assertThat(broken.isHeld()).isFalse();
            assertThat(broken.wasToldLost()).isTrue();
        }
    }

    @Test
    void aRenewalDoesNotReviveABrokenLease() {
        RemoteLease broken = renewing(a, LONG);
        b.admin().delete("/locks/" + name.replace(" ", "%20")).expect(204);
        await().until(broken::wasToldLost);
        take(b).orElseThrow().close();
    }

    @Test
    void afterRenewalFailedTheNextLeaseRenewsAgain() throws Exception {
        RemoteLease starved = renewing(a, LONG);
        try (var broken = breakStore()) {
            await().until(starved::wasToldLost);
        }
        starved.close();

        try (RemoteLease next =
                RemoteLease.acquire(a, name, true, LONG, PATIENCE).orElseThrow()) {
            assertThat(RemoteLease.acquire(b, name, false, LONG, Cluster.LEASE.plusSeconds(1)))
                    .isEmpty();
            assertThat(next.isHeld()).isTrue();
        }
    }

    @Test
    void anInterruptedWaiterLeavesNothingHeld() {
        String lock = name;
        try (RemoteLease holder = take(b).orElseThrow()) {
            a.runInside(() -> interruptWaiters(lock, false));
        }
        // Now the lock is free, so an interrupt can also land on a claim that succeeds.
        a.runInside(() -> interruptWaiters(lock, true));
        await().until(() -> !a.admin().get("/locks").body().contains(lock));
        take(b).orElseThrow().close();
    }

    @Test
    void fencingTokensGrowAfterTheStoreForgets() throws Exception {
        RemoteLease before = take(a).orElseThrow();
        loseData();
        try (RemoteLease after = take(b).orElseThrow()) {
            assertThat(after.fencingToken()).isGreaterThan(before.fencingToken());
            assertThat(before.isHeld()).isFalse();
        }
    }

    @Test
    void namesAreComparedExactly() {
        List<RemoteLease> leases = Stream.of("a", "A", "á", "a ")
                .map(exact -> RemoteLease.acquire(a, exact, false, LONG, Duration.ZERO)
                        .orElseThrow())
                .toList();
        assertThat(b.admin().all("/locks?limit=2"))
                .extracting(lock -> lock.get("name").asString())
                .containsOnlyOnce("a", "A", "á", "a ");
        leases.forEach(RemoteLease::close);
    }

    /** One test, because each needs a node of its own. */
    @Test
    @Slow
    void aNodeWithAFastClockStealsNothingAndOnceKilledFreesItsLockWithinOneLease() {
        try (Node fast = cluster().node("fast").with(FastClock.aheadBy("3m")).start()) {
            assertThat(fast.<Instant>inside(Instant::now)).isAfter(Instant.now().plusSeconds(170));
            try (RemoteLease honest = RemoteLease.acquire(a, name, false, Duration.ofMinutes(1), Duration.ZERO)
                    .orElseThrow()) {
                assertThat(take(fast)).isEmpty();
            }

            renewing(fast, LONG);
            assertThat(RemoteLease.acquire(a, name, false, LONG, Cluster.LEASE.plusSeconds(1)))
                    .isEmpty();
            fast.kill();
            Instant latest = Instant.now().plus(Cluster.LEASE);

            assertThat(a.admin().all("/locks"))
                    .filteredOn(lock -> lock.get("name").asString().equals(name))
                    .allSatisfy(lock -> assertThat(
                                    Instant.parse(lock.get("expiresAt").asString()))
                            .isBefore(latest));
            waitFor(a).close();
        }
    }

    @Test
    void housekeepingRunsOnOneNodeAndPrunesIdleRows() {
        Database database = cluster().db();
        database.update(
                "INSERT INTO cluster_lock VALUES (?, '', '', 1, NOW(), NOW() - INTERVAL 25 HOUR)", name + " idle");
        database.update(
                "INSERT INTO cluster_lock VALUES (?, '', '', 1, NOW(), NOW() - INTERVAL 23 HOUR)", name + " recent");
        database.update("UPDATE installation SET housekeeping_at = NULL");

        List<Boolean> ran = Together.times(
                8,
                i -> (i % 2 == 0 ? a : b)
                        .inside(() -> Inside.bean(ClusterHousekeeping.class).runIfDue()));

        // A node's own timer may have come first.
        assertThat(ran).filteredOn(Boolean::booleanValue).hasSizeLessThanOrEqualTo(1);
        await().until(() -> database.column("SELECT name FROM cluster_lock WHERE name LIKE ?", name + "%")
                .equals(List.of(name + " recent")));
    }

    Optional<RemoteLease> take(Node node) {
        return RemoteLease.acquire(node, name, false, LONG, Duration.ZERO);
    }

    RemoteLease waitFor(Node node) {
        return RemoteLease.acquire(node, name, false, LONG, PATIENCE).orElseThrow();
    }

    private RemoteLease renewing(Node node, Duration limit) {
        return RemoteLease.acquire(node, name, true, limit, Duration.ZERO).orElseThrow();
    }

    /** A read and a write with nothing but the lock between them and a lost update. */
    private static int count(Lease lease) {
        SidePool pool = Inside.bean(SidePool.class);
        record Counter(long total, long token) {}
        Counter counter = pool.list(Counter.class, "SELECT total, token FROM test_counter WHERE name = ?", lease.name())
                .get(0);
        assertThat(lease.fencingToken()).isGreaterThan(counter.token());
        return pool.update(
                "UPDATE test_counter SET total = ?, token = ? WHERE name = ?",
                counter.total() + 1,
                lease.fencingToken(),
                lease.name());
    }

    /** Until the lock has been away for a while. Each holder keeps it until the others wait, so it is never free by chance. */
    private static int handAround(String lock) {
        ClusterLock locks = Inside.bean(ClusterLock.class);
        return Together.times(
                        3,
                        thread -> Machine.unchecked(() -> {
                            int leases = 0;
                            for (Deadline enough = Deadline.in(PATIENCE.multipliedBy(2)); !enough.passed(); leases++) {
                                Optional<Lease> lease =
                                        locks.acquire(lock, new LeaseTerms.Fixed(LONG), Duration.ofSeconds(2));
                                if (lease.isEmpty()) {
                                    break;
                                }
                                Thread.sleep(10);
                                lease.get().close();
                            }
                            return leases;
                        }))
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    private static void interruptWaiters(String lock, boolean free) throws InterruptedException {
        ClusterLock locks = Inside.bean(ClusterLock.class);
        var random = new Random(7);
        for (int i = 0; i < 20; i++) {
            var outcome = new CompletableFuture<Object>();
            var waiter = new Thread(() -> {
                try (Lease lease = locks.acquire(lock, new LeaseTerms.Renewing(LONG), PATIENCE)
                        .orElseThrow()) {
                    outcome.complete(lease);
                } catch (InterruptedException | RuntimeException failure) {
                    outcome.complete(failure);
                }
            });
            waiter.start();
            LockSupport.parkNanos(random.nextInt(4_000_000));
            waiter.interrupt();
            waiter.join();
            assertThat(outcome.join())
                    .isInstanceOfAny(InterruptedException.class, free ? Lease.class : InterruptedException.class);
        }
    }
}
