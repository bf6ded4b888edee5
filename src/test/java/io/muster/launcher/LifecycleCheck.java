package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.platform.Dialect;
import io.muster.testing.Database;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.SlowSender;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/** Upgrading a node, and stopping it. */
@OwnNodes
class LifecycleCheck {
    @Test
    void anOlderSchemaIsUpgradedAndANewerOneRefused() {
        Database old = MySql.require().database("upgraded");
        Flyway.configure()
                .dataSource(Dialect.mySqlUrl(old.url()), old.user(), old.password())
                .placeholders(Map.of("exact_text", "CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin"))
                .target("1")
                .load()
                .migrate();
        old.update(
                "INSERT INTO account VALUES (7, 'rené@example.org', 'rené@example.org', 'René', NULL, FALSE, NOW())");
        old.update("INSERT INTO organization VALUES (1, 'Harbour')");
        old.update(
                "INSERT INTO job VALUES (3, 1, 'Packing', NULL, NULL, '2099-01-01 08:00', '2099-01-01 16:00', 'UTC', '2099-01-01', NULL, NULL, FALSE, FALSE, FALSE, NULL, NULL, 2, 1)");
        old.update("INSERT INTO sign_up (job_id, worker_id, status, created_at) VALUES (3, 7, 'ADMITTED', NOW())");

        try (Node node = new Node("upgraded").withTests().with(old.settings()).start()) {
            assertThat(node.admin().get("/jobs/3/sign-ups").expect(200).body()).contains("René", "ADMITTED");
            node.assertPlacesAddUp();
            assertThat(old.column(
                            "SELECT variable_value FROM performance_schema.variables_by_thread v JOIN performance_schema.threads t USING (thread_id)"
                                    + " WHERE t.processlist_db = DATABASE() AND v.variable_name = 'wait_timeout'"))
                    .as("the time-outs of the connections after the migration")
                    .containsOnly("20");
            finishesItsRequestsAndReleasesItsLeasesOnSigterm(node, old);

            old.update(
                    "INSERT INTO flyway_schema_history SELECT installed_rank + 1, '999', 'later', type, 'V999__later.sql', 0, installed_by, NOW(), 0, TRUE FROM flyway_schema_history ORDER BY installed_rank DESC LIMIT 1");
            assertThat(node.refusal()).contains("schema version 999", "newer release");
        }
    }

    private static void finishesItsRequestsAndReleasesItsLeasesOnSigterm(Node node, Database database) {
        assertThat(node.<Boolean>inside(() -> Inside.bean(ClusterLock.class)
                        .tryAcquire("held", new LeaseTerms.Fixed(Duration.ofHours(1)))
                        .isPresent()))
                .isTrue();
        Machine.unchecked(() -> {
            CompletableFuture<Reply> inHand;
            CompletableFuture<Boolean> stopped;
            try (var slow = database.before("INSERT", "sign_up", "TRUE", "DO SLEEP(4)");
                    var stalled = new SlowSender(node, "/api/v1/organizations/1/job-imports", 100).send("title")) {
                inHand = Together.inBackground(() -> node.admin().signUp(3));
                await().until(() -> database.number("SELECT COUNT(*) FROM reservation") == 1);
                stopped = Together.inBackground(() -> {
                    node.stop();
                    return true;
                });
                await().until(() -> node.anonymous().get("//health/ready").status() == 503);
                node.anonymous().get("/jobs/3").expect(503, "unavailable");
                assertThat(new Visitor(node.anonymous()).open("/").expect(503).body())
                        .contains("<h1>Muster is busy");
                assertThat(stalled.answer()).startsWith("HTTP/1.1 503");
                inHand.join().expect(201);
            }
            return stopped.join();
        });
        assertThat(database.column("SELECT name FROM cluster_lock WHERE expires_at > NOW(6)"))
                .isEmpty();
        assertThat(database.column("SELECT name FROM node")).isEmpty();
        assertThat(node.log()).doesNotContain("\tat ");
    }
}
