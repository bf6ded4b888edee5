package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Taking a step back. */
class UndoIT extends OverHttp {
    @Test
    void everyStepOfAShiftIsTakenBackInTurnWithHistoryAndWebhooks() {
        try (var partner = new FakePartner(admin)) {
            long webhook = partner.subscribeTo(employer, "events", List.of("sign-up.undone"));
            long signUp = employer.worker().signUp(employer.job(1)).id();
            Stream.of("admit", "no-show", "check-in", "finish")
                    .forEach(move -> coordinator.move(signUp, move).expect(200));

            Reply atWork = coordinator
                    .post("/sign-ups/" + signUp + "/undo", Map.of("reason", "Wrong row"))
                    .expect(200);
            assertThat(atWork.texts("status", "reason")).containsExactly("CHECKED_IN", "Wrong row");
            assertThat(atWork.body())
                    .contains("\"finishedAt\":null", "\"pay\":null")
                    .doesNotContain("\"checkedInAt\":null");
            assertThat(undo(signUp).body()).contains("ADMITTED", "\"checkedInAt\":null");
            assertThat(undo(signUp).text("status")).isEqualTo("PENDING");
            undo(signUp).expect(409, "illegal-transition");

            assertThat(coordinator.all("/sign-ups/" + signUp + "/history"))
                    .filteredOn(entry -> entry.get("action").asString().equals("undone"))
                    .extracting(entry -> entry.at("/changes/status/to").asString())
                    .containsExactly("CHECKED_IN", "ADMITTED", "PENDING");
            await().until(() -> partner.requestsTo("/hook").size() == 3);
            admin.delete("/webhooks/" + webhook).expect(204);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "reject, PENDING, Your sign-up stands",
        "cancel, PENDING, Your sign-up stands",
        "admit cancel, ADMITTED, You are in",
        "admit no-show, ADMITTED, No longer marked"
    })
    void aLostPlaceComesBackOnlyWhileItIsFreeAndTheWorkerIs(String moves, String restored, String mail) {
        Map<String, Object> draft = employer.draft(1);
        long job = coordinator.post("/jobs", draft).id();
        Client worker = employer.worker();
        long signUp = worker.signUp(job).id();
        Stream.of(moves.split(" "))
                .forEach(move -> coordinator.move(signUp, move).expect(200));

        long rival = employer.worker().signUp(job).expect(201).id();
        undo(signUp).expect(409, "job-full");
        coordinator.move(rival, "cancel").expect(200);
        long elsewhere =
                worker.signUp(coordinator.post("/jobs", draft).id()).expect(201).id();
        undo(signUp).expect(409, "overlap");
        worker.move(elsewhere, "cancel").expect(200);

        assertThat(undo(signUp).text("status")).isEqualTo(restored);
        assertThat(employer.remaining(job)).isZero();
        Smtp.awaitMail(worker.email(), mail);
    }

    @Test
    void aWorkerWhoWasTakenOffTheWaitlistGetsTheirPositionBack() {
        long job = employer.job(0);
        Client first = employer.worker();
        long signUp = first.joinWaitlist(job).id();
        employer.worker().joinWaitlist(job).expect(201);
        coordinator.move(signUp, "cancel").expect(200);
        long again = first.joinWaitlist(job).id();
        undo(signUp).expect(409, "already-signed-up");
        first.move(again, "cancel").expect(200);

        undo(signUp).expect(200);

        assertThat(first.get("/sign-ups/" + signUp).texts("status", "position")).containsExactly("WAITLISTED", "1");
        coordinator.patch("/jobs/" + job, Map.of("capacity", 1)).expect(200);
        coordinator.move(signUp, "accept").expect(200);
        assertThat(undo(signUp).text("status")).isEqualTo("OFFERED");
    }

    @Test
    void undosThatRaceForOnePlaceOrArriveTwiceHaveOneWinner() {
        long job = employer.job(1, "autoAdmit", true);
        List<Long> cancelled = employer.workers(4).stream()
                .map(worker -> worker.move(worker.signUp(job).id(), "cancel").id())
                .toList();
        List<Client> nodes = List.of(coordinator, coordinator.on(Cluster.second()));
        List<Reply> undos = Together.times(4, i -> nodes.get(i % 2).move(cancelled.get(i), "undo"));
        assertThat(Reply.tally(undos)).isEqualTo(Map.of("200", 1L, "job-full", 3L));

        long winner = undos.stream()
                .filter(reply -> reply.status() == 200)
                .findAny()
                .orElseThrow()
                .id();
        Stream.of("check-in", "finish")
                .forEach(move -> coordinator.move(winner, move).expect(200));
        assertThat(Reply.tally(Together.times(
                        4,
                        i -> nodes.get(i % 2)
                                .post("/sign-ups/" + winner + "/undo", Map.of("expectedStatus", "FINISHED")))))
                .isEqualTo(Map.of("200", 1L, "illegal-transition", 3L));
    }

    @Test
    void nothingComesBackOnACancelledJobOrForAnErasedWorker() {
        long job = employer.job(2);
        Client leaving = employer.worker();
        long erased = leaving.signUp(job).id();
        long other = employer.worker().signUp(job).id();
        leaving.post("/accounts/" + leaving.accountId() + "/anonymise", Map.of("email", leaving.email()))
                .expect(204);
        undo(erased).expect(404, "not-found");
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        undo(other).expect(409, "not-open");
    }

    private Reply undo(long signUp) {
        return coordinator.move(signUp, "undo");
    }

    @Test
    @Alone
    void anUndoThatMeetsAnErasurePutsNobodyBackInLine() throws Exception {
        Client worker = employer.worker();
        String email = worker.email();
        long signUp = worker.joinWaitlist(employer.job(0)).expect(201).id();
        worker.move(signUp, "cancel").expect(200);

        try (var slow = Cluster.database().slow("DELETE", "access_token", 1)) {
            var erasure = Together.inBackground(
                    () -> admin.post("/accounts/" + worker.accountId() + "/anonymise", Map.of("email", email)));
            await().pollInterval(Duration.ofMillis(20))
                    .until(() -> Cluster.database()
                                    .number(
                                            "SELECT COUNT(*) FROM information_schema.processlist WHERE state = 'User sleep'")
                            > 0);

            undo(signUp).expect(404);
            assertThat(erasure.get().status()).isLessThan(300);
        }
        assertThat(employer.statusOf(signUp)).isEqualTo("CANCELLED");
    }
}
