package io.muster.notification.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Follower;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.io.IOException;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangesIT extends OverHttp {

    @Test
    @Alone
    void aSlowTransactionThatCommitsAfterALaterOneIsStillSeen() throws Exception {
        var follower = new Follower(employer);
        // The trigger runs once the row has its id, and holds its transaction until the lock is given up.
        Database database = Cluster.database();
        database.update(
                "CREATE TRIGGER test_feed AFTER INSERT ON change_batch FOR EACH ROW IF NEW.events LIKE '%Slow one%' THEN SET @held = GET_LOCK('feed', 30) + RELEASE_LOCK('feed'); END IF");
        CompletableFuture<Long> slow;
        try (AutoCloseable trigger = () -> database.update("DROP TRIGGER test_feed")) {
            try (Connection gate = database.connect()) {
                gate.createStatement().execute("DO GET_LOCK('feed', 0)");
                slow = Together.inBackground(() -> employer.job(1, "title", "Slow one"));
                await().until(() ->
                        database.number("SELECT COUNT(*) FROM performance_schema.processlist WHERE state = 'User lock'")
                                == 1);
                employer.job(1, "title", "Quick one");
                assertThat(follower.catchUp(Cluster.second()).seen).hasSize(1);
            }
            slow.join();
        }

        assertThat(follower.catchUp(Cluster.first()).seen)
                .extracting(change -> change.at("/data/job/title").asString())
                .containsExactly("Quick one", "Slow one");
        assertThat(database.column(
                                "SELECT events FROM change_batch WHERE organization_id = ? ORDER BY id DESC LIMIT 2",
                                employer.id())
                        .get(1))
                .contains("Slow one");
    }

    @Test
    @Alone
    @Slow
    void followersOfARushOnTwoNodesOfWhichOneIsKilledEndWithTheStoredRosters() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        List<Long> jobs = List.of(employer.job(30), employer.job(50, "autoAdmit", true));
        List<Client> workers = employer.workers(60);
        List<Follower> followers = List.of(new Follower(employer), new Follower(employer));
        var answered = new AtomicInteger();
        var rush = Together.inBackground(() -> Together.times(workers.size(), i -> {
            Client worker = workers.get(i).on(nodes.get(i % 2));
            return catchThrowable(() -> jobs.forEach(job -> {
                Reply own = worker.joinWaitlist(job);
                if (answered.incrementAndGet() == 60) {
                    nodes.get(1).kill();
                }
                if (i % 3 == 0 && own.status() == 201) {
                    worker.move(own.id(), "cancel");
                }
            }));
        }));

        Together.times(2, i -> {
            for (int turn = i; !rush.isDone(); turn++) {
                followers.get(i).step(nodes.get(turn % 2), 7);
            }
            return true;
        });

        assertThat(rush.join())
                .filteredOn(Objects::nonNull)
                .isNotEmpty()
                .allMatch(lost -> lost.getCause() instanceof IOException);
        // The sweep gives back what the dead node had reserved, which can make offers.
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> followers.forEach(
                        follower -> follower.catchUp(nodes.get(0)).assertSameRosters(Cluster.database(), jobs)));
        assertThat(followers.get(0).seen.stream().map(change -> change.get("id")))
                .containsExactlyElementsOf(followers.get(1).seen.stream()
                        .map(change -> change.get("id"))
                        .toList());
    }

    @Test
    void aMembersEventsHaveTheKeyThatThisOrganizationGaveThem() {
        var follower = new Follower(employer);
        long member = coordinator
                .put(
                        employer.path() + "/members/by-external-id/4711",
                        Map.of("name", "Ann", "phone", Employer.newNumber()))
                .expect(201)
                .number("accountId");
        long job = employer.job(2);
        employer.walkIn(job, member);
        employer.worker().signUp(job).expect(201);

        assertThat(follower.catchUp(Cluster.first()).seen)
                .extracting(change -> change.get("type").asString() + " "
                        + change.at("/data/memberExternalId").asString(""))
                .containsExactly(
                        "member.joined 4711",
                        "job.created ",
                        "sign-up.created 4711",
                        "member.joined ",
                        "sign-up.created ");
    }

    @Test
    void theFeedHasTheWebhooksEventsAndIdsAndOnlyItsOwnOrganizations() {
        try (var partner = new FakePartner(admin)) {
            long webhook = partner.subscribeTo(employer);
            Client member = employer.member();
            var follower = new Follower(employer);
            Employer.on(Cluster.first()).job(1);
            coordinator.move(member.signUp(employer.job(1)).id(), "admit").expect(200);

            await().atMost(Duration.ofSeconds(30))
                    .until(() -> partner.requestsTo("/hook").size() == 3);
            admin.delete("/webhooks/" + webhook).expect(204);
            assertThat(follower.catchUp(Cluster.first()).types())
                    .containsExactly("job.created", "sign-up.created", "sign-up.admitted");
            assertThat(follower.seen)
                    .allSatisfy(change -> assertThat(partner.requestsTo("/hook"))
                            .filteredOn(sent -> sent.header("webhook-id")
                                    .equals(change.get("id").asString()))
                            .singleElement()
                            .satisfies(sent -> assertThat(Stream.of(
                                            "/id",
                                            "/type",
                                            "/timestamp",
                                            "/data/signUp",
                                            "/data/worker",
                                            "/data/job/title"))
                                    .allMatch(part -> sent.json().at(part).equals(change.at(part)))));
        }
    }

    @Test
    void aPageCanEndInTheMiddleOfOneStep() {
        long first = employer.job(1, "startsAt", "2098-07-05T10:00:00Z", "endsAt", "2098-07-05T12:00:00Z");
        var follower = new Follower(employer);
        List<String> copies = coordinator
                .post("/jobs/" + first + "/repeat", Map.of("until", "2098-08-10"))
                .expect(201)
                .json()
                .get("jobs")
                .findValuesAsString("startsAt");

        assertThat(Stream.generate(() -> follower.step(Cluster.first(), 2)).limit(4))
                .containsExactly(true, true, false, false);
        assertThat(follower.seen)
                .extracting(change -> change.at("/data/job/startsAt").asString())
                .hasSize(5)
                .isEqualTo(copies);
    }

    @Test
    @Alone
    void aCursorFromBeforeWhatIsKeptIsRefusedAndOneThatMissedNothingIsNot() {
        String changes = employer.path() + "/changes?cursor=";
        String early = coordinator.get(changes + "now").text("next");
        employer.job(1);
        String late = coordinator.get(changes + early).text("next");
        Cluster.database()
                .update(
                        "UPDATE change_batch SET created_at = created_at - INTERVAL 31 DAY WHERE organization_id = ?",
                        employer.id());
        long kept = employer.job(1);

        prune();

        coordinator.get(changes + early).expect(410, "cursor-expired");
        assertThat(Stream.of(late, ""))
                .allSatisfy(cursor -> assertThat(coordinator
                                .get(changes + cursor)
                                .expect(200)
                                .json()
                                .get("items"))
                        .extracting(change -> change.at("/data/job/id").asLong())
                        .containsExactly(kept));
        coordinator.get(changes + employer.id() + "-999999999999-0").expect(410, "cursor-expired");
        coordinator.get(changes + "0-1-0").expectInvalid("cursor");
    }

    @Test
    void anErasedWorkersNameAndReasonsAreGoneFromPastChanges() {
        var follower = new Follower(employer);
        Client worker = employer.worker();
        String email = worker.email();
        worker.post("/sign-ups/" + worker.signUp(employer.job(1)).id() + "/cancel", Map.of("reason", "My knee"))
                .expect(200);
        assertThat(coordinator.get(employer.path() + "/changes").body()).contains(email, "My knee");

        worker.post("/accounts/" + worker.accountId() + "/anonymise", Map.of("email", email));

        assertThat(follower.catchUp(Cluster.first()).seen.toString())
                .contains("sign-up.cancelled")
                .doesNotContain(email, "My knee");
    }

    private static void prune() {
        Cluster.first().runInside(() -> Inside.bean(FeedStore.class).prune());
    }
}
