package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Missing;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.Together;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Moving to MySQL, backup and restore. It is slow, so it runs by name: see docs/developing/testing.md. */
class BackupCheck {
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

    /** Runs the manual's own command line. */
    private static void asDocumented(String program, Database database, Path folder) {
        String path = Machine.program(program, "mysql-client").orElseGet(() -> {
            Missing.announce(program, "backup and restore are not tested.");
            throw Missing.skip(program);
        });
        String line = Machine.read(Path.of("docs/operating/running.md"))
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
