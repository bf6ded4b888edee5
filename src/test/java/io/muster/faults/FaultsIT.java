package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.Slow;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Breaks a cluster under traffic, one fault at a time. {@code -Pfaults} injects each on each node with both locks, and
 * {@code -Pfull} four of them once. {@code -Dfaults=KILL_NODE} chooses one, and {@code -Dseed} other traffic.
 */
@Isolated("It kills the suite's MySQL and Redis")
@ExtendWith(FaultSeed.class)
@Slow
class FaultsIT {
    private static final String CHOSEN = System.getProperty("faults", "some");
    private static final long SEED = FaultSeed.VALUE;
    /** The limits of a sign-up's waits, one after another: for its round, for its job, and for its worker's account. */
    private static final Duration LONGEST_ANSWER = Duration.ofMillis(4000 + 3000 + 1500);

    private static final Duration LONGEST_RECOVERY = Duration.ofSeconds(30);

    static Stream<String> locks() {
        return CHOSEN.equals("all") ? Stream.of("mysql", "redisson") : Stream.of(SEED % 2 == 0 ? "mysql" : "redisson");
    }

    @ParameterizedTest
    @MethodSource("locks")
    @Timeout(value = 60, unit = TimeUnit.MINUTES)
    void nothingIsLostWhenPartsDie(String lock) throws Exception {
        List<Fault> faults = switch (CHOSEN) {
            case "all" -> List.of(Fault.values());
            // The others mostly wait, for a time-out or for a node to start.
            case "some" ->
                List.of(Fault.CUT_AFTER_COMMIT, Fault.FREEZE_LEASE_HOLDER, Fault.STOP_REDIS, Fault.KILL_MYSQL);
            default -> Stream.of(CHOSEN.split(",")).map(Fault::valueOf).toList();
        };
        var random = new Random(SEED);
        try (var rig = new Rig(lock)) {
            // The first requests of a JVM take seconds, with or without a fault.
            var warmUp = new Traffic(rig, SEED);
            warmUp.let(150);
            warmUp.stop();
            int offset = random.nextInt(rig.nodes.size());
            for (int round = 0; round < (CHOSEN.equals("all") ? rig.nodes.size() : 1); round++) {
                for (Fault fault : faults) {
                    survive(
                            rig,
                            lock,
                            fault,
                            (offset + round + faults.indexOf(fault)) % rig.nodes.size(),
                            random.nextLong());
                }
            }
        } finally {
            Cluster.awaitHealth();
        }
    }

    private static void survive(Rig rig, String lock, Fault fault, int victimIndex, long seed) throws Exception {
        Node victim = rig.nodes.get(victimIndex);
        var traffic = new Traffic(rig, seed);
        long broken;
        long settled;
        long mended;
        long recovered;
        List<Traffic.Call> calls;
        try {
            traffic.let(30);
            broken = System.nanoTime();
            try (AutoCloseable mend = fault.inject(rig, victim)) {
                settled = System.nanoTime();
                traffic.let(50);
            }
            mended = System.nanoTime();
            awaitService(rig);
            recovered = System.nanoTime();
        } finally {
            calls = traffic.stop();
        }

        List<Traffic.Call> during = calls.stream()
                .filter(call -> call.ended() > broken
                        && call.began() < mended
                        && !(fault.stopsVictim() && call.ask().node() == victim))
                .toList();
        Duration slowest = Duration.ofNanos(during.stream()
                .mapToLong(call -> call.ended() - call.began())
                .max()
                .orElseThrow());
        long untold = new Audit(rig, traffic, calls).check();
        System.out.printf(
                "FaultsIT: %s lock, %s on node %d: %d requests, %d refused with 503, %d changes untold, slowest %d ms, recovered in %d ms%n",
                lock,
                fault,
                victimIndex,
                calls.size(),
                calls.stream().filter(call -> call.status() == 503).count(),
                untold,
                slowest.toMillis(),
                (recovered - mended) / 1_000_000);

        assertThat(during)
                .allMatch(call -> Set.of(200, 201, 202, 409, 503).contains(call.status()), "has an answer")
                .filteredOn(call -> call.ended() - call.began() > LONGEST_ANSWER.toNanos())
                .as("answers that took over %s", LONGEST_ANSWER)
                .isEmpty();
        during.stream()
                .filter(call -> call.status() == 503)
                .forEach(call -> assertThat(call.reply().header("Retry-After")).isNotNull());
        if (fault == Fault.STOP_REDIS || fault == Fault.SILENCE_SMTP) {
            assertThat(during)
                    .filteredOn(call -> call.ask().kind() != Traffic.Kind.TOKEN)
                    .noneMatch(call -> call.status() == 503)
                    .anyMatch(call -> call.status() == 201);
        } else if (fault.stopsVictim()) {
            assertThat(during)
                    .as("sign-ups that the other nodes decided meanwhile")
                    .filteredOn(call ->
                            call.ask().kind() == Traffic.Kind.SIGN_UP && call.began() > settled && call.status() != 503)
                    .hasSizeGreaterThan(5);
        } else if (fault == Fault.CUT_AFTER_COMMIT) {
            assertThat(untold).as("commits whose caller was not told").isGreaterThanOrEqualTo(2);
        }
    }

    /** Every node has all its parts, takes a sign-up and gets a token. */
    private static void awaitService(Rig rig) {
        await().atMost(LONGEST_RECOVERY)
                .untilAsserted(() -> rig.nodes.forEach(node -> {
                    assertThat(node.isHealthy()).isTrue();
                    rig.workers
                            .get(0)
                            .on(node)
                            .signUp(rig.employer
                                    .coordinator()
                                    .on(node)
                                    .post("/jobs", rig.employer.draft(1))
                                    .expect(201)
                                    .id())
                            .expect(201);
                    rig.employer.admin().on(node).get("/credentials/busy/token").expect(200);
                }));
    }
}
