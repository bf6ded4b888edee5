package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.money.payrun.Agency;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.upkeep.BackupFile;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Nightly;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.SettableClock;
import io.muster.testing.Together;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Backing up in a rush and restoring, on the embedded database, and again after the move to MySQL. */
@OwnNodes
@Nightly
class BackupIT {
    private static final Map<String, String> PAYOUT = Map.of("holder", "Müller", "iban", "DE89370400440532013000");

    private final Path folder = Machine.folder("backups");

    @Test
    void aBackupFromARushRestoresWithPlacesAndPayAddingUp() throws Exception {
        try (Node node = new Node("backup").withTests().start()) {
            Employer harbour = Employer.on(node);
            List<Client> workers = harbour.members(12);
            Client ann = workers.get(0);
            String payout = harbour.pathOf(ann.accountId()) + "/payout";
            ann.put(payout, PAYOUT).expect(200);
            long job = harbour.job(
                    1, "title", "装卸 Müller 🚚", "hourlyRate", "18.1234", "currency", "EUR", "autoAdmit", true);
            long place =
                    ann.with("Idempotency-Key", "kept").signUp(job).expect(201).id();
            // With the code for the door and a mail's text, which rest on the installation's id and its key.
            Supplier<List<String>> kept = () -> Stream.of(
                            "/jobs/" + job,
                            "/jobs/" + job + "/history",
                            "/sign-ups/" + place + "/ticket",
                            "/mails/1",
                            payout)
                    .map(path -> node.admin().get(path).expect(200).body())
                    .toList();
            List<String> before = kept.get();
            takesOneEachNightAndKeepsSeven(node);

            Employer closing = Employer.on(node);
            closing.coordinator().post(closing.path() + "/close").expect(200);
            node.runInside(() -> Inside.bean(Transactions.class)
                    .run(() -> Inside.bean(Sql.class)
                            .update("UPDATE retention SET closes_at = '2020-01-01', due_at = '2999-01-01'")));
            Path embedded = backUpInARush(node, harbour, workers, 0);
            long lost = harbour.job(1);
            assertThat(node.task(1, "--restore", embedded)).contains("Stop it first");
            assertThat(node.task(1, "--move-to-mysql")).contains("another Muster is using");
            node.kill();
            refusesWhatIsNotWhole(node, embedded);
            Files.delete(node.data().resolve("secret.key"));
            assertThat(node.task(0, "--restore", embedded)).contains("Restored", "before-restore");
            node.start();
            assertThat(kept.get()).isEqualTo(before);
            assertAddsUp(node, harbour);
            node.admin().get("/jobs/" + lost).expect(404);
            assertThat(Instant.parse(
                            node.admin().get(closing.path() + "/retention").text("closesAt")))
                    .isAfter(Instant.now().plus(Duration.ofDays(6)));
            assertThat(harbour.job(1)).isGreaterThan(lost);

            node.kill();
            String key = Files.readString(node.data().resolve("secret.key")).strip();
            node.with(MySql.require().ownedDatabase("moved").settings()).with("MUSTER_SECRET_KEY", key);
            assertThat(node.task(0, "--move-to-mysql")).contains("Moved ");
            assertThat(node.task(1, "--move-to-mysql")).contains("Nothing was moved", "already holds");
            assertThat(node.start().output()).doesNotContain("Password");
            assertThat(kept.get()).isEqualTo(before);
            assertThat(ann.with("Idempotency-Key", "kept")
                            .signUp(job)
                            .expect(201)
                            .id())
                    .isEqualTo(place);

            Path mySql = backUpInARush(node, harbour, workers, 1000);
            node.kill();
            assertThat(node.task(1, "--restore", mySql)).contains("already holds");
            node.with(MySql.require().ownedDatabase("restored").settings());
            assertThat(node.with("MUSTER_SECRET_KEY", "A".repeat(43)).task(1, "--restore", mySql))
                    .contains("Nothing was restored", "sealed with the secret key");
            node.with("MUSTER_SECRET_KEY", key).task(0, "--restore", mySql);
            node.start();
            assertThat(kept.get()).isEqualTo(before);
            assertAddsUp(node, harbour);
        }
    }

    /** Sign-ups and pay runs go on from before it begins until after it has ended. */
    private Path backUpInARush(Node node, Employer harbour, List<Client> workers, int firstDay) {
        var over = new AtomicBoolean();
        var paid = new AtomicInteger();
        var rush = Together.inBackground(() -> Together.both(
                () -> {
                    while (!over.get()) {
                        long job = harbour.job(5);
                        assertThat(Reply.tally(Together.times(
                                        workers.size(), i -> workers.get(i).signUp(job))))
                                .containsEntry("201", 5L);
                    }
                    return true;
                },
                () -> {
                    var agency = new Agency(harbour);
                    while (!over.get()) {
                        int day = firstDay + paid.get() + 1;
                        agency.worked(workers.get(0), day, "shiftRate", "100");
                        agency.close(agency.run(day, day).expect(201).id(), "paid")
                                .expect(200);
                        paid.incrementAndGet();
                    }
                    return true;
                }));
        await().atMost(Duration.ofMinutes(1)).until(() -> paid.get() > 2);
        Path file = folder.resolve(firstDay + ".zip");
        try {
            assertThat(node.task(0, "--backup", file)).contains("Backed up");
        } finally {
            over.set(true);
        }
        rush.join();
        assertThat(node.task(1, "--backup", file)).contains("exists already");
        return file;
    }

    private void refusesWhatIsNotWhole(Node node, Path backup) throws IOException {
        byte[] database = Files.readAllBytes(node.data().resolve("muster.mv.db"));
        byte[] whole = Files.readAllBytes(backup);
        byte[] flipped = whole.clone();
        IntStream.range(0, 200).forEach(i -> flipped[whole.length / 3 + i] ^= 1);
        for (byte[] bytes : List.of(Arrays.copyOf(whole, whole.length / 2), flipped)) {
            assertThat(node.task(1, "--restore", Files.write(folder.resolve("damaged.zip"), bytes)))
                    .contains("Nothing was restored", "damaged");
        }
        assertThat(node.data().resolve("muster.mv.db")).hasBinaryContent(database);
    }

    private static void takesOneEachNightAndKeepsSeven(Node node) throws Exception {
        Path nightly = Files.createDirectories(node.data().resolve("backups"));
        for (int day = 1; day <= 7; day++) {
            Files.createFile(nightly.resolve("muster-2020-01-0" + day + ".zip"));
        }
        try (var later = SettableClock.ahead(Duration.ofHours(1), node)) {
            await().atMost(Duration.ofMinutes(1)).until(() -> !Files.exists(nightly.resolve("muster-2020-01-01.zip")));
        }
        try (Stream<Path> files = Files.list(nightly)) {
            assertThat(files.sorted().toList())
                    .hasSize(7)
                    .last()
                    .satisfies(newest ->
                            assertThat(new BackupFile(newest).check().rows()).containsEntry("payout_details", 1L));
        }
    }

    private static void assertAddsUp(Node node, Employer harbour) {
        assertThat(harbour.coordinator().all(harbour.path() + "/pay-runs")).hasSizeGreaterThan(2);
        Stream.of("places", "pay")
                .forEach(check -> assertThat(node.admin()
                                .get("/" + check + "-check?all=true")
                                .expect(200)
                                .json()
                                .get("violations"))
                        .isEmpty());
    }
}
