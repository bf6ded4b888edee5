package io.muster.staffing.allocation.crew;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrewsIT extends OverHttp {
    @Test
    void aCrewOfThreeGetsNoneOfTwoPlacesAndKeepsItsPositionBeforeASingle() {
        long job = employer.job(3);
        List<Long> holders = employer.workers(3).stream()
                .map(worker -> worker.signUp(job).expect(201).id())
                .toList();
        Friends crew = Friends.gather(job, employer.workers(3));
        crew.signUp(false).expect(409, "crew-too-large");
        assertThat(crew.states()).containsOnly("none");
        crew.signUp(true).expect(200);
        Client single = employer.worker();
        long behind = single.joinWaitlist(job).expect(201).id();

        coordinator
                .post("/jobs/" + job + "/sign-ups/reject", Map.of("signUpIds", holders.subList(0, 2)))
                .expect(200);
        assertThat(crew.states()).containsOnly("WAITLISTED");
        assertThat(employer.statusOf(behind)).isEqualTo("OFFERED");
        assertThat(crew.leader().all("/me/sign-ups").get(0).get("position").asInt())
                .isBetween(1, 3);
        long newcomer = employer.worker().signUp(job).expect(201).id();

        single.move(behind, "accept").expect(200);
        long last = employer.worker().joinWaitlist(job).expect(201).id();
        coordinator
                .post(
                        "/jobs/" + job + "/sign-ups/reject",
                        Map.of("signUpIds", List.of(holders.get(2), behind, newcomer)))
                .expect(200);
        assertThat(crew.states()).containsExactly("PENDING", "PENDING", "PENDING");
        assertThat(employer.statusOf(last)).isEqualTo("WAITLISTED");
        assertThat(crew.members().get(1).get("/me/notices").json().findValuesAsString("kind"))
                .containsExactly("allotted", "crew-signed-up");
    }

    @Test
    @Alone
    void crewsAndSinglesRushOnTwoNodesAndNoCrewIsSplit() throws Exception {
        long job = employer.job(7);
        List<Friends> crews = IntStream.range(0, 4)
                .mapToObj(i -> Friends.gather(job, employer.workers(3)))
                .toList();
        List<Client> singles = employer.workers(2);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (AutoCloseable slow = Cluster.database().slow("UPDATE", "crew", 0.1)) {
            // Each leader taps twice.
            assertThat(Together.times(
                            10,
                            i -> i < 8
                                    ? crews.get(i / 2)
                                            .leader()
                                            .on(nodes.get(i % 2))
                                            .post(crews.get(i / 2).path() + "/sign-up", Map.of("waitlist", true))
                                    : singles.get(i - 8).on(nodes.get(i % 2)).joinWaitlist(job)))
                    .allMatch(reply -> reply.status() < 300);
        }
        assertThat(crews)
                .allSatisfy(crew -> assertThat(Set.copyOf(crew.states())).hasSize(1))
                .anyMatch(crew -> crew.states().contains("PENDING"));
        assertThat(employer.roster(job)).hasSize(14);
    }

    @Test
    void nobodyIsBoundWithoutAgreeingAndTheLeaderLearnsNoReason() {
        long job = employer.job(5);
        Friends crew = Friends.gather(job, List.of(employer.member(), employer.member(), employer.member()));
        Client second = crew.members().get(1);
        Client third = crew.members().get(2);
        employer.worker()
                .post("/crews/join", Map.of("token", crew.id() + "-" + "0".repeat(32)))
                .expect(400, "invalid-token");
        second.post(crew.path() + "/sign-up").expect(403, "forbidden");
        second.post("/jobs/" + job + "/crews").expect(409, "in-another-crew");
        second.delete(crew.path() + "/members/" + third.accountId()).expect(403, "forbidden");
        crew.leader()
                .post(
                        crew.path() + "/sign-up",
                        Map.of("expectedMembers", List.of(crew.leader().accountId(), second.accountId())))
                .expect(409, "changed-meanwhile");
        coordinator
                .patch(employer.pathOf(third.accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);
        assertThat(crew.signUp(true).expect(409, "crew-member-barred").body())
                .doesNotContain("2200")
                .contains("\"workerId\":" + third.accountId());
        assertThat(employer.roster(job)).isEmpty();

        third.delete(crew.path() + "/members/" + third.accountId()).expect(204);
        crew.signUp(false).expect(200);
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("crewId").asLong())
                .containsExactly(crew.id(), crew.id());
        employer.worker().post("/crews/join", Map.of("token", crew.token())).expect(409, "crew-signed-up");

        long next = employer.job(5);
        assertThat(crew.leader()
                        .post("/jobs/" + next + "/crews", Map.of("likeCrewId", crew.id()))
                        .expect(201)
                        .json()
                        .get("members"))
                .hasSize(1);
        assertThat(second.get("/me/notices").text("/items/0/path")).startsWith("/crew?token=");
        assertThat(second.get("/accounts/" + second.accountId() + "/export")
                        .json()
                        .get("crews"))
                .hasSize(1);
        second.post("/accounts/" + second.accountId() + "/anonymise", Map.of("email", second.email()));
        assertThat(crew.states()).hasSize(1);
    }

    @Test
    void crewsStayOutOfBallots() {
        employer.worker()
                .post("/jobs/" + Ballot.of(employer, 3).jobId() + "/crews")
                .expect(409, "awaits-draw");
        long job = employer.job(2);
        employer.worker().signUp(job).expect(201);
        Friends.gather(job, employer.workers(3)).signUp(true).expect(409, "crew-too-large");
        Friends.gather(job, employer.workers(2)).signUp(true).expect(200);
        coordinator.patch("/jobs/" + job, Map.of("drawAt", Employer.hour(20))).expect(409, "crew-waits");
    }
}
