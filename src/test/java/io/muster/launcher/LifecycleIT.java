package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.platform.Dialect;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import io.muster.testing.Missing;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/** An installation's life: moving to MySQL, stopping, backup and restore, and upgrades. */
class LifecycleIT extends OverHttp {
    @Test
    void movesToMySqlIsBackedUpAndIsRestored() throws Exception {
        Database moved = MySql.require().ownedDatabase("moved");
        Database restored = MySql.require().ownedDatabase("restored");
        try (Node node = new Node("lifecycle").start()) {
            Employer harbour = Employer.on(node);
            long job = harbour.job(
                    2, "title", "装卸 Müller 🚚", "hourlyRate", "18.1234", "currency", "EUR", "autoAdmit", true);
            List<Client> workers = harbour.workers(3);
            long first = workers.get(0)
                    .with("Idempotency-Key", "kept")
                    .signUp(job)
                    .expect(201)
                    .id();
            workers.subList(1, 3).forEach(worker -> worker.joinWaitlist(job).expect(201));
            List.of("check-in", "finish")
                    .forEach(move -> harbour.coordinator().move(first, move).expect(200));
            // With the code for the door and a mail's text, which rest on the installation's id and its key.
            Supplier<List<String>> everything = () -> Stream.of(
                            "/jobs",
                            "/jobs/" + job + "/sign-ups",
                            "/jobs/" + job + "/history",
                            "/accounts",
                            "/sign-ups/" + first + "/ticket",
                            "/mails/1")
                    .map(path -> node.admin().get(path).expect(200).body())
                    .toList();
            List<String> before = everything.get();
            assertThat(new Node("beside")
                            .with("MUSTER_DATA_DIR", node.data())
                            .arguments("--move-to-mysql")
                            .runToEnd(1))
                    .contains("another Muster is using");
            node.kill();

            node.with(moved.settings()).arguments("--move-to-mysql");
            assertThat(node.runToEnd(0)).contains("Moved ");
            assertThat(node.runToEnd(1)).contains("Nothing was moved", "already holds");
            assertThat(node.arguments().start().output()).doesNotContain("Password");
            assertThat(everything.get()).isEqualTo(before);
            assertThat(workers.get(0)
                            .with("Idempotency-Key", "kept")
                            .signUp(job)
                            .expect(201)
                            .id())
                    .isEqualTo(first);

            long rushed = harbour.job(1000);
            var rush = Together.inBackground(() -> harbour.workers(60).stream()
                    .map(worker -> worker.signUp(rushed).expect(201))
                    .toList());
            await().until(() -> !harbour.roster(rushed).isEmpty());
            Path folder = Machine.folder("backup");
            asDocumented("mysqldump", moved, folder);
            rush.join();
            node.kill();

            asDocumented("mysql", restored, folder);
            node.with(restored.settings()).start();
            assertThat(everything.get()).containsAll(before.subList(1, 3)).containsAll(before.subList(4, 6));
            assertThat(harbour.roster(rushed)).isNotEmpty();
            node.assertPlacesAddUp();
            workers.get(2).signUp(rushed).expect(201);
        }
    }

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

        try (Node node = Cluster.MYSQL.node("upgraded").with(old.settings()).start()) {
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
            try (var slow = database.before("INSERT", "sign_up", "TRUE", "DO SLEEP(4)")) {
                inHand = Together.inBackground(() -> node.admin().signUp(3));
                await().until(() -> database.number("SELECT COUNT(*) FROM reservation") == 1);
                stopped = Together.inBackground(() -> {
                    node.stop();
                    return true;
                });
                await().until(() -> node.anonymous().get("//health/ready").status() == 503);
                node.anonymous().get("/jobs/3").expect(503, "unavailable");
                inHand.join().expect(201);
            }
            return stopped.join();
        });
        assertThat(database.column("SELECT name FROM cluster_lock WHERE expires_at > NOW(6)"))
                .isEmpty();
        assertThat(database.column("SELECT name FROM node")).isEmpty();
        assertThat(node.log()).doesNotContain("\tat ");
    }

    /** Runs the manual's own command line. */
    private static void asDocumented(String program, Database database, Path folder) {
        String path = Machine.program(program, "mysql-client").orElseGet(() -> {
            Missing.announce(program, "backup and restore are not tested.");
            throw Missing.skip(program);
        });
        String line = Machine.read(Path.of("docs/operating.md"))
                .lines()
                .filter(text -> text.startsWith(program + " "))
                .findFirst()
                .orElseThrow();
        URI url = URI.create(database.url().substring("jdbc:".length()));
        Machine.run(
                folder.resolve(program + ".log"),
                "env",
                "PASSWORD=" + database.password(),
                "bash",
                "-c",
                "cd '" + folder + "' && "
                        + line.replaceFirst(program, path + " --no-defaults")
                                .replace(
                                        "--host=HOST --user=muster --password",
                                        "--host=127.0.0.1 --port=" + url.getPort() + " --user=" + database.user()
                                                + " --password=\"$PASSWORD\"")
                                .replace(" muster ", " " + url.getPath().substring(1) + " "));
    }
}
