package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Follower;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SyncingIT extends OverHttp {

    @Test
    @Alone
    void tenPutsOfOneJobOnTwoNodesMakeOneAndARepeatChangesNothing() throws Exception {
        var follower = new Follower(employer);
        Map<String, Object> draft = employer.draft(3, "hourlyRate", "12.5", "currency", "eur", "location", " Hall ");
        draft.remove("organizationId");

        assertThat(race("job", node -> coordinator.on(node).put(job("ERP%201-%C3%A4"), draft)))
                .isEqualTo(Map.of("201", 1L, "200", 9L));

        assertThat(follower.catchUp(Cluster.first()).types()).containsExactly("job.created");
        assertThat(coordinator.get(job("ERP%201-%C3%A4")).text("externalId")).isEqualTo("ERP 1-ä");
        coordinator.get(job("erp%201-%C3%A4")).expect(404, "not-found");
        Employer other = Employer.on(Cluster.first());
        other.coordinator()
                .put(other.path() + "/jobs/by-external-id/ERP%201-%C3%A4", draft)
                .expect(201);
    }

    @Test
    void onlyCoordinatorsSeeAJobsKey() {
        long id =
                coordinator.put(job("order-17"), employer.draft(1)).expect(201).id();
        assertThat(coordinator.get("/jobs/" + id).body()).contains("order-17");
        Stream.of("/jobs/" + id, "/jobs?ids=" + id, "/jobs?organizationId=" + employer.id())
                .forEach(path -> assertThat(
                                employer.member().get(path).expect(200).body())
                        .contains("Packing")
                        .doesNotContain("order-17"));
    }

    @Test
    void aKeyIsNotCutOffAtASemicolon() {
        coordinator.put(job("a;b"), employer.draft(1)).expect(400, "invalid-input");

        assertThat(coordinator.put(job("a%3Bb"), employer.draft(1)).expect(201).text("externalId"))
                .isEqualTo("a;b");
        coordinator.get(job("a")).expect(404);
    }

    @Test
    void movingOrShrinkingByAKeyFollowsTheRulesOfAnEdit() {
        Map<String, Object> draft = employer.draft(2, "location", "Hall");
        long id = coordinator.put(job("1"), draft).expect(201).id();
        List<Client> two = employer.workers(2);
        two.forEach(worker -> worker.signUp(id).expect(201));
        long waiting = employer.worker().joinWaitlist(id).expect(201).id();

        draft.put("capacity", 1);
        coordinator.put(job("1"), draft).expect(409, "capacity-below-headcount");
        draft.putAll(employer.draft(3));
        draft.remove("location");
        assertThat(coordinator
                        .put(job("1"), draft)
                        .expect(200)
                        .json()
                        .get("location")
                        .isNull())
                .isTrue();
        coordinator.put(job("1"), draft).expect(200);

        assertThat(two.get(0).get("/me/notices").json().findValuesAsString("kind"))
                .containsExactly("changed");
        assertThat(employer.statusOf(waiting)).isEqualTo("OFFERED");
        coordinator.post("/jobs/" + id + "/cancel").expect(200);
        assertThat(coordinator.put(job("1"), draft).expect(200).text("status")).isEqualTo("CANCELLED");
        draft.put("title", "Other");
        coordinator.put(job("1"), draft).expect(409, "job-cancelled");
        coordinator.put(job("k".repeat(201)), draft).expect(400, "invalid-input");
    }

    @Test
    @Alone
    void tenPutsOfOneMemberOnTwoNodesMakeOneAndARepeatChangesNothing() throws Exception {
        var follower = new Follower(employer);
        Map<String, String> person = Map.of("name", "Li Wei", "phone", Employer.newNumber(), "note", "Forklift");

        assertThat(race("member", node -> coordinator.on(node).put(member("7"), person)))
                .isEqualTo(Map.of("201", 1L, "200", 9L));

        assertThat(follower.catchUp(Cluster.first()).types()).containsExactly("member.joined", "member.updated");
        String number = Employer.newNumber();
        assertThat(coordinator
                        .put(member("7"), Map.of("name", "Li Wei-Ming", "phone", number))
                        .expect(200)
                        .texts("name", "phone", "note", "externalId"))
                .containsExactly("Li Wei-Ming", number, "Forklift", "7");
        coordinator.put(member("8"), Map.of("name", "Twin", "phone", number)).expect(409, "has-other-key");
    }

    @Test
    void aSyncTakesOverNobodysAccountAndBringsBackNobodyWhoLeft() {
        Client known = employer.member();
        Map<String, String> person = Map.of("name", "Renamed", "email", known.email());
        assertThat(coordinator.put(member("1"), person).expect(200).number("accountId"))
                .isEqualTo(known.accountId());
        Client stranger = employer.worker();
        assertThat(coordinator
                        .put(member("2"), Map.of("name", "Renamed", "email", stranger.email()))
                        .expect(201)
                        .text("status"))
                .isEqualTo("INVITED");

        known.delete(employer.pathOf(known.accountId())).expect(204);

        coordinator.put(member("1"), person).expect(409, "member-left");
        assertThat(Stream.of(known, stranger).map(own -> own.get("/me").text("name")))
                .containsOnly("Worker");
    }

    @Test
    void aKeyGoesToNobodyWhoHasOnlyTypedTheNumberAndAnErasedMemberStaysGone() {
        String number = Employer.newNumber();
        Client claimant = employer.joiner("Bob", number);
        coordinator
                .put(member("1"), Map.of("name", "Ann", "phone", number, "role", "door"))
                .expect(409, "only-claimed");
        Map<String, String> person = Map.of("name", "bob", "phone", number);
        coordinator.put(member("2"), person).expect(200);
        var follower = new Follower(employer);

        admin.post("/accounts/" + claimant.accountId() + "/anonymise", Map.of("email", number));

        coordinator.put(member("2"), person).expect(409, "member-left");
        assertThat(follower.catchUp(Cluster.first()).types()).containsExactly("member.left");
    }

    @Test
    void anOrganizationsTokenShowsItsLastUseAndEndsWithItsOwnersRole() {
        String tokens = "/accounts/" + coordinator.accountId() + "/tokens";
        Client program = coordinator.as(
                0,
                coordinator
                        .post(tokens, Map.of("name", "ERP", "scope", "organization:" + employer.id()))
                        .expect(201)
                        .text("token"));
        assertThat(coordinator.all(tokens).get(1).get("lastUsedAt").isNull()).isTrue();

        program.put(job("1"), employer.draft(1)).expect(201);
        program.put(member("1"), Map.of("name", "Boss", "phone", Employer.newNumber(), "role", "coordinator"))
                .expect(403, "forbidden");
        program.get(member("1")).expect(404, "not-found");
        program.get("/jobs?eligible=true").expect(401, "unauthorized");

        await().atMost(Duration.ofSeconds(20))
                .until(() -> coordinator.all(tokens).get(1).get("lastUsedAt").isString());
        coordinator
                .post(
                        tokens,
                        Map.of(
                                "name",
                                "ERP",
                                "scope",
                                "organization:" + Employer.on(Cluster.first()).id()))
                .expect(403, "forbidden");
        admin.delete(employer.path() + "/coordinators/" + coordinator.accountId())
                .expect(204);
        program.get(job("1")).expect(403, "forbidden");
    }

    private Map<String, Long> race(String table, Function<Node, Reply> request) throws Exception {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (AutoCloseable slow = Cluster.database().slow("INSERT", table, 0.2)) {
            return Reply.tally(Together.times(10, i -> request.apply(nodes.get(i % 2))));
        }
    }

    private String job(String key) {
        return employer.path() + "/jobs/by-external-id/" + key;
    }

    private String member(String key) {
        return employer.path() + "/members/by-external-id/" + key;
    }
}
