package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What is over is over, and deadlines belong to their job. */
class PassingTimeIT extends OverHttp {
    @Test
    void aShiftThatIsOverTakesNoSignUpAndNoCancellationFromAWorker() {
        long job = employer.shift(-9, -1, "closesAt", Employer.hour(100));
        Client worker = employer.worker();
        worker.signUp(job).expect(409, "not-open");
        assertThat(anonymous.get("/jobs/" + job).text("status")).isEqualTo("CLOSED");
        assertThat(anonymous.all("/jobs?available=true&organizationId=" + employer.id()))
                .isEmpty();
        coordinator.post("/jobs/" + job + "/reopen").expect(409, "past-closing");

        long signUp = employer.walkIn(job, worker.accountId());

        worker.move(signUp, "cancel").expect(409, "shift-over");
        coordinator.move(signUp, "no-show").expect(200);
    }

    @Test
    void deadlinesMoveWithTheirJobUnlessTheyAreGiven() {
        String job = "/jobs/" + employer.shift(100, 104, "opensAt", Employer.hour(50), "closesAt", Employer.hour(98));
        BiFunction<Integer, Map<String, Object>, List<Instant>> move = (start, more) -> {
            var changes = new HashMap<>(more);
            changes.putAll(Map.of("startsAt", Employer.hour(start), "endsAt", Employer.hour(start + 4)));
            return coordinator.patch(job, changes).expect(200).texts("opensAt", "closesAt").stream()
                    .map(Instant::parse)
                    .toList();
        };
        assertThat(move.apply(200, Map.of())).containsExactly(Employer.hour(150), Employer.hour(198));
        assertThat(move.apply(-10, Map.of())).containsExactly(Employer.hour(-60), Employer.hour(-12));
        assertThat(move.apply(100, Map.of()))
                .as("sign-up has opened, and stays open")
                .containsExactly(Employer.hour(-60), Employer.hour(98));
        assertThat(move.apply(120, Map.of("closesAt", Employer.hour(98)))).endsWith(Employer.hour(98));
    }

    @Test
    void aWalkInNeedsNoReopeningButAPlaceAndAFreeWorker() {
        long job = employer.shift(-1, 7, "capacity", 1);
        Client known = employer.worker();
        known.signUp(employer.job(1)).expect(201);
        Function<Client, Reply> walkIn = worker ->
                coordinator.post("/jobs/" + job + "/sign-ups", Map.of("workerId", worker.accountId(), "walkIn", true));
        walkIn.apply(employer.worker()).expect(403, "forbidden");
        long clash = employer.walkIn(employer.shift(0, 1), known.accountId());
        walkIn.apply(known).expect(409, "overlap");
        coordinator.move(clash, "cancel").expect(200);

        assertThat(walkIn.apply(known).expect(201).text("status")).isEqualTo("ADMITTED");

        walkIn.apply(known).expect(409, "already-signed-up");
        walkIn.apply(coordinator).expect(409, "job-full");
        assertThat(anonymous.get("/jobs/" + job).text("status")).isEqualTo("CLOSED");
    }

    @Test
    void aWorkerCanLeaveAJobOfFiveYears() {
        long endless = employer.shift(-1, 5 * 365 * 24);
        Client worker = employer.worker();
        long signUp = employer.atWork(endless, worker.accountId());
        long elsewhere = Employer.on(Cluster.first()).shift(48, 52);
        worker.signUp(elsewhere).expect(409, "overlap");
        assertThat(anonymous.get("//jobs/" + endless).body())
                .doesNotContain("(+")
                .containsPattern("–\\d+ \\w+ 20\\d\\d \\d\\d:\\d\\d<");

        assertThat(worker.move(signUp, "leave").expect(200).texts("status", "/pay/needsReview"))
                .containsExactly("FINISHED", "true");

        worker.signUp(elsewhere).expect(201);
        coordinator.move(signUp, "undo").expect(409, "overlap");
    }

    @Test
    void repeatingAgainMakesOnlyTheNewDaysHoweverTheCopiesWereEdited() {
        String repeat = "/jobs/" + employer.job(1, "startsAt", "2099-03-02T08:00:00Z", "endsAt", "2099-03-02T16:00:00Z")
                + "/repeat";
        String copy = coordinator
                .post(repeat, Map.of("until", "2099-03-16"))
                .expect(201)
                .text("/jobs/0/id");
        coordinator.patch("/jobs/" + copy, Map.of("title", "Renamed")).expect(200);
        employer.job(9, "startsAt", "2099-03-23T08:00:00Z", "endsAt", "2099-03-23T16:00:00Z");

        Reply dry = coordinator
                .post(repeat, Map.of("until", "2099-03-30", "skipExisting", true, "dryRun", true))
                .expect(200);
        assertThat(dry.texts("/jobs/0/id", "/jobs/0/date", "/skipped/0", "/skipped/2"))
                .containsExactly("0", "2099-03-30", "2099-03-09", "2099-03-23");
        Together.times(
                3,
                i -> coordinator
                        .post(repeat, Map.of("until", "2099-03-30", "skipExisting", true))
                        .expect(201));

        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).hasSize(5);
    }

    @Test
    void onlyAJobThatNobodyEverSignedUpForIsDeleted() {
        long mistake = employer.job(1);
        long used = employer.job(1);
        coordinator.move(employer.worker().signUp(used).id(), "cancel").expect(200);
        anonymous.get("/jobs/" + mistake).expect(200);

        coordinator.delete("/jobs/" + mistake).expect(204);

        anonymous.get("/jobs/" + mistake).expect(404, "not-found");
        employer.worker().signUp(mistake).expect(404, "not-found");
        coordinator.delete("/jobs/" + used).expect(409, "job-in-use");
    }
}
