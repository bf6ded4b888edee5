package io.muster.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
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

    private String newFeed() {
        return worker.post(account + "/calendar")
                .expect(201)
                .text("url")
                .replace("https://shifts.example.org/api/v1", "");
    }
}
