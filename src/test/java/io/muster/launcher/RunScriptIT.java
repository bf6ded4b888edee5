package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.people.account.Owner;
import io.muster.staffing.allocation.Rush;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Slow;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code server-config/run} with the packaged WAR, as a newcomer meets it. */
@OwnNodes
@Slow
class RunScriptIT {
    @Test
    void theEmbeddedDatabaseTakesARushAndSurvivesAKill() {
        try (Node node = new Node("embedded").start()) {
            assertThat(node.output())
                    .contains("shown only this once")
                    .endsWith("Muster is ready at http://localhost:" + node.port() + "\n");
            assertThat(node.log()).contains("(H2 " + System.getProperty("h2").replaceFirst("\\.\\d+$", "") + ")");
            Employer employer = Employer.on(node);
            long job = Rush.ofThirtyPlaces(employer, node);
            assertThat(new Node("same-folder")
                            .with("MUSTER_DATA_DIR", node.data())
                            .refusal())
                    .contains("another Muster is using");
            assertThat(new Node("same-folder")
                            .with("MUSTER_DATA_DIR", node.data())
                            .with("PATH", pathWithout("flock"))
                            .refusal())
                    .contains("another Muster is using");

            List<Long> signUps = employer.roster(job).stream()
                    .map(entry -> entry.get("id").asLong())
                    .toList();
            List.of("admit", "check-in", "finish")
                    .forEach(move ->
                            employer.coordinator().move(signUps.get(0), move).expect(200));
            employer.coordinator()
                    .with("Idempotency-Key", "a")
                    .move(signUps.get(1), "cancel")
                    .expect(200);
            employer.worker().with("Idempotency-Key", "a").signUp(job).expect(201);
            List<JsonNode> roster = employer.roster(job);
            assertThat(node.stateOf("sweeps")).isEqualTo("OK");
            node.kill();
            assertThat(node.start().output()).doesNotContain("Password");
            assertThat(employer.roster(job)).hasSize(31).isEqualTo(roster);
            employer.coordinator()
                    .with("Idempotency-Key", "a")
                    .move(signUps.get(1), "cancel")
                    .expect(200);
            aWeekOnTheEmbeddedDatabase(employer);
            slipsOnTheEmbeddedDatabase(node, employer);
            eightClientsCreateAccountsAtOnce(node);
            node.assertPlacesAddUp();
            try (var partner = new FakePartner(node.admin())) {
                node.admin().put("/credentials/pay", partner.login()).expect(201);
                assertThat(node.admin()
                                .get("/credentials/pay/token")
                                .expect(200)
                                .text("accessToken"))
                        .isEqualTo("access-1");
            }
            resetThePasswordWithoutAMailServer(node);
            node.stop();
            assertThat(node.log() + node.output()).doesNotContain("\tat ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "MUSTER_PORT, eighty",
        "MUSTER_PORT, 70000",
        "MUSTER_SERVER, tomcat",
        "MUSTER_DB_URL, postgres://localhost/muster",
        "MUSTER_SECRET_KEY, short",
        "MUSTER_ADMIN_EMAIL, nobody",
        "MUSTER_ADMIN_PASSWORD, short",
        "MUSTER_PUBLIC_URL, httpfoo",
        "MUSTER_DATA_DIR, pom.xml",
        "MUSTER_LOCK, zookeeper",
        "MUSTER_LOCK, redisson",
        "MUSTER_REDIS_URL, localhost:6379",
        "MUSTER_MAIL_FROM, nobody",
        "MUSTER_MAIL_COOLDOWN, 120"
    })
    void aWrongSettingIsNamed(String variable, String value) {
        assertThat(new Node("wrong").with(variable, value).refusal()).contains(variable);
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        var node = new Node("wrong");
        try (var taken = new ServerSocket(node.port(), 1, InetAddress.getLoopbackAddress())) {
            assertThat(node.refusal()).contains("port " + node.port());
        }
    }

    @Test
    void anUnreachableDatabaseIsNamedWithoutItsPassword() {
        String url = "jdbc:mysql://127.0.0.1:" + Machine.freePort() + "/muster";
        assertThat(new Node("wrong")
                        .with("MUSTER_DB_URL", url + "?password=hunter2")
                        .refusal())
                .contains(url)
                .doesNotContain("hunter2");
    }

    /** As a user without a password, which some servers take for a missing one. */
    @Test
    void aDatabaseThatHoldsSomethingElseIsLeftAlone() {
        Database foreign = MySql.require().database("somebody_elses");
        foreign.update("CREATE TABLE invoice (id INT)");
        assertThat(new Node("wrong")
                        .with(new Database(foreign.url(), "root", "").settings())
                        .refusal())
                .contains("neither empty", "somebody_elses");
        assertThat(foreign.column("SHOW TABLES")).containsExactly("invoice");
    }

    /** The lock table and the outbox on the embedded database. */
    private static void resetThePasswordWithoutAMailServer(Node node) {
        Together.times(
                5,
                i -> node.anonymous()
                        .post("/password-resets", Map.of("email", "admin@localhost"))
                        .expect(202));
        String mails = "/mails?state=pending&recipient=admin@localhost";
        await().until(() -> !node.admin().all(mails).isEmpty());
        JsonNode mail = node.admin().all(mails).get(0);
        String token = Smtp.tokenIn(
                node.admin().get("/mails/" + mail.get("id")).expect(200).text("text"));
        assertThat(node.admin().all(mails)).hasSize(1);
        node.anonymous()
                .post("/password-resets/confirm", Map.of("token", token, "password", "a new password"))
                .expect(204);
        node.anonymous().logIn("admin@localhost", "a new password");
    }

    /** The statements of the import, the waitlist, pay, history and the calendar, on H2. */
    private static void aWeekOnTheEmbeddedDatabase(Employer employer) {
        Client coordinator = employer.coordinator();
        String organization = "/organizations/" + employer.id();
        long job = Long.parseLong(coordinator
                .post(
                        organization + "/job-imports?timeZone=UTC",
                        "title,date,start,end,capacity,rate (EUR)\nSorting,2099-01-05,8:00,9:00,1,12")
                .expect(201)
                .text("/jobs/0/id"));
        Client waiting = employer.worker();
        long leaving = employer.worker().signUp(job).id();
        long signUp = waiting.joinWaitlist(job).expect(201).id();
        coordinator.move(leaving, "cancel").expect(200);
        coordinator.patch("/jobs/" + job, Map.of("location", "Dock 4")).expect(200);
        List.of("accept", "admit")
                .forEach(move -> coordinator.move(signUp, move).expect(200));
        coordinator
                .post("/sign-ups/" + signUp + "/check-in", Map.of("at", "2099-01-05T08:00:00Z"))
                .expect(200);
        coordinator
                .post("/sign-ups/" + signUp + "/finish", Map.of("at", "2099-01-05T08:30:00Z"))
                .expect(200);
        assertThat(coordinator.get(organization + "/pay.csv").body()).contains(",30,12.00,EUR,6.00,no");
        String account = "/accounts/" + waiting.accountId();
        assertThat(waiting.get(waiting.post(account + "/calendar").text("url").replaceFirst(".*/api/v1", ""))
                        .body())
                .contains("SUMMARY:Sorting");
        assertThat(waiting.get(account + "/export").body()).contains("offered");
        waiting.post(account + "/anonymise", Map.of("email", waiting.email())).expect(204);
    }

    /** The statements of mending, searching and the worker's own page, on H2. */
    private static void slipsOnTheEmbeddedDatabase(Node node, Employer employer) {
        Client coordinator = employer.coordinator();
        Owner ann = Owner.on(node, "name", "José");
        List<Long> shifts = Stream.of(-10, -6)
                .map(start -> employer.atWork(employer.shift(start, start + 4), ann.id()))
                .toList();
        shifts.forEach(id -> coordinator
                .post("/sign-ups/" + id + "/finish", Map.of("at", Employer.hour(-2)))
                .expect(200));
        assertThat(ann.visitor(node).open("/me").expect(200).body()).contains("12 h 0 min", "being checked");
        coordinator.move(shifts.get(0), "undo").expect(200);
        assertThat(coordinator.get("/sign-ups/" + shifts.get(1)).text("/pay/paidTwice"))
                .isEqualTo("false");

        String job = "/jobs/" + employer.job(1, "startsAt", "2099-03-02T08:00:00Z", "endsAt", "2099-03-02T09:00:00Z");
        assertThat(Stream.of(1, 2)
                        .map(time -> coordinator
                                .post(job + "/repeat", Map.of("until", "2099-03-09", "skipExisting", true))
                                .json()
                                .get("jobs")
                                .size()))
                .containsExactly(1, 0);
        coordinator.delete(job).expect(204);
        Stream.of(node.admin(), coordinator)
                .forEach(client -> client.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                        .expect(204));
        assertThat(ann.visitor(node).open("/admin/members").expect(200).body()).contains("José");
    }

    /** H2 2.2 gives two inserts one id now and then, which takes the 3,000 of {@code -Dlarge} to show in most runs. */
    private static void eightClientsCreateAccountsAtOnce(Node node) {
        Employer employer = Employer.on(node);
        int each = Boolean.getBoolean("large") ? 375 : 40;
        List<Long> ids = Together.times(
                        8,
                        client -> Stream.generate(employer::worker).limit(each).toList())
                .stream()
                .flatMap(List::stream)
                .map(Client::accountId)
                .toList();
        assertThat(Set.copyOf(ids)).hasSize(8 * each);
        node.admin()
                .post("/accounts", Map.of("email", "ADMIN@localhost", "name", "Twin"))
                .expect(409, "email-taken");
    }

    @Test
    void aJavaThatOnlySaysThatThereIsNoneIsNamed() throws IOException {
        Path home = Machine.folder("stub-java");
        Path java = Files.writeString(
                Files.createDirectory(home.resolve("bin")).resolve("java"),
                "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2\nexit 1\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        assertThat(new Node("wrong").with("JAVA_HOME", home).refusal()).contains("does not run", "Unable to locate");
    }

    /** The PATH's programs, but for one. */
    private static Path pathWithout(String program) {
        Path folder = Machine.folder("without-" + program);
        Stream.of(System.getenv("PATH").split(":", -1))
                .flatMap(entry -> Stream.ofNullable(Path.of(entry).toFile().listFiles()))
                .flatMap(Stream::of)
                .filter(file -> !file.getName().equals(program)
                        && Files.notExists(folder.resolve(file.getName()), LinkOption.NOFOLLOW_LINKS))
                .forEach(file -> Machine.unchecked(() -> Files.createSymbolicLink(
                        folder.resolve(file.getName()), file.toPath().toAbsolutePath())));
        return folder;
    }
}
