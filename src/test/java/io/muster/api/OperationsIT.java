package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Housekeeping;
import io.muster.testing.Alone;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.RedisServer;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What an operator watches. */
@Alone
class OperationsIT extends OverHttp {
    @Test
    void theMetricsCountWhatHappened() throws Exception {
        Database database = Cluster.database();
        Map<String, Double> before = metrics();
        long job = employer.job(1);
        try (var failing = database.failInserts("sign_up", "NEW.job_id = " + job)) {
            employer.worker().signUp(job).expect(503);
        }
        employer.worker().signUp(job).expect(201);
        employer.worker().signUp(job).expect(409);
        employer.worker().joinWaitlist(job).expect(201);
        Cluster.first()
                .runInside(() -> Inside.bean(ClusterLock.class)
                        .callLocked(
                                "measured",
                                new LeaseTerms.Fixed(Duration.ofSeconds(5)),
                                Duration.ofSeconds(5),
                                lease -> true));

        Map<String, Double> after = metrics();
        ToDoubleFunction<String> growth = name -> after.get(name) - before.getOrDefault(name, 0.0);
        for (String outcome : List.of("failed", "seated", "job-full", "waitlisted")) {
            assertThat(growth.applyAsDouble("muster_signup_seconds_count{outcome=\"" + outcome + "\"}"))
                    .as(outcome)
                    .isOne();
        }
        assertThat(growth.applyAsDouble("muster_signup_round_size_sum")).isEqualTo(4);
        assertThat(growth.applyAsDouble("muster_signup_compensated_places_total{by=\"round\"}"))
                .isOne();
        assertThat(growth.applyAsDouble("muster_lock_wait_seconds_count{outcome=\"acquired\"}"))
                .isPositive();
        assertThat(after).containsEntry("muster_db_pool_size", 20.0);
        Pattern.compile("`(muster_\\w+)")
                .matcher(Machine.read(Path.of("docs/operating/running.md")))
                .results()
                .forEach(named -> assertThat(after.keySet())
                        .anyMatch(name -> name.startsWith(named.group(1)), "is " + named.group(1)));

        database.update(
                "INSERT INTO outbox (uuid, kind, recipient, subject, state, attempts, due_at, created_at) VALUES ('stuck', 'webhook', '', '', 'PENDING', 0, NOW() + INTERVAL 1 DAY, NOW() - INTERVAL 1 HOUR)");
        try (var held = database.lock("job", job)) {
            var waiting = Together.inBackground(() -> coordinator.post("/jobs/" + job + "/close"));
            await().until(() -> metrics().get("muster_db_pool_wanted") >= 1);
            held.rollback();
            waiting.join();
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> metrics().get("muster_outbox_age_seconds{kind=\"webhook\"}") >= 3600);
        } finally {
            database.update("DELETE FROM outbox WHERE uuid = 'stuck'");
        }
    }

    @Test
    void aFailureIsLoggedWithItsRequestIdAndWithoutSecrets() throws Exception {
        String id = UUID.randomUUID().toString();
        String password = "secret " + UUID.randomUUID();
        String email = Employer.newAddress();
        try (var failing = Cluster.database().failInserts("account", "NEW.email = '" + email + "'")) {
            Reply failed = admin.with("X-Request-Id", id)
                    .post("/accounts", Map.of("email", email, "name", "Ann", "password", password));
            assertThat(failed.expect(503).header("X-Request-Id")).isEqualTo(id);
        }
        await().until(() -> Cluster.first().log().contains("[request " + id + "] A request failed"));
        assertThat(Cluster.first().log())
                .doesNotContain(
                        password,
                        "$argon2",
                        admin.headers().get("Authorization").replace("Bearer ", ""),
                        Cluster.database().password(),
                        "smtp password");
        assertThat(anonymous.with("X-Request-Id", "not one <id>").get("//").header("X-Request-Id"))
                .matches("\\p{XDigit}{16}");
    }

    @Test
    void aSweepOutlivesAnErrorAndShowsInHealthWhileItFails() {
        Node node = Cluster.first();
        node.runInside(() -> {
            System.setProperty("muster.test.sweep", "true");
            Inside.bean(Sweeps.class).every(Duration.ofMillis(200), "a test", () -> {
                if (Boolean.getBoolean("muster.test.sweep")) {
                    throw new StackOverflowError("made by a test");
                }
            });
        });
        try {
            await().until(() -> node.stateOf("sweeps").equals("DEGRADED"));
            assertThat(anonymous.get("//health/ready").body()).contains("a test");
            assertThat(anonymous.get("//health/ready").json().findValuesAsString("status"))
                    .containsOnly("UP");
        } finally {
            node.inside(() -> System.clearProperty("muster.test.sweep"));
        }
        await().until(() -> !anonymous.get("//health/ready").body().contains("a test"));
    }

    @Test
    void aReadOnlyRedisShowsInHealth() {
        RedisServer redis = RedisServer.require();
        try {
            redis.command("REPLICAOF 127.0.0.1 " + Machine.freePort());
            await().until(() -> Cluster.first().stateOf("redis").equals("DEGRADED"));
        } finally {
            redis.command("REPLICAOF NO ONE");
            Cluster.awaitRedis();
        }
    }

    @Test
    void oldRowsArePrunedAndYoungOnesKept() {
        Database database = Cluster.database();
        long account = employer.worker().accountId();
        for (int days : List.of(0, 181)) {
            String name = "pruned-" + days;
            String then = "NOW() + INTERVAL 1 HOUR - INTERVAL " + days + " DAY";
            database.update(
                    "INSERT INTO access_token (account_id, token_hash, kind, created_at, expires_at) VALUES (?, ?, 'LOGIN', NOW(), "
                            + then + ")",
                    account,
                    name);
            database.update("INSERT INTO stored_answer VALUES (?, ?, '', 200, '', " + then + ")", account, name);
            database.update(
                    "INSERT INTO outbox (uuid, kind, recipient, subject, state, attempts, due_at, created_at, sent_at) VALUES (?, 'mail', '', '', 'SENT', 1, NOW(), NOW(), "
                            + then + ")",
                    name);
        }
        Cluster.first().runInside(() -> Inside.bean(Housekeeping.class).run());
        Map.of("access_token", "token_hash", "stored_answer", "idempotency_key", "outbox", "uuid")
                .forEach((table, column) -> assertThat(database.column(
                                "SELECT " + column + " FROM " + table + " WHERE " + column + " LIKE 'pruned-%'"))
                        .as(table)
                        .containsExactly("pruned-0"));
    }

    private Map<String, Double> metrics() {
        return admin.get("//metrics")
                .expect(200)
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1))));
    }
}
