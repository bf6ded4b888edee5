package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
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
        member.signUp(open).expect(201);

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
