package io.muster.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.RedisServer;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How changes reach other nodes. An entry would live for half an hour, so waiting seconds for it tells the cases apart. */
@Alone
class StalenessIT extends OverHttp {
    private RedisServer redis;
    private Client onA;
    private Client onB;

    @BeforeEach
    void connect() {
        redis = RedisServer.require();
        onB = admin.on(Cluster.second()).fromElsewhere();
        onA = admin.fromElsewhere();
        Cluster.awaitRedis();
    }

    @Test
    void anIdThatWasAbsentIsFoundOnceItIsCreated() {
        long job = employer.job(1) + 1;
        long account = employer.worker().accountId() + 1;
        List<String> paths = List.of("/jobs/" + job, "/accounts/" + account);
        paths.forEach(path -> List.of(onA, onB).forEach(node -> node.get(path).expect(404, "not-found")));

        assertThat(List.of(employer.job(1), employer.worker().accountId())).containsExactly(job, account);

        paths.forEach(path -> onA.get(path).expect(200));
        // Sooner than a local entry would lapse by itself.
        await().atMost(Duration.ofSeconds(3))
                .until(() -> paths.stream().allMatch(path -> onB.get(path).status() == 200));
    }

    @Test
    void aNodeShowsEachOfItsOwnWritesAtOnceWhileOthersRead() {
        String job = "/jobs/" + employer.job(1);
        var done = new AtomicBoolean();
        var readers = Together.inBackground(() -> Together.times(4, i -> {
            while (!done.get()) {
                (i % 2 == 0 ? onA : onB).get(job).expect(200);
            }
            return true;
        }));
        try {
            for (int edit = 0; edit < 60; edit++) {
                onA.patch(job, Map.of("title", "Edit " + edit, "capacity", edit))
                        .expect(200);
                assertThat(Stream.of("title", "remaining").map(onA.get(job)::text))
                        .containsExactly("Edit " + edit, String.valueOf(edit));
            }
        } finally {
            done.set(true);
            readers.join();
        }
        awaitTitle(onB, job, "Edit 59");
    }

    @Test
    void noStaleEntrySurvivesANodesLostConnection() throws Exception {
        String job = cachedJob();
        try (var cut = redis.relay().silence()) {
            onA.patch(job, Map.of("title", "Changed")).expect(200);
            await().until(() -> onB.get("//health/ready").body().contains("DEGRADED"));
        }
        Cluster.awaitRedis();
        awaitTitle(onB, job, "Changed");
    }

    @Test
    void anInvalidationThatRedisMissedIsMadeUp() throws Exception {
        String job = cachedJob();
        try (var cut = redis.relay().silence()) {
            onB.patch(job, Map.of("title", "Changed")).expect(200);
            assertThat(onB.get(job).text("title")).isEqualTo("Changed");
            await().until(() -> onB.get("//health/ready").body().contains("DEGRADED"));
        }
        awaitTitle(onA, job, "Changed");
        Cluster.awaitRedis();
    }

    @Test
    void withoutRedisEntriesLapseInSecondsAndAnEmptyRedisIsFilledAgain() throws Exception {
        String job = cachedJob();
        try (var stopped = redis.stop()) {
            onA.patch(job, Map.of("title", "Changed")).expect(200);
            letPass(Duration.ofSeconds(5));
            assertThat(onB.get(job).text("title")).isEqualTo("Changed");
            onA.patch(job, Map.of("title", "Changed again")).expect(200);
        }
        awaitTitle(onB, job, "Changed again");
        await().until(() -> onB.get(job).status() == 200
                && onA.get(job).status() == 200
                && storedInRedis(job).contains("Changed again"));
    }

    @Test
    void aNodeThatFellBehindTheLogDropsEverything() {
        String job = cachedJob();
        String state = redis.command("KEYS muster:" + installation() + ":{cache}:state");
        Cluster.database().update("UPDATE job SET title = 'Changed' WHERE id = ?", job.substring(6));
        redis.command("DEL " + redisKeyOf(job));
        assertThat(onB.get(job).text("title")).isEqualTo("Packing");

        redis.command("HINCRBY " + state + " position 20000");

        awaitTitle(onB, job, "Changed");
    }

    @Test
    void aSnapshotOfAnOlderGenerationIsNotServed() {
        String job = cachedJob();
        String state = "muster:" + installation() + ":{cache}:state";
        String generation = redis.command("HGET " + state + " generation");
        onA.delete("/caches").expect(204);
        await().until(() -> !redis.command("HGET " + state + " generation").equals(generation));
        onA.patch(job, Map.of("title", "Changed")).expect(200);
        awaitTitle(onB, job, "Changed");

        // The old generation's entry is still there, as it would be in a snapshot.
        redis.command("HSET " + state + " generation " + generation);

        await().during(Duration.ofSeconds(1))
                .until(() -> onB.get(job).text("title").equals("Changed"));
        assertThat(onA.get(job).text("title")).isEqualTo("Changed");
    }

    @Test
    void aRevokedRightLapsesAndCannotRenewItselfMeanwhile() {
        Client deputy = employer.worker().on(Cluster.second());
        String role = "/administrators/" + deputy.accountId();
        admin.put(role).expect(204);
        deputy.get("/locks").expect(200);

        admin.delete(role).expect(204);

        deputy.put(role).expect(403, "forbidden");
        letPass(Duration.ofSeconds(5));
        deputy.get("/locks").expect(403, "forbidden");
    }

    @Test
    void anAdministratorEvictsWhatWasChangedByHand() {
        String job = cachedJob();
        for (String eviction : List.of("/caches/job/" + job.substring(6), "/caches")) {
            Cluster.database().update("UPDATE job SET title = ? WHERE id = ?", eviction, job.substring(6));
            onA.delete(eviction).expect(204);
            assertThat(onA.get(job).text("title")).isEqualTo(eviction);
            awaitTitle(onB, job, eviction);
        }
    }

    @Test
    void tokensRightsAndRemainingStayOutOfRedisAndLapseEverywhere() {
        long job = employer.job(2);
        Client worker = employer.worker();
        Client elsewhere = worker.on(Cluster.second());
        assertThat(elsewhere.get("/jobs/" + job).number("remaining")).isEqualTo(2);
        worker.signUp(job).expect(201);
        letPass(Duration.ofSeconds(1));
        assertThat(elsewhere.get("/jobs/" + job).number("remaining")).isOne();

        elsewhere.get("/me").expect(200);
        worker.delete("/tokens/current").expect(204);
        worker.get("/me").expect(401, "unauthorized");
        letPass(Duration.ofSeconds(5));
        elsewhere.get("/me").expect(401, "unauthorized");

        assertThat(redis.command("KEYS *")).doesNotContain(":token:", ":remaining:");
        assertThat(storedInRedis("/jobs/" + job)).contains("Packing").doesNotContain("remaining");
    }

    @Test
    void aCachedJobNeverDecidesWhetherAPlaceIsFree() {
        long job = employer.job(1);
        Client winner = employer.worker();
        Client next = employer.worker().on(Cluster.second());
        long signUp = winner.signUp(job).expect(201).id();
        assertThat(next.get("/jobs/" + job).number("remaining")).isZero();

        winner.move(signUp, "cancel").expect(200);

        next.signUp(job).expect(201);
        winner.signUp(job).expect(409, "job-full");
    }

    private String cachedJob() {
        String job = "/jobs/" + employer.job(1);
        // Once the creation's own invalidation has passed.
        await().during(Duration.ofMillis(400))
                .until(() -> onA.get(job).status() == 200
                        && onB.get(job).status() == 200
                        && storedInRedis(job).contains("Packing"));
        return job;
    }

    private String storedInRedis(String job) {
        return redis.command("GET " + redisKeyOf(job));
    }

    private String redisKeyOf(String job) {
        String prefix = "muster:" + installation() + ":{cache}:";
        return prefix + redis.command("HGET " + prefix + "state generation") + ":job:" + job.substring(6);
    }

    private static String installation() {
        return Cluster.database().column("SELECT uuid FROM installation").get(0).substring(0, 8);
    }

    private static void awaitTitle(Client node, String job, String title) {
        await().atMost(Duration.ofSeconds(20))
                .during(Duration.ofMillis(300))
                .until(() -> node.get(job).text("title").equals(title));
    }

    /** Waits out a promised bound. A slow machine only waits longer, so it cannot fail the test. */
    private static void letPass(Duration bound) {
        await().pollDelay(bound).until(() -> true);
    }
}
