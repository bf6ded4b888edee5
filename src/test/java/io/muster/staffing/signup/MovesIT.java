package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesIT extends OverHttp {
    private static final List<String> MOVES =
            List.of("cancel", "accept", "admit", "reject", "check-in", "finish", "no-show");

    @ParameterizedTest
    @CsvSource({
        "PENDING,    '',                    cancel admit reject,     0",
        "ADMITTED,   admit,                 cancel check-in no-show, 0",
        "CHECKED_IN, admit check-in,        finish,                  0",
        "FINISHED,   admit check-in finish, '',                      0",
        "NO_SHOW,    admit no-show,         check-in,                1",
        "REJECTED,   reject,                '',                      1",
        "CANCELLED,  cancel,                '',                      1"
    })
    void eachStateAllowsOnlyItsOwnMoves(String state, String path, String allowed, int remaining) {
        Client worker = employer.worker();
        for (String move : MOVES) {
            long job = employer.job(1);
            long signUp = worker.signUp(job).expect(201).id();
            words(path).forEach(step -> coordinator.move(signUp, step).expect(200));
            assertThat(employer.statusOf(signUp)).isEqualTo(state);
            assertThat(employer.remaining(job)).isEqualTo(remaining);

            assertThat(coordinator.move(signUp, move).outcome())
                    .as(move)
                    .isEqualTo(words(allowed).contains(move) ? "200" : "illegal-transition");
        }
    }

    @Test
    void aWorkerCannotAdmitThemselves() {
        Client worker = employer.worker();
        long job = employer.job(1);
        long signUp = worker.signUp(job).id();
        coordinator.patch("/jobs/" + job, Map.of("autoAdmit", true)).expect(200);
        worker.move(signUp, "accept").expect(409, "illegal-transition");
        List.of("admit", "reject", "check-in", "finish", "no-show")
                .forEach(move -> worker.move(signUp, move).expect(403, "forbidden"));
    }

    @Test
    void aRejectedWorkerCannotApplyAgain() {
        Client worker = employer.worker();
        long job = employer.job(1);
        coordinator
                .post("/sign-ups/" + worker.signUp(job).id() + "/reject", Map.of("reason", "No forklift licence"))
                .expect(200);
        worker.signUp(job).expect(409, "already-signed-up");
        assertThat(worker.all("/me/sign-ups"))
                .extracting(signUp -> signUp.get("reason").asString())
                .containsExactly("No forklift licence");
    }

    @Test
    void aLateArrivalNeedsAFreePlaceAndNoOtherJob() {
        Map<String, Object> draft = employer.draft(1, "autoAdmit", true);
        long job = coordinator.post("/jobs", draft).id();
        long sameTime = coordinator.post("/jobs", draft).id();
        Client worker = employer.worker();
        long late = worker.signUp(job).id();
        coordinator.move(late, "no-show").expect(200);

        long standIn = employer.worker().signUp(job).expect(201).id();
        coordinator.move(late, "check-in").expect(409, "job-full");
        coordinator.move(standIn, "cancel").expect(200);

        long elsewhere = worker.signUp(sameTime).expect(201).id();
        coordinator.move(late, "check-in").expect(409, "overlap");
        worker.move(elsewhere, "cancel").expect(200);

        coordinator.move(late, "check-in").expect(200);
        assertThat(employer.remaining(job)).isZero();
    }

    @Test
    void timesCanBeGivenButAShiftCannotEndBeforeItBegan() {
        String signUp = "/sign-ups/"
                + employer.worker().signUp(employer.job(1, "autoAdmit", true)).id();
        coordinator
                .post(signUp + "/check-in", Map.of("at", "2999-01-01T00:00:00Z"))
                .expectInvalid("at");
        // An hour that does not exist in the test server's own zone.
        coordinator
                .post(signUp + "/check-in", Map.of("at", "2031-03-09T02:30:00Z"))
                .expect(200);
        coordinator
                .post(signUp + "/finish", Map.of("at", "2031-03-09T02:29:00Z"))
                .expectInvalid("at");
        coordinator
                .post(signUp + "/finish", Map.of("at", "2031-03-09T12:00:00+01:00"))
                .expect(200);

        Reply stored = coordinator.get(signUp);
        assertThat(stored.text("checkedInAt")).isEqualTo("2031-03-09T02:30:00Z");
        assertThat(stored.text("finishedAt")).isEqualTo("2031-03-09T11:00:00Z");
    }

    @Test
    void aCoordinatorMayNameOnlyWorkersWhoCameToTheOrganization() {
        Client worker = employer.worker();
        String signUps = "/jobs/" + employer.job(2) + "/sign-ups";
        Map<String, Long> named = Map.of("workerId", worker.accountId());
        coordinator.post(signUps, named).expect(403, "forbidden");
        admin.post(signUps, Map.of("workerId", Long.MAX_VALUE)).expect(404, "not-found");

        worker.signUp(employer.job(1)).expect(201);

        assertThat(coordinator.post(signUps, named).expect(201).number("workerId"))
                .isEqualTo(worker.accountId());
        assertThat(coordinator.all(signUps))
                .extracting(entry -> entry.get("workerEmail").asString())
                .containsExactly(worker.get("/me").text("email"));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}
