package io.muster.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import io.muster.staffing.allocation.Rush;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Missing;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The default database, and its folder. */
@OwnNodes
@Slow
class EmbeddedDatabaseIT {
    @Test
    void itSyncsBeforeItAnswersComesBackAfterAFullDiskAndIsNotServedAfterAMove() throws Exception {
        try (Node node = new Node("durable").start()) {
            Employer employer = Employer.on(node);

            aSyncLiesBetweenEachChangeAndItsAnswer(node, employer);
            aFullDiskLosesNothingThatWasAcknowledged(node, employer);

            String logoPath = employer.putLogo().expect(200).text("logoPath");
            byte[] served =
                    node.anonymous().get("/" + logoPath).expect(200).response().body();
            assertThat(node.anonymous().get("/push-key").text("key"))
                    .isEqualTo(node.anonymous().get("/push-key").text("key"));

            node.stop();
            Database moved = MySql.require().database("moved_folder");
            node.with(moved.settings()).arguments("--move-to-mysql").runToEnd(0);
            assertThat(node.data().resolve("moved-to-mysql")).exists();
            assertThat(moved.column("SELECT LOWER(HEX(png)) FROM logo"))
                    .containsExactly(HexFormat.of().formatHex(served));
            // As release 2 left it.
            Files.delete(node.data().resolve("moved-to-mysql"));
            node.arguments("--prepare").runToEnd(0);
            assertThat(new Node("forgetful")
                            .with("MUSTER_DATA_DIR", node.data())
                            .refusal())
                    .contains("is in MySQL now", "MUSTER_DB_URL");
        }
    }

    /** The sweep syncs too, ten times a second. That it should fall between a write and its answer thirty times over is no danger. */
    private static void aSyncLiesBetweenEachChangeAndItsAnswer(Node node, Employer employer) throws Exception {
        String strace = Machine.onPath("strace").orElseThrow(() -> Missing.skip("strace"));
        List<Client> workers = employer.workers(15);
        Path trace = node.data().resolve("trace");
        Path said = node.data().resolve("strace");
        Process tracer = Machine.start(
                new ProcessBuilder(
                        strace,
                        "-f",
                        "-y",
                        "-s",
                        "1000000",
                        "-e",
                        "trace=pwrite64,fsync,write,writev",
                        "-o",
                        trace.toString(),
                        "-p",
                        "" + node.pid()),
                said);
        await().until(() -> Machine.read(said).contains("attached") || !tracer.isAlive());
        assertThat(tracer.isAlive()).as(Machine.read(said)).isTrue();
        var marks = new ArrayList<String>();
        for (Client worker : workers) {
            String title = "job-" + UUID.randomUUID();
            String key = "sign-up-" + UUID.randomUUID();
            long job = employer.coordinator()
                    .with("X-Request-Id", title)
                    .post("/jobs", employer.draft(1, "title", title))
                    .expect(201)
                    .id();
            worker.with("X-Request-Id", key)
                    .with("Idempotency-Key", key)
                    .signUp(job)
                    .expect(201);
            marks.addAll(List.of(title, key));
        }
        tracer.destroy();
        tracer.waitFor();

        List<String> calls = Files.readAllLines(trace);
        for (String mark : marks) {
            int written = Iterables.indexOf(
                    calls, call -> call.contains("pwrite64(") && call.contains("muster.mv.db") && call.contains(mark));
            int answered = Iterables.indexOf(calls, call -> call.contains("HTTP/1.1 201") && call.contains(mark));
            assertThat(written).as("the write of %s", mark).isBetween(0, answered);
            List<String> between = calls.subList(written, answered);
            int began = Iterables.indexOf(between, call -> call.contains("fsync(") && call.contains("muster.mv.db"));
            assertThat(began).as("a sync after the write of %s", mark).isPositive();
            assertThat(between.subList(began, between.size()))
                    .as("its end")
                    .anyMatch(call -> call.length() < 500 && call.matches(".*fsync.* = 0"));
        }
    }

    /** A limit on the size of files makes each write fail, as a full disk does. */
    private static void aFullDiskLosesNothingThatWasAcknowledged(Node node, Employer employer) throws Exception {
        Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
        Supplier<Integer> create = () -> {
            Reply reply = employer.coordinator().post("/jobs", employer.draft(1));
            if (reply.status() == 201) {
                acknowledged.add(reply.id());
            }
            return reply.status();
        };

        for (int time = 0; time < 2; time++) {
            var writers = Together.inBackground(() -> Together.times(
                    4,
                    writer -> Stream.generate(create)
                            .dropWhile(status -> status == 201)
                            .findFirst()
                            .orElseThrow()));
            limitFiles(node, "8192");
            assertThat(writers.get()).containsOnly(503);
            await().during(Duration.ofSeconds(5)).atMost(Duration.ofSeconds(30)).until(() -> create.get() == 503);
            limitFiles(node, "unlimited");
            await().during(Duration.ofSeconds(2))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> create.get() == 201 && node.isHealthy());
        }
        Rush.ofThirtyPlaces(employer, node);

        node.kill();
        node.start();
        assertThat(employer.coordinator().all("/jobs?organizationId=" + employer.id()))
                .extracting(job -> job.get("id").asLong())
                .containsAll(acknowledged);
        node.assertPlacesAddUp();
    }

    private static void limitFiles(Node node, String bytes) throws Exception {
        assertThat(new ProcessBuilder("prlimit", "--pid", "" + node.pid(), "--fsize=" + bytes + ":")
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }
}
