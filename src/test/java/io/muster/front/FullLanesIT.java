package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.push.PushService;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Bulkhead;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.json.Json;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SlowSender;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Work whose lane is taken. */
@Alone
class FullLanesIT extends OverHttp {
    @Test
    void moreRequestsThanThreadsWaitForALaneWhileSignUpsGoOn() throws Exception {
        CompletableFuture<List<Reply>> waiting;
        try (var taken = take(Workload.PARTNERS, false)) {
            waiting = Together.inBackground(() -> Together.times(220, i -> admin.get("/credentials/nobody/token")));
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> Cluster.first().metric("muster_lane_waiting{lane=\"partners\"}") == 220);

            employer.worker().signUp(employer.job(1)).expect(201);
            anonymous.get("//health/ready").expect(200);
            admin.get("/credentials/somebody-else/token").expect(404);
        }
        assertThat(waiting.join()).extracting(Reply::outcome).containsOnly("not-found");
    }

    @Test
    void aLoginThatHasWaitedGoesThroughOnThePage() throws Exception {
        Owner ann = Owner.on(Cluster.first());
        var visitor = new Visitor(anonymous);
        visitor.open("/login");
        CompletableFuture<Reply> login;
        try (var taken = take(Workload.PASSWORDS, false)) {
            login = Together.inBackground(
                    () -> visitor.submit("/login", "email", ann.email(), "password", Owner.PASSWORD));
            await().until(() -> Cluster.first().metric("muster_lane_waiting{lane=\"passwords\"}") == 1);
        }
        login.join().expect(303);
        visitor.open("/account").expect(200);
    }

    @Test
    void thoseWhoHangUpInLineLeaveNoTrace() throws Exception {
        Node node = Cluster.first();
        Owner ann = Owner.on(node);
        String login = Json.write(Map.of("email", ann.email(), "password", Owner.PASSWORD));
        int logged = node.log().length();
        try (var taken = take(Workload.PASSWORDS, false)) {
            List<SlowSender> gone = Stream.generate(
                            () -> new SlowSender(node, "/api/v1/tokens", login.length()).send(login))
                    .limit(8)
                    .toList();
            await().until(() -> node.metric("muster_lane_waiting{lane=\"passwords\"}") == 8);
            gone.forEach(SlowSender::close);
        }

        assertThat(Together.times(20, i -> coordinator.get("/me").expect(200).id()))
                .containsOnly(coordinator.accountId());
        anonymous.logIn(ann.email(), Owner.PASSWORD);
        assertThat(node.log().substring(logged)).doesNotContain("\tat ");
    }

    @Test
    void pastItsBoundEachKindIsRefusedAndAPageKeepsWhatWasTyped() throws Exception {
        long job = employer.job(1);
        var visitor = new Visitor(anonymous);
        visitor.open("/login");
        Map<String, Object> subscription;
        try (var service = new PushService(admin)) {
            subscription = service.subscription();
        }
        Map<Workload, Supplier<Reply>> requests = Map.of(
                Workload.PASSWORDS,
                () -> anonymous.tryLogIn("ann@example.org", "any password"),
                Workload.IMPORTS,
                () -> coordinator.post("/organizations/" + employer.id() + "/job-imports", "title"),
                Workload.EXPORTS,
                () -> coordinator.get("/jobs/" + job + "/roster.csv"),
                Workload.MESSAGES,
                () -> coordinator.post("/jobs/" + job + "/messages", Map.of("subject", "Boots", "text", "Bring them")),
                Workload.PAY_RUNS,
                () -> new Agency(employer).run(1, 1),
                Workload.REPORTS,
                () -> coordinator.get(employer.path() + "/gaps"),
                Workload.LOOKUPS,
                () -> coordinator.post("/me/push-subscriptions", subscription),
                Workload.PARTNERS,
                () -> admin.get("/credentials/nobody/token"));
        for (Workload workload : Workload.values()) {
            try (var full = take(workload, true)) {
                requests.get(workload).get().expect(503, "busy");
                if (workload == Workload.PASSWORDS) {
                    Reply page = visitor.submit("/login", "email", "ann@example.org", "password", "any password")
                            .expect(503);
                    assertThat(page.body()).contains("Muster is busy", "value=\"ann@example.org\"");
                    assertThat(page.header("Retry-After")).isNotNull();
                }
            }
        }
        employer.worker().signUp(job).expect(201);
    }

    @Test
    void heavyAdminPagesWaitInTheirLaneWhileSignUpsGoOn() throws Exception {
        Owner ann = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + ann.id()).expect(204);
        Client browser = ann.visitor(Cluster.first()).client();
        List<String> pages = List.of("", "/gaps", "/rules", "/plan", "/calendar", "/pay", "/door-lists");
        CompletableFuture<List<Reply>> waiting;
        try (var taken = take(Workload.REPORTS, false)) {
            waiting = Together.inBackground(
                    () -> Together.times(pages.size(), i -> browser.get("//admin" + pages.get(i))));
            await().until(() -> Cluster.first().metric("muster_lane_waiting{lane=\"reports\"}") == pages.size());
            employer.worker().signUp(employer.job(1)).expect(201);
        }
        assertThat(waiting.join()).extracting(Reply::status).containsOnly(200);

        try (var full = take(Workload.REPORTS, true)) {
            assertThat(browser.get("//admin").expect(503).body()).contains("My shifts");
        }
    }

    /** Takes every place inside the lane and, if asked, in its line, until the result is closed. */
    private static AutoCloseable take(Workload workload, boolean lineToo) {
        int places = Cluster.first().inside(() -> {
            Bulkhead lane = Inside.bean(Workloads.class).lane(workload, "nobody");
            int width = workload.width();
            for (int taken = 0; taken < width; taken++) {
                // A request that has been answered may take a moment more to leave.
                await().pollInSameThread().pollDelay(Duration.ZERO).until(lane::tryEnter);
            }
            var full = new AtomicBoolean(!lineToo);
            while (!full.get()) {
                lane.join(Deadline.in(Duration.ofDays(1)), new Bulkhead.Waiter() {
                    @Override
                    public boolean enter() {
                        return false;
                    }

                    @Override
                    public void refuse(Refusal busy) {
                        full.set(true);
                    }
                });
            }
            return width;
        });
        return () -> Cluster.first()
                .runInside(() -> IntStream.range(0, places)
                        .forEach(i -> Inside.bean(Workloads.class)
                                .lane(workload, "nobody")
                                .leave()));
    }
}
