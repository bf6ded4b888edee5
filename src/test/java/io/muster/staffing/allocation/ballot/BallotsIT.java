package io.muster.staffing.allocation.ballot;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BallotsIT extends OverHttp {
    @Test
    void entriesWaitWithoutAPositionAndAnybodyCanWorkOutTheDraw() {
        var ballot = Ballot.of(employer, 3);
        long job = ballot.jobId();
        List<Client> workers = employer.workers(12);
        String hash = anonymous.get("/jobs/" + job).text("seedHash");
        assertThat(Together.times(
                        12,
                        i -> workers.get(i)
                                .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                                .signUp(job)
                                .expect(201)
                                .json()))
                .allMatch(entry -> entry.get("status").asString().equals("WAITLISTED")
                        && entry.get("position").isNull());
        Client fickle = workers.get(0);
        fickle.move(fickle.all("/me/sign-ups").get(0).get("id").asLong(), "cancel")
                .expect(200);
        fickle.signUp(job).expect(201);
        coordinator
                .patch("/jobs/" + job, "{\"drawAt\": \"2020-01-01T00:00:00Z\"}")
                .expectInvalid("drawAt");
        String seed = Cluster.database()
                .column("SELECT seed FROM job WHERE id = ?", job)
                .get(0);
        assertThat(List.of(
                        coordinator.get("/jobs/" + job),
                        coordinator.get("/jobs/" + job + "/history"),
                        anonymous.get("//ballot?id=" + job)))
                .noneMatch(reply -> reply.expect(200).body().contains(seed));
        assertThat(employer.remaining(job)).isEqualTo(3);

        ballot.drawSoon()
                .assertDrawnFairly(workers.stream().map(Client::accountId).toList(), 3);
        assertThat(anonymous.get("/jobs/" + job).texts("seedHash", "seed")).containsExactly(hash, seed);
        List<Client> order = ballot
                .orderOf(workers.stream().map(Client::accountId).toList())
                .stream()
                .map(id -> workers.stream()
                        .filter(worker -> worker.accountId() == id)
                        .findAny()
                        .orElseThrow())
                .toList();
        assertThat(order.get(0).get("/me/notices").text("/items/0/subject")).startsWith("You have a place");
        assertThat(order.get(4).get("/me/notices").text("/items/0/subject")).startsWith("Not drawn, number 2 in line");
        assertThat(employer.worker().joinWaitlist(job).number("position")).isEqualTo(10);
        employer.worker().signUp(job).expect(409, "job-full");
        coordinator.patch("/jobs/" + job, Map.of("capacity", 4)).expect(200);
        assertThat(order.get(3).get("/me/notices").text("/items/0/kind")).isEqualTo("offer");
        coordinator.patch("/jobs/" + job, Map.of("drawAt", Employer.hour(30))).expect(409, "already-drawn");
    }

    @Test
    void onlyCoordinatorsSeeWhoEnteredAndEachEntrantFindsTheTicketThatTheyWereShown() {
        var ballot = Ballot.of(employer, 1);
        String path = "/jobs/" + ballot.jobId() + "/ballot";
        List<Client> three = employer.workers(3);
        String ticket = three.get(0).get(path + "/ticket").expect(200).text("ticket");
        three.forEach(worker -> worker.signUp(ballot.jobId()).expect(201));
        ballot.drawSoon().awaitDraw();

        assertThat(anonymous.all(path))
                .hasSize(3)
                .allMatch(entry -> entry.get("workerId").isNull());
        assertThat(three.get(0).all(path))
                .filteredOn(entry -> !entry.get("workerId").isNull())
                .extracting(entry -> entry.get("ticket").asString())
                .containsExactly(ticket);
        assertThat(anonymous.get("//ballot?id=" + ballot.jobId()).body())
                .contains(ticket)
                .doesNotContain("</code> #");
        assertThat(three.get(0)
                        .get("/jobs/" + Ballot.of(employer, 1).jobId() + "/ballot/ticket")
                        .text("ticket"))
                .isNotEqualTo(ticket);
    }

    @Test
    @Alone
    void aWorkerInTwoOverlappingBallotsWinsAtMostOne() throws Exception {
        Cluster.second();
        Object[] times = {"startsAt", "2099-05-01T08:00:00Z", "endsAt", "2099-05-01T16:00:00Z"};
        List<Ballot> ballots = List.of(Ballot.of(employer, 4, times), Ballot.of(employer, 4, times));
        List<Client> workers = employer.workers(5);
        workers.forEach(worker ->
                ballots.forEach(ballot -> worker.signUp(ballot.jobId()).expect(201)));
        // While one node draws the first, the other gives up on its lock and draws the second.
        try (AutoCloseable slow =
                Cluster.database().before("INSERT", "ballot_entry", "NEW.turn = 1", "SET @slept = SLEEP(4)")) {
            ballots.forEach(Ballot::drawSoon);
            ballots.forEach(Ballot::awaitDraw);
        }
        assertThat(workers)
                .allSatisfy(worker -> assertThat(worker.all("/me/sign-ups"))
                        .filteredOn(own -> own.get("status").asString().equals("PENDING"))
                        .hasSize(1));
        assertThat(ballots.stream()
                        .flatMap(ballot -> admin.all("/jobs/" + ballot.jobId() + "/ballot").stream())
                        .filter(entry -> entry.get("outcome").asString().equals("BARRED")))
                .hasSizeBetween(4, 5);
    }

    @Test
    void aBallotThatIsCalledOffGivesItsPlacesInOrderOfEntryAndKeepsItsSeed() {
        long job = Ballot.of(employer, 1).jobId();
        String hash = coordinator.get("/jobs/" + job).text("seedHash");
        long first = employer.worker().signUp(job).expect(201).id();
        long second = employer.worker().signUp(job).expect(201).id();
        coordinator.patch("/jobs/" + job, "{\"drawAt\": null}").expect(200);
        assertThat(List.of(employer.statusOf(first), employer.statusOf(second)))
                .containsExactly("OFFERED", "WAITLISTED");
        assertThat(coordinator
                        .patch("/jobs/" + job, Map.of("drawAt", Employer.hour(20)))
                        .text("seedHash"))
                .isEqualTo(hash);
        assertThat(coordinator
                        .post("/jobs/" + job + "/copy", Map.of("date", "2199-01-01"))
                        .expect(201)
                        .text("seedHash"))
                .hasSize(64)
                .isNotEqualTo(hash);
    }

    @Test
    void thePageOfACancelledBallotPromisesNoDraw() {
        long job = Ballot.of(employer, 1).jobId();
        assertThat(anonymous.get("//ballot?id=" + job).expect(200).body()).contains("the same chance");

        coordinator.post("/jobs/" + job + "/cancel").expect(200);

        assertThat(anonymous.get("//ballot?id=" + job).expect(200).body())
                .contains("This shift is cancelled")
                .doesNotContain("the same chance");
    }

    @Test
    void aDisabledAccountWinsNothingAndAWinnerCanCancelAfterTheDeadline() {
        employer.rules("cancelUntilMinutes", 6000);
        var ballot = Ballot.of(employer, 2, "startsAt", Employer.hour(50), "endsAt", Employer.hour(52));
        List<Client> two = employer.workers(2);
        List<Long> entries = two.stream()
                .map(worker -> worker.signUp(ballot.jobId()).expect(201).id())
                .toList();
        admin.patch("/accounts/" + two.get(0).accountId(), Map.of("disabled", true))
                .expect(200);

        ballot.drawSoon().awaitDraw();

        assertThat(entries.stream().map(employer::statusOf)).containsExactly("WAITLISTED", "PENDING");
        two.get(1).move(entries.get(1), "cancel").expect(200);
        coordinator
                .patch(
                        "/jobs/" + ballot.jobId(),
                        Map.of(
                                "closesAt",
                                coordinator.get("/jobs/" + ballot.jobId()).text("drawAt")))
                .expect(200);
        coordinator
                .patch("/jobs/" + ballot.jobId(), Map.of("startsAt", Employer.hour(49)))
                .expect(200);
    }
}
