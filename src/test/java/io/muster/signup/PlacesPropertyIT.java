package io.muster.signup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random concurrent histories. The seed fixes each thread's choices; the interleaving is the machine's. */
class PlacesPropertyIT extends OverHttp {
    private static final List<String> MOVES =
            List.of("cancel", "cancel", "cancel", "admit", "reject", "check-in", "finish", "no-show", "no-show");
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
                            .limit(50)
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
        List<JsonNode> stored =
                jobs.stream().flatMap(job -> employer.roster(job).stream()).toList();
        assertThat(values(stored, "id", status -> true)).containsExactlyInAnyOrderElementsOf(acknowledged);
        assertThat(values(stored, "id", "CANCELLED"::equals)).containsExactlyInAnyOrderElementsOf(cancelled);
        for (long job : jobs) {
            List<JsonNode> roster = employer.roster(job);
            assertThat(values(roster, "workerId", status -> !status.equals("CANCELLED")))
                    .doesNotHaveDuplicates();
            // The other node's last change may take a second to show.
            await().untilAsserted(() -> assertThat(employer.remaining(job))
                    .isNotNegative()
                    .isEqualTo(anonymous.get("/jobs/" + job).number("capacity")
                            - seated(job).size()));
        }
        assertThat(Collections.disjoint(seated(jobs.get(0)), seated(jobs.get(1))))
                .isTrue();
        assertThat(Collections.disjoint(seated(jobs.get(1)), seated(jobs.get(2))))
                .isTrue();
    }

    private Reply act(Random random, Node node, long job, Client worker) {
        int choice = random.nextInt(10);
        String move = pick(random, MOVES);
        int number = random.nextInt(8);
        if (choice < 4 || acknowledged.isEmpty()) {
            Reply reply = worker.on(node).signUp(job);
            if (reply.status() == 201) {
                acknowledged.add(reply.id());
            }
            return reply;
        } else if (choice == 4) {
            return coordinator.on(node).patch("/jobs/" + job, Map.of("capacity", number));
        }
        long signUp = acknowledged.get(Math.max(0, acknowledged.size() - 1 - number));
        Reply reply = coordinator.on(node).move(signUp, move);
        if (reply.status() == 200 && move.equals("cancel")) {
            assertThat(cancelled.add(signUp)).as("cancelled only once").isTrue();
        }
        return reply;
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
}
