package io.muster.staffing.allocation.handover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.staffing.signup.SignUpStatus;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Follower;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HandOversIT extends OverHttp {
    @Test
    @Alone
    void tenPeopleTakeOneHandOverAtOnceOnTwoNodesAndTheCountNeverMoves() throws Exception {
        long job = employer.job(1, "autoAdmit", true);
        Client giver = employer.worker();
        long place = giver.signUp(job).expect(201).id();
        String offer = offer(giver, place, Map.of());
        List<Client> takers = employer.workers(10);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        // Any write to the count would fail the take.
        try (AutoCloseable frozen = Cluster.database()
                        .before(
                                "UPDATE",
                                "job",
                                "OLD.id = " + job + " AND NEW.remaining <> OLD.remaining",
                                Database.FAIL);
                AutoCloseable slow = Cluster.database().slow("UPDATE", "hand_over", 0.1)) {
            assertThat(Reply.tally(Together.times(
                            10, i -> takers.get(i).on(nodes.get(i % 2)).post(offer + "/take"))))
                    .isEqualTo(Map.of("201", 1L, "hand-over-closed", 9L));
        }
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("status").asString())
                .containsExactly("CANCELLED", "ADMITTED");
        assertThat(giver.get("/me/notices").text("/items/0/text")).contains("no longer due");
        assertThat(coordinator.all("/jobs/" + job + "/history"))
                .extracting(entry -> entry.get("action").asString())
                .containsOnlyOnce("hand-over-open", "hand-over-taken");
    }

    @Test
    @Alone
    void twoWorkersSwapSimultaneousShiftsAlsoWhenEachProposesAndBothAgreeAtOnce() throws Exception {
        Map<String, Object> twins = employer.draft(1, "autoAdmit", true);
        List<Long> jobs = Stream.generate(
                        () -> coordinator.post("/jobs", twins).expect(201).id())
                .limit(2)
                .toList();
        List<Client> two = employer.workers(2);
        List<Long> places = IntStream.range(0, 2)
                .mapToObj(i -> two.get(i).signUp(jobs.get(i)).expect(201).id())
                .toList();
        jobs.forEach(job -> employer.worker().joinWaitlist(job).expect(201));
        List<String> offers = IntStream.range(0, 2)
                .mapToObj(i -> offer(
                        two.get(i),
                        places.get(i),
                        Map.of(
                                "forSignUpId",
                                places.get(1 - i),
                                "toWorkerId",
                                two.get(1 - i).accountId())))
                .toList();
        employer.worker().post(offers.get(0) + "/take").expect(403, "forbidden");
        var follower = new Follower(employer);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (AutoCloseable slow = Cluster.database().slow("UPDATE", "hand_over", 0.1)) {
            assertThat(Reply.tally(Together.times(
                            2, i -> two.get(i).on(nodes.get(i)).post(offers.get(1 - i) + "/take"))))
                    .isEqualTo(Map.of("201", 1L, "hand-over-closed", 1L));
        }
        assertThat(List.of(holders(jobs.get(0)), holders(jobs.get(1))))
                .containsExactly(
                        List.of(two.get(1).accountId()), List.of(two.get(0).accountId()));
        assertThat(two)
                .noneMatch(worker -> worker.get("/me/notices")
                        .json()
                        .findValuesAsString("kind")
                        .contains("still-due"));
        assertThat(follower.catchUp(nodes.get(0)).types()).containsOnlyOnce("hand-over.ended", "hand-over.taken");
    }

    @Test
    void theWaitlistHasTheFirstCallInItsOrderAlsoAfterTheDeadlineForCancelling() {
        employer.rules("cancelUntilMinutes", 6000);
        long job = employer.shift(50, 52, "capacity", 1);
        Client giver = employer.worker();
        long place = giver.signUp(job).expect(201).id();
        List<Client> line = employer.workers(3);
        List<Long> entries = line.stream()
                .map(worker -> worker.joinWaitlist(job).expect(201).id())
                .toList();
        giver.move(place, "cancel").expect(409, "too-late");
        String offer = offer(giver, place, Map.of());
        assertThat(offer(giver, place, Map.of())).isEqualTo(offer);
        assertThat(line.get(0).get("/me/notices").text("/items/0/path")).isEqualTo(offer);
        employer.worker().post(offer + "/take").expect(409, "waitlist-first");
        line.get(1).post(offer + "/take").expect(409, "waitlist-first");

        assertThat(line.get(0).post(offer + "/decline").expect(200).number("keptForWorkerId"))
                .isEqualTo(line.get(1).accountId());
        Cluster.database()
                .update(
                        "UPDATE hand_over_offer SET expires_at = NOW() - INTERVAL 1 MINUTE WHERE worker_id = ?",
                        line.get(1).accountId());
        await().atMost(Duration.ofSeconds(30))
                .until(() -> giver.get(offer).json().path("keptForWorkerId").asLong(0)
                        == line.get(2).accountId());
        assertThat(employer.statusOf(place)).isEqualTo("ADMITTED");
        long taken = line.get(2).post(offer + "/take").expect(201).id();
        assertThat(line.get(2).post(offer + "/take").id()).isEqualTo(taken);
        assertThat(entries.stream().map(employer::statusOf)).containsExactly("WAITLISTED", "WAITLISTED", "EXPIRED");
        giver.post(offer + "/withdraw").expect(409, "hand-over-closed");
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
    }

    @Test
    void whereAJobNeedsAdmissionACoordinatorApprovesOrTurnsBothPlacesBack() {
        List<Long> jobs = List.of(employer.job(1), employer.job(1, "autoAdmit", true));
        List<Client> two = employer.workers(2);
        long first = coordinator
                .move(two.get(0).signUp(jobs.get(0)).id(), "admit")
                .expect(200)
                .id();
        long second = two.get(1).signUp(jobs.get(1)).expect(201).id();
        String wish = offer(two.get(0), first, Map.of("swapOnly", true));
        two.get(1).post(wish + "/take").expect(409, "swap-only");
        String swap = offer(two.get(1), second, Map.of("forSignUpId", first));
        two.get(0).post(swap + "/take").expect(201);
        assertThat(two.get(0).get(wish).text("status")).isEqualTo("ENDED");
        assertThat(coordinator.all(employer.path() + "/hand-overs?awaitingApproval=true"))
                .hasSize(1);
        assertThat(two.get(1).get("/me/notices").text("/items/0/text")).contains("yet to approve");

        coordinator.post(swap + "/refuse", Map.of("reason", "Not trained")).expect(200);
        coordinator.post(swap + "/refuse").expect(200);
        assertThat(List.of(holders(jobs.get(0)), holders(jobs.get(1))))
                .containsExactly(
                        List.of(two.get(0).accountId()), List.of(two.get(1).accountId()));
        assertThat(two)
                .allMatch(worker ->
                        worker.get("/me/notices").text("/items/0/text").contains("Not trained"));

        JsonNode back = employer.roster(jobs.get(0)).get(2);
        assertThat(back.get("status").asString()).isEqualTo("ADMITTED");
        String named = offer(
                two.get(0),
                back.get("id").asLong(),
                Map.of("toWorkerId", two.get(1).accountId()));
        Reply taken = two.get(1).post(named + "/take").expect(201);
        assertThat(taken.text("status")).isEqualTo("PENDING");
        coordinator.post(named + "/approve").expect(200);
        assertThat(employer.statusOf(taken.id())).isEqualTo("ADMITTED");
        coordinator.post(named + "/refuse").expect(409, "nothing-to-approve");
    }

    @Test
    void aSwapThatBarsOneSideChangesNothingAndTellsTheOtherNoReason() {
        List<Client> two = employer.workers(2);
        List<Long> places = two.stream()
                .map(worker -> worker.signUp(employer.job(1)).expect(201).id())
                .toList();
        Stream.of(
                        Map.of("forSignUpId", places.get(1)),
                        Map.of("forSignUpId", places.get(1), "toWorkerId", coordinator.accountId()))
                .forEach(guess -> two.get(0)
                        .post("/sign-ups/" + places.get(0) + "/hand-overs", guess)
                        .expectInvalid("forSignUpId"));
        String swap = offer(
                two.get(0),
                places.get(0),
                Map.of("forSignUpId", places.get(1), "toWorkerId", two.get(1).accountId()));
        coordinator
                .patch(employer.pathOf(two.get(0).accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);
        assertThat(two.get(1).post(swap + "/take").expect(409, "swap-barred").body())
                .doesNotContain("2200");
        assertThat(places.stream().map(employer::statusOf)).containsOnly("PENDING");
        two.get(1).move(places.get(1), "cancel").expect(200);
        assertThat(two.get(0).get(swap).text("status")).isEqualTo("ENDED");
        assertThat(two.get(0).get("/me/notices").text("/items/0/kind")).isEqualTo("still-due");
    }

    @Test
    void whatCannotBeHandedOverIsRefused() {
        Client giver = employer.worker();
        long hidden = employer.job(1);
        long place = giver.signUp(hidden).expect(201).id();
        String path = "/sign-ups/" + place + "/hand-overs";
        Employer other = Employer.on(Cluster.first());
        giver.post(path, Map.of("toWorkerId", employer.worker().accountId())).expectInvalid("toWorkerId");
        giver.post(
                        path,
                        Map.of(
                                "forSignUpId",
                                other.worker().signUp(other.job(1)).id()))
                .expectInvalid("forSignUpId");
        giver.post("/sign-ups/" + employer.walkIn(employer.shift(-1, 1), giver.accountId()) + "/hand-overs")
                .expect(409, "shift-begun");
        String offer = offer(giver, place, Map.of());
        giver.post(offer + "/take").expect(409, "already-signed-up");
        coordinator.patch("/jobs/" + hidden, Map.of("visibility", "members")).expect(200);
        employer.worker().post(offer + "/take").expect(404, "not-found");
        giver.post(offer + "/withdraw").expect(200);
        employer.member().post(offer + "/take").expect(409, "hand-over-closed");
        assertThat(giver.get("/accounts/" + giver.accountId() + "/export")
                        .json()
                        .get("handOvers"))
                .hasSize(1);
    }

    private List<Long> holders(long job) {
        return employer.roster(job).stream()
                .filter(entry ->
                        SignUpStatus.valueOf(entry.get("status").asString()).occupiesPlace())
                .map(entry -> entry.get("workerId").asLong())
                .toList();
    }

    private static String offer(Client giver, long place, Map<String, ?> body) {
        Reply made = giver.post("/sign-ups/" + place + "/hand-overs", body).expect(201);
        assertThat(made.text("url")).endsWith("/hand-overs/" + made.id());
        return "/hand-overs/" + made.id();
    }

    @Test
    void theGiverHearsOfTheApprovalAlsoIfItIsGivenOnTheRoster() {
        long job = employer.job(1);
        Client giver = employer.worker();
        String offer = offer(giver, giver.signUp(job).expect(201).id(), Map.of());
        long taken = employer.worker().post(offer + "/take").expect(201).id();
        assertThat(giver.get("/me/notices").text("/items/0/text")).contains("Keep the time free");

        coordinator.move(taken, "admit").expect(200);

        assertThat(giver.get("/me/notices").text("/items/0/text")).contains("no longer due");
    }

    @Test
    void signingUpAgainGivesNoFurtherOffers() {
        long job = employer.job(1);
        Client giver = employer.worker();
        long place = giver.signUp(job).expect(201).id();
        IntStream.range(0, 10)
                .forEach(i ->
                        giver.post(offer(giver, place, Map.of()) + "/withdraw").expect(200));
        giver.move(place, "cancel").expect(200);

        giver.post("/sign-ups/" + giver.signUp(job).expect(201).id() + "/hand-overs")
                .expect(409, "too-many-hand-overs");
    }
}
