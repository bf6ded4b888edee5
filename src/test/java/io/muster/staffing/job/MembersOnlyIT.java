package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Visitor;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MembersOnlyIT extends OverHttp {

    @Test
    void toAnOutsiderItIsAsIfItDidNotExistAlsoFromWarmCaches() {
        long job = employer.job(1, "title", "Backstage");
        long open = employer.job(1, "title", "Car park");
        Owner outsider = Owner.on(Cluster.first());
        Owner insider = Owner.on(Cluster.first());
        Client stranger = anonymous.logIn(outsider.email(), Owner.PASSWORD);
        Client member = anonymous.logIn(insider.email(), Owner.PASSWORD);
        String front = "/?organization=" + employer.id();
        String list = "/jobs?organizationId=" + employer.id();
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        Visitor visitor = outsider.visitor(Cluster.first());
        nodes.forEach(node -> assertThat(visitor.on(node).open(front).body()).contains("Backstage"));
        coordinator.move(member.signUp(open).id(), "admit").expect(200);

        coordinator.patch("/jobs/" + job, Map.of("visibility", "members")).expect(200);

        // A sign-up is decided from the database, so it waits for no cache.
        nodes.forEach(node -> stranger.on(node).signUp(job).expect(404, "not-found"));
        await().until(() -> stranger.on(Cluster.second())
                        .fromElsewhere()
                        .get("/jobs/" + job)
                        .status()
                == 404);
        member.signUp(job).expect(201);
        for (Node node : nodes) {
            await().untilAsserted(() ->
                    assertThat(insider.visitor(node).open(front).body()).contains("Backstage"));
            assertThat(member.on(node).all(list)).hasSize(2);
            assertThat(member.on(node).all("/jobs?ids=" + job)).hasSize(1);
            for (Client asker :
                    List.of(stranger.on(node).fromElsewhere(), node.anonymous().fromElsewhere())) {
                asker.get("/jobs/" + job).expect(404, "not-found");
                Stream.of(list, list + "&available=false", "/jobs?ids=" + job + "," + open, "/" + front, "//")
                        .forEach(path ->
                                assertThat(asker.get(path).expect(200).body()).doesNotContain("Backstage"));
            }
            assertThat(visitor.on(node).open(front).body()).contains("Car park").doesNotContain("Backstage");
            visitor.open("/jobs/" + job).expect(404);
            visitor.submit("/jobs/" + job, "waitlist", "true").expect(404);
            stranger.on(node).signUp(job).expect(404, "not-found");
            stranger.on(node).joinWaitlist(job).expect(404, "not-found");
        }
    }

    @Test
    void aStrangerIsAnApplicantUntilTheOrganizationLetsThemIn() {
        long job = employer.job(9, "visibility", "members");
        long open = employer.job(9, "autoAdmit", true);
        List<Client> four = employer.workers(4);
        for (Client stranger : four) {
            stranger.signUp(open).expect(201);
            assertThat(coordinator.get(employer.pathOf(stranger.accountId())).text("accepted"))
                    .isEqualTo("false");
            stranger.signUp(job).expect(404, "not-found");
            assertThat(stranger.all("/jobs?organizationId=" + employer.id())).hasSize(1);
        }

        coordinator
                .patch(employer.pathOf(four.get(0).accountId()), Map.of("accepted", true))
                .expect(200);
        four.get(1).post("/join-links/confirm", Map.of("token", employer.poster()));
        coordinator
                .post(
                        employer.path() + "/member-imports",
                        "Name,Email\nWorker," + four.get(2).email())
                .expect(201);
        long shift = employer.shift(-1, 2, "closesAt", Employer.hour(1));
        long signUp = four.get(3).signUp(shift).expect(201).id();
        coordinator.move(signUp, "check-in").expect(200);
        four.get(3).signUp(job).expect(404, "not-found");
        coordinator.move(signUp, "finish").expect(200);

        four.forEach(member -> member.signUp(job).expect(201));
    }

    @Test
    void somebodyWhoWasRemovedComesBackOnlyAsAnApplicant() {
        Client worker = employer.member();
        long known = employer.job(1, "visibility", "members");
        long hidden = employer.job(1, "visibility", "members");
        worker.move(worker.signUp(known).id(), "cancel").expect(200);
        String member = employer.pathOf(worker.accountId());
        coordinator.delete(member).expect(204);

        worker.signUp(employer.job(1)).expect(201);
        worker.post("/join-links/confirm", Map.of("token", employer.poster()));
        worker.post(member + "/accept").expect(204);

        worker.get("/jobs/" + hidden).expect(404);
        worker.signUp(known).expectBarredBy("members");
        coordinator.patch(member, Map.of("accepted", true)).expect(200);
        worker.signUp(hidden).expect(201);
    }

    @Test
    void whoeverLeavesStillSeesTheirOwnShiftAndNoOther() {
        Client worker = employer.member();
        long own = employer.job(1, "visibility", "members");
        long other = employer.job(1, "visibility", "members");
        worker.signUp(own).expect(201);

        worker.delete(employer.pathOf(worker.accountId())).expect(204);

        worker.get("/jobs/" + own).expect(200);
        assertThat(worker.all("/jobs?ids=" + own + "," + other))
                .singleElement()
                .satisfies(job -> assertThat(job.get("id").asLong()).isEqualTo(own));
        worker.get("/jobs/" + other).expect(404);
    }
}
