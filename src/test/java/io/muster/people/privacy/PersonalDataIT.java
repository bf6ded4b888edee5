package io.muster.people.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.partner.FakePartner;
import io.muster.people.account.Owner;
import io.muster.platform.Transactions;
import io.muster.platform.text.Language;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PersonalDataIT extends OverHttp {
    private Client worker;
    private String account;

    @BeforeEach
    void meetTheWorker() {
        worker = employer.worker();
        account = "/accounts/" + worker.accountId();
    }

    @Test
    void theCalendarFollowsEditsAndCancellationsUntilItIsRevoked() {
        long job = employer.job(
                1,
                "title",
                "Gate; north, 夜班",
                "description",
                "One\r\nEND:VEVENT",
                "timeZone",
                "Europe/London",
                "startsAt",
                "2099-07-18T07:30:00+01:00",
                "endsAt",
                "2099-07-18T15:00:00+01:00");
        long signUp = worker.signUp(job).id();
        employer.worker().signUp(employer.job(1)).expect(201);
        String feed = newFeed();

        Reply first = anonymous.get(feed).expect(200);
        assertThat(first.header("Content-Type")).startsWith("text/calendar");
        assertThat(first.body().lines())
                .contains("DTSTART:20990718T063000Z", "STATUS:TENTATIVE", "SEQUENCE:2", "SUMMARY:Gate\\; north\\, 夜班")
                .containsOnlyOnce("END:VEVENT");
        String uid = first.body()
                .lines()
                .filter(line -> line.startsWith("UID:"))
                .findFirst()
                .orElseThrow();

        coordinator.move(signUp, "admit").expect(200);
        coordinator
                .patch("/jobs/" + job, Map.of("startsAt", "2099-07-18T09:00:00+01:00"))
                .expect(200);
        assertThat(anonymous.get(feed).body().lines())
                .contains(uid, "DTSTART:20990718T080000Z", "STATUS:CONFIRMED", "SEQUENCE:4");
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        assertThat(anonymous.get(feed).body().lines()).contains(uid, "STATUS:CANCELLED");

        String next = newFeed();
        anonymous.get(feed).expect(404, "not-found");
        worker.delete(account + "/calendar").expect(204);
        anonymous.get(next).expect(404, "not-found");
    }

    @Test
    void aWorkerTakesTheirDataAndLeavesOnlyHoursBehind() {
        Database database = Cluster.database();
        String name = "Zoë " + UUID.randomUUID();
        String email = worker.patch("/me", Map.of("name", name)).text("email");
        long worked = employer.job(1, "autoAdmit", true);
        long signUp = worker.signUp(worked).id();
        coordinator.move(signUp, "check-in").expect(200);
        coordinator
                .post("/sign-ups/" + signUp + "/finish", Map.of("reason", name + " left early"))
                .expect(200);
        long future = employer.job(1);
        worker.signUp(future).expect(201);
        long waiting = employer.worker().joinWaitlist(future).id();
        String feed = newFeed();
        assertThat(Stream.of(
                                "/account/email",
                                "/shifts/0/job/title",
                                "/shifts/0/history/2/action",
                                "/shifts/1/signUp/status")
                        .map(worker.get(account + "/export")::text))
                .containsExactly(email, "Packing", "finished", "PENDING");

        worker.post(account + "/anonymise", Map.of("email", "somebody@example.org"))
                .expectInvalid("email");
        admin.post("/accounts/" + admin.accountId() + "/anonymise", Map.of("email", admin.email()))
                .expect(409, "is-administrator");
        worker.post(account + "/anonymise", Map.of("email", email)).expect(204);

        worker.get("/me").expect(401, "unauthorized");
        anonymous.get(feed).expect(404, "not-found");
        assertThat(Stream.of(signUp, waiting).map(employer::statusOf)).containsExactly("FINISHED", "OFFERED");
        assertThat(admin.get(account + "/export").body()
                        + employer.roster(worked)
                        + coordinator.all("/jobs/" + worked + "/history"))
                .contains("paidMinutes")
                .doesNotContain(name, email);
        assertThat(database.number("SELECT COUNT(*) FROM outbox WHERE recipient = ?", email))
                .isZero();
        admin.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", worker.accountId()))
                .expect(404, "not-found");
        admin.post("/accounts", Map.of("email", email, "name", "Back again")).expect(201);
    }

    @Test
    void anErasedPersonIsInNoTableAndGetsNothingBack() {
        Database database = Cluster.database();
        String name = "Zoë " + UUID.randomUUID();
        String email = worker.patch("/me", Map.of("name", name)).text("email");
        try (var partner = new FakePartner(admin)) {
            long webhook = partner.subscribeTo(employer);
            long job = employer.job(1, "autoAdmit", true);
            long signUp = worker.signUp(job).id();
            Map<String, String> scan =
                    Map.of("code", worker.get("/sign-ups/" + signUp + "/ticket").text("code"));
            Stream.of("first", "again")
                    .forEach(key -> assertThat(coordinator
                                    .with("Idempotency-Key", key)
                                    .post("/jobs/" + job + "/check-ins", scan)
                                    .body())
                            .contains(name));
            coordinator
                    .post("/sign-ups/" + signUp + "/finish", Map.of("reason", name + " left"))
                    .expect(200);
            Cluster.first()
                    .runInside(() -> Inside.bean(Transactions.class)
                            .run(() -> Inside.bean(Mails.class)
                                    .queue(
                                            new Recipient(email.toUpperCase(Locale.ROOT), name, Language.ENGLISH),
                                            "already-registered",
                                            "/",
                                            Map.of(),
                                            "")));
            coordinator
                    .patch("/organizations/" + employer.id(), Map.of("replyTo", email))
                    .expect(200);
            // As release 1 stored it.
            database.update(
                    "UPDATE outbox SET account_id = NULL WHERE account_id = ? AND subject = 'sign-up.created'",
                    worker.accountId());

            worker.post(account + "/anonymise", Map.of("email", email)).expect(204);

            assertThat(admin.all("/deliveries?webhookId=" + webhook))
                    .hasSize(4)
                    .allSatisfy(delivery -> assertThat(admin.get("/deliveries/" + delivery.get("id"))
                                    .text("payload"))
                            .doesNotContain(name, email));
            admin.delete("/webhooks/" + webhook).expect(204);
        }
        assertThat(database.columnsWith(name.substring(4) + "|" + email)).isEmpty();
        assertThat(List.of(
                        admin.post(account + "/tokens", Map.of("name", "back")),
                        admin.put("/administrators/" + worker.accountId()),
                        admin.put("/organizations/" + employer.id() + "/coordinators/" + worker.accountId()),
                        admin.patch(account, Map.of("disabled", false)),
                        admin.post(account + "/calendar")))
                .allSatisfy(reply -> reply.expect(409, "account-erased"));
    }

    @Test
    void oneEmployerLearnsNothingOfAnothersJob() {
        Employer other = Employer.on(Cluster.first());
        long theirs = other.shift(50, 54);
        worker.signUp(theirs).expect(201);
        long moved = employer.shift(60, 64);
        long signUp = worker.signUp(moved).id();

        Reply refused = coordinator
                .post("/jobs/" + employer.shift(50, 51) + "/sign-ups", Map.of("workerId", worker.accountId()))
                .expect(409, "overlap");
        coordinator
                .patch("/jobs/" + moved, Map.of("startsAt", Employer.hour(52)))
                .expect(200);

        assertThat(refused.body()).doesNotContain("overlappingJobId", "job " + theirs);
        assertThat(coordinator.get("/sign-ups/" + signUp).body())
                .contains("\"overlaps\":true", "\"overlappingJobId\":null");
        assertThat(coordinator.get("/jobs/" + moved + "/roster.csv").body()).endsWith(",,,yes,\r\n");
        assertThat(worker.get("/sign-ups/" + signUp).number("overlappingJobId")).isEqualTo(theirs);
        assertThat(other.coordinator()
                        .post(
                                "/jobs/" + theirs + "/check-ins",
                                Map.of(
                                        "code",
                                        worker.get("/sign-ups/" + signUp + "/ticket")
                                                .text("code")))
                        .expect(409, "wrong-job")
                        .body())
                .doesNotContain("worker");
    }

    @Test
    void appointingAStrangerByTheirIdTellsACoordinatorNothingAboutThem() {
        Employer other = Employer.on(Cluster.first());
        Owner boss = Owner.on(Cluster.first());
        String coordinators = "/organizations/" + other.id() + "/coordinators/";
        admin.put(coordinators + boss.id()).expect(204);

        other.coordinator().put(coordinators + worker.accountId()).expect(204);

        assertThat(boss.visitor(Cluster.first()).open("/admin/members").body())
                .contains(other.coordinator().email())
                .doesNotContain(worker.email());
        other.walkIn(other.shift(50, 54), boss.id());
        assertThat(Smtp.awaitMail(boss.email(), "You are in").replyTo())
                .isEqualTo(other.coordinator().email());
    }

    @Test
    void noLineOfTheCalendarPasses75Octets() {
        String title = "夜班分拣🚚".repeat(20);
        worker.signUp(employer.job(1, "title", title)).expect(201);
        String feed = anonymous.get(newFeed()).body();
        assertThat(feed.lines()).allMatch(line -> line.getBytes(UTF_8).length <= 75);
        assertThat(feed.replace("\r\n ", "")).contains("SUMMARY:" + title);
    }

    private String newFeed() {
        return worker.post(account + "/calendar")
                .expect(201)
                .text("url")
                .replace("https://shifts.example.org/api/v1", "");
    }
}
