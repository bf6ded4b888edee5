package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CandidatesIT extends OverHttp {
    @Test
    void theyAreFreeAndEligibleAndTheMostReliableComeFirst() {
        List<Client> members = employer.members(6);
        List<Long> ids = members.stream().map(Client::accountId).toList();
        long job = employer.startingIn(600, 3);
        coordinator
                .move(employer.walkIn(employer.shift(-50, -48), ids.get(0)), "no-show")
                .expect(200);
        coordinator
                .move(employer.atWork(employer.shift(-50, -48), ids.get(1)), "finish")
                .expect(200);
        members.get(3).signUp(employer.startingIn(660, 1)).expect(201);
        members.get(4).signUp(job).expect(201);
        coordinator
                .patch(employer.pathOf(ids.get(5)), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);
        Client applicant = employer.worker();
        applicant.signUp(employer.job(1)).expect(201);
        employer.step("tag", Map.of("accountIds", List.of(ids.get(0), ids.get(3))), "tag", "Drivers");

        assertThat(candidates(job, "limit=1"))
                .containsExactly(ids.get(1), ids.get(2), ids.get(0), applicant.accountId());
        assertThat(candidates(job, "tag=drivers")).containsExactly(ids.get(0));
        assertThat(coordinator
                        .get("/jobs/" + job + "/candidates?sort=-noShows")
                        .texts("/items/0/noShows", "/items/0/tags/0"))
                .containsExactly("1", "Drivers");
        assertThat(coordinator
                        .get(employer.path() + "/gaps")
                        .json()
                        .at("/items/0/best")
                        .findValuesAsString("accountId"))
                .isEqualTo(Stream.of(1, 2, 0).map(i -> ids.get(i).toString()).toList());
        coordinator
                .post(
                        employer.path() + "/plan/invite",
                        Map.of("jobs", Map.of("jobIds", List.of(job)), "text", "Lunch is on us"))
                .expect(200);
        assertThat(members.get(2).get("/me/notices").text("/items/0/text")).startsWith("Lunch is on us\n");
    }

    @Test
    void severalArePlacedOrReplacedAllOrNone() {
        long job = employer.startingIn(-30, 3);
        List<Long> ids = employer.members(5).stream().map(Client::accountId).toList();
        String placements = "/jobs/" + job + "/placements";
        employer.walkIn(employer.startingIn(0, 1), ids.get(4));

        coordinator.post(placements, Map.of("workerIds", ids.subList(0, 4))).expect(409, "job-full");
        assertThat(coordinator
                        .post(placements, Map.of("workerIds", ids.subList(3, 5)))
                        .expect(409, "overlap")
                        .number("workerId"))
                .isEqualTo(ids.get(4));
        coordinator
                .post(placements, Map.of("workerIds", List.of(ids.get(0), ids.get(0))))
                .expectInvalid("workerIds");
        assertThat(employer.roster(job)).isEmpty();

        List<String> first = coordinator
                .post(placements, Map.of("workerIds", ids.subList(0, 2)))
                .expect(201)
                .json()
                .findValuesAsString("id");
        List<Long> leaving = first.stream().map(Long::valueOf).toList();

        coordinator.move(leaving.get(0), "check-in").expect(200);
        coordinator
                .post(placements, Map.of("workerIds", ids.subList(2, 4), "replacing", leaving))
                .expect(409, "illegal-transition");
        coordinator
                .post(placements, Map.of("workerIds", ids.subList(2, 4), "replacing", leaving.subList(1, 2)))
                .expect(201);
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("status").asString())
                .containsExactly("CHECKED_IN", "NO_SHOW", "ADMITTED", "ADMITTED");
    }

    @Test
    void twoDispatchersOnTwoNodesFillThePlacesOnce() {
        Node second = Cluster.second();
        List<Long> ids = employer.members(4).stream().map(Client::accountId).toList();
        for (int round = 0; round < 4; round++) {
            long job = employer.job(3);
            assertThat(Reply.tally(Together.times(
                            2,
                            i -> coordinator
                                    .on(i == 0 ? second : Cluster.first())
                                    .post(
                                            "/jobs/" + job + "/placements",
                                            Map.of("workerIds", ids.subList(2 * i, 2 * i + 2))))))
                    .isEqualTo(Map.of("201", 1L, "job-full", 1L));
        }
    }

    private List<Long> candidates(long job, String query) {
        return coordinator.all("/jobs/" + job + "/candidates?" + query).stream()
                .map(member -> member.get("accountId").asLong())
                .toList();
    }
}
