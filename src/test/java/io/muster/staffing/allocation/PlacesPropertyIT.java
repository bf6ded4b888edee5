package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random concurrent histories. The seed fixes each thread's choices; the interleaving is the machine's. */
@Alone
class PlacesPropertyIT extends OverHttp {
    private static final List<String> MOVES = List.of(
            "cancel",
            "cancel",
            "cancel",
            "accept",
            "accept",
            "admit",
            "reject",
            "check-in",
            "finish",
            "no-show",
            "no-show");
    private static final Set<String> OCCUPYING = Set.of("OFFERED", "PENDING", "ADMITTED", "CHECKED_IN", "FINISHED");

    private final List<Long> acknowledged = new CopyOnWriteArrayList<>();
    private final Set<Long> cancelled = ConcurrentHashMap.newKeySet();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void anyHistoryKeepsThePlacesRight(long seed) {
        List<Node> nodes =
                MySql.find().isPresent() ? List.of(Cluster.first(), Cluster.second()) : List.of(Cluster.first());
        // Each overlaps the next, and the first and the last only touch.
        List<Long> jobs = List.of(shift(8, false), shift(10, true), shift(12, true));
        List<Client> workers = employer.workers(24);

        List<Reply> replies = Together.times(12, thread -> {
                    var random = new Random(seed * 100 + thread);
                    return Stream.generate(
                                    () -> act(random, pick(random, nodes), pick(random, jobs), pick(random, workers)))
                            .limit(60)
                            .toList();
                })
                .stream()
                .flatMap(List::stream)
                .toList();

        assertThat(Reply.tally(replies).keySet())
                .contains("200", "201", "job-full")
                .isSubsetOf(
                        "200",
                        "201",
                        "job-full",
                        "already-signed-up",
                        "overlap",
                        "illegal-transition",
                        "capacity-below-headcount");
        if (MySql.find().isPresent()) {
            jobs.forEach(job -> endOffersIn(job, 3600));
        }
        // An edit that changes nothing of substance makes each job look at its line again.
        jobs.forEach(job ->
                coordinator.patch("/jobs/" + job, Map.of("title", "Settled")).expect(200));
        List<JsonNode> stored =
                jobs.stream().flatMap(job -> employer.roster(job).stream()).toList();
        assertThat(values(stored, "id", status -> true)).containsExactlyInAnyOrderElementsOf(acknowledged);
        assertThat(values(stored, "id", "CANCELLED"::equals)).containsExactlyInAnyOrderElementsOf(cancelled);
        for (long job : jobs) {
            List<JsonNode> roster = employer.roster(job);
            assertThat(values(roster, "workerId", status -> !status.matches("CANCELLED|EXPIRED")))
                    .doesNotHaveDuplicates();
            // The other node's last change may take a second to show.
            await().untilAsserted(() -> assertThat(employer.remaining(job))
                    .isNotNegative()
                    .isEqualTo(anonymous.get("/jobs/" + job).number("capacity")
                            - seated(job).size()));
        }
        for (int i = 0; i < jobs.size(); i++) {
            var free = new ArrayList<>(values(employer.roster(jobs.get(i)), "workerId", "WAITLISTED"::equals));
            for (int other : List.of(i - 1, i + 1)) {
                if (other >= 0 && other < jobs.size()) {
                    free.removeAll(seated(jobs.get(other)));
                }
            }
            assertThat(free.isEmpty() || employer.remaining(jobs.get(i)) == 0)
                    .as("no place is free while %s could take it", free)
                    .isTrue();
        }
        assertThat(jobs.stream()
                        .flatMap(job -> coordinator.all("/jobs/" + job + "/history").stream())
                        .map(entry -> entry.get("action").asString()))
                .contains("offered", MySql.find().isPresent() ? "expired" : "offered");
        assertThat(Collections.disjoint(seated(jobs.get(0)), seated(jobs.get(1))))
                .isTrue();
        assertThat(Collections.disjoint(seated(jobs.get(1)), seated(jobs.get(2))))
                .isTrue();
    }

    private Reply act(Random random, Node node, long job, Client worker) {
        int choice = random.nextInt(11);
        String move = pick(random, MOVES);
        int number = random.nextInt(8);
        double share = Math.sqrt(random.nextDouble());
        if (choice < 4 || acknowledged.isEmpty()) {
            Reply reply = patiently(() -> number < 4
                    ? worker.on(node).joinWaitlist(job)
                    : worker.on(node).signUp(job));
            if (reply.status() == 201) {
                acknowledged.add(reply.id());
            }
            return reply;
        } else if (choice == 4) {
            return patiently(() -> coordinator.on(node).patch("/jobs/" + job, Map.of("capacity", number)));
        }
        if (choice == 5 && MySql.find().isPresent()) {
            // The job's offers run out, and a node sweeps at once.
            endOffersIn(job, -1);
            node.runInside(() -> Inside.bean(WaitlistSweep.class).expireOffers());
            return anonymous.get("/jobs/" + job);
        }
        long signUp = acknowledged.get((int) (share * acknowledged.size()));
        Reply reply = patiently(() -> coordinator.on(node).move(signUp, move));
        if (reply.status() == 200 && move.equals("cancel")) {
            assertThat(cancelled.add(signUp)).as("cancelled only once").isTrue();
        }
        return reply;
    }

    /** A starved machine may answer "busy". That changes nothing, which the roster must bear out, and a client asks again. */
    private static Reply patiently(Supplier<Reply> request) {
        return Stream.generate(request)
                .limit(10)
                .filter(reply -> reply.status() != 503)
                .findFirst()
                .orElseGet(request);
    }

    private List<Long> seated(long job) {
        return values(employer.roster(job), "workerId", OCCUPYING::contains);
    }

    private static List<Long> values(List<JsonNode> signUps, String field, Predicate<String> status) {
        return signUps.stream()
                .filter(signUp -> status.test(signUp.get("status").asString()))
                .map(signUp -> signUp.get(field).asLong())
                .toList();
    }

    private long shift(int hour, boolean autoAdmit) {
        Instant start = Instant.parse("2099-05-05T00:00:00Z").plus(Duration.ofHours(hour));
        return employer.job(4, "startsAt", start, "endsAt", start.plus(Duration.ofHours(4)), "autoAdmit", autoAdmit);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static void endOffersIn(long job, int seconds) {
        Cluster.database()
                .updateSignUps(job, "offer_expires_at = NOW() + INTERVAL " + seconds + " SECOND", "status = 'OFFERED'");
    }
}
