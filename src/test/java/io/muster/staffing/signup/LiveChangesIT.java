package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveChangesIT extends OverHttp {
    @Test
    void aMovedJobKeepsItsSignUpsTellsTheWorkersAndFlagsNewOverlaps() {
        long morning = employer.job(
                2, "title", "Morning", "startsAt", "2099-06-01T08:00:00+02:00", "endsAt", "2099-06-01T12:00:00+02:00");
        long evening = employer.job(
                2, "title", "Evening", "startsAt", "2099-06-01T17:00:00+02:00", "endsAt", "2099-06-01T21:00:00+02:00");
        Client both = employer.worker();
        Client one = employer.worker();
        both.signUp(morning).expect(201);
        List.of(both, one).forEach(worker -> worker.signUp(evening).expect(201));
        one.patch("/me", Map.of("language", "zh-CN")).expect(200);
        coordinator
                .patch("/jobs/" + evening, Map.of("description", "Bring gloves"))
                .expect(200);

        coordinator
                .patch("/jobs/" + evening, Map.of("startsAt", "2099-06-01T11:00:00+02:00"))
                .expect(200);

        assertThat(employer.roster(evening))
                .extracting(entry -> entry.get("status").asString() + " " + entry.get("overlappingJobId"))
                .containsExactly("PENDING " + morning, "PENDING null");
        assertThat(Smtp.awaitMail(both.email(), 1).text())
                .containsSubsequence("Mon 1 Jun 2099, 11:00", "It was", "17:00", "overlaps", "Morning");
        assertThat(Smtp.awaitMail(one.email(), 1).text())
                .contains("2099年6月1日 周一 11:00")
                .doesNotContain("冲突");
        assertThat(admin.all("/mails?recipient=" + both.email())).hasSize(1);
    }

    @Test
    void manyAreAdmittedOrRejectedAtOnceOrNoneIs() {
        long job = employer.job(4);
        List<Client> workers = employer.workers(4);
        List<Long> ids = workers.stream().map(worker -> worker.signUp(job).id()).toList();
        String bulk = "/jobs/" + job + "/sign-ups/";
        coordinator
                .post(bulk + "reject", Map.of("signUpIds", ids.subList(3, 4), "reason", "Too late"))
                .expect(200);

        assertThat(coordinator
                        .post(bulk + "admit", Map.of("signUpIds", ids))
                        .expect(409, "illegal-transition")
                        .number("signUpId"))
                .isEqualTo(ids.get(3));
        long foreign =
                employer.worker().signUp(Employer.on(Cluster.first()).job(1)).id();
        coordinator
                .post(bulk + "admit", Map.of("signUpIds", List.of(ids.get(0), foreign)))
                .expectInvalid("signUpIds");
        coordinator.post(bulk + "admit", "{\"signUpIds\": [null]}").expectInvalid("signUpIds");
        assertThat(employer.statusOf(ids.get(0))).isEqualTo("PENDING");

        Together.times(
                3,
                i -> coordinator
                        .post(bulk + "admit", Map.of("signUpIds", ids.subList(0, 3)))
                        .expect(200));

        assertThat(ids.stream().map(employer::statusOf))
                .containsExactly("ADMITTED", "ADMITTED", "ADMITTED", "REJECTED");
        assertThat(employer.remaining(job)).isOne();
        Smtp.awaitMail(workers.get(0).email(), "You are in");
        assertThat(Smtp.awaitMail(workers.get(3).email(), "No place").text()).contains("Too late");
        assertThat(workers)
                .allSatisfy(worker -> assertThat(admin.all("/mails?recipient=" + worker.email()))
                        .hasSize(1));
    }

    @Test
    void aMessageGoesToThoseWithAPlace() {
        long job = employer.job(1);
        Client seated = employer.worker();
        seated.signUp(job).expect(201);
        employer.worker().joinWaitlist(job).expect(201);
        String messages = "/jobs/" + job + "/messages";
        coordinator
                .post(messages, Map.of("subject", "Gate\r\nBcc: x@example.org", "text", "Hi"))
                .expectInvalid("subject");

        assertThat(coordinator
                        .post(messages, Map.of("subject", "Use gate B", "text", "Gate A is shut.\n\n<b>Bring</b> ID."))
                        .expect(202)
                        .number("recipients"))
                .isOne();
        assertThat(coordinator
                        .post(messages, Map.of("subject", "Hi", "text", "All", "includeWaitlist", true))
                        .number("recipients"))
                .isEqualTo(2);

        assertThat(Smtp.awaitMail(seated.email(), "Use gate B").html())
                .contains("<p>Gate A is shut.</p>", "&lt;b&gt;Bring");
    }

    @Test
    @Alone
    void theHistorySaysWhoChangedWhatAndIsPartOfTheChange() throws Exception {
        Database database = Cluster.database();
        long job = employer.job(1);
        Client worker = employer.worker();
        long signUp = worker.signUp(job).id();
        long waiting = employer.worker().joinWaitlist(job).id();
        coordinator.patch("/jobs/" + job, Map.of("location", "Dock 4")).expect(200);
        try (var failing = database.failInserts("history", "NEW.job_id = " + job)) {
            worker.move(signUp, "cancel").expect(503, "unavailable");
            coordinator.patch("/jobs/" + job, Map.of("location", "Lost")).expect(503, "unavailable");
        }
        coordinator
                .post("/sign-ups/" + signUp + "/reject", Map.of("reason", "No licence"))
                .expect(200);

        List<JsonNode> history = coordinator.all("/jobs/" + job + "/history?limit=2");

        assertThat(history)
                .extracting(entry -> entry.get("action").asString())
                .containsExactly("created", "created", "created", "updated", "rejected", "offered");
        assertThat(history.get(3).get("changes").toString())
                .isEqualTo("{\"location\":{\"from\":null,\"to\":\"Dock 4\"}}");
        assertThat(Stream.of(1, 4, 5).map(i -> history.get(i).get("actorId").toString()))
                .containsExactly("" + worker.accountId(), "" + coordinator.accountId(), "null");
        assertThat(history.get(5).get("signUpId").asLong()).isEqualTo(waiting);
        assertThat(worker.all("/sign-ups/" + signUp + "/history")).containsExactly(history.get(1), history.get(4));
        assertThat(history.get(4).get("reason").asString()).isEqualTo("No licence");
    }
}
