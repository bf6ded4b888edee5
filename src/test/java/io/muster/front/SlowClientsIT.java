package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SlowSender;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Bodies that come slowly, never, or without end; and requests that outlast their deadline. */
@Alone
class SlowClientsIT extends OverHttp {
    private static final String BODY = "{\"waitlist\": false}";

    @Test
    void moreSlowSendersThanThreadsHoldUpNobodyAndHangUpQuietly() {
        Node node = Cluster.first();
        long job = employer.job(2);
        String path = "/api/v1/jobs/" + job + "/sign-ups";
        String token = "Authorization: " + employer.worker().headers().get("Authorization");
        int logged = node.log().length();
        List<SlowSender> crowd = IntStream.range(0, 450)
                .mapToObj(i -> new SlowSender(
                                node,
                                i % 2 == 0 ? path : "/join",
                                BODY.length(),
                                token,
                                "Content-Type: application/" + (i % 2 == 0 ? "json" : "x-www-form-urlencoded"))
                        .send("{"))
                .toList();
        try {
            anonymous.get("//health/ready").expect(200);
            employer.worker().signUp(job).expect(201);

            // Still waiting, so the others were not served by its deadline's end.
            assertThat(crowd.get(0).send(BODY.substring(1)).answer()).startsWith("HTTP/1.1 201");
        } finally {
            crowd.forEach(SlowSender::close);
        }
        assertThat(employer.roster(job)).hasSize(2);
        assertThat(node.log().substring(logged)).doesNotContain("\tat ", "WELD");
    }

    @Test
    void aBodyThatDoesNotArriveAndARequestThatDoesNotEndAreAnsweredAtTheDeadline() throws Exception {
        Node node = Cluster.first();
        long job = employer.job(2);
        Client worker = employer.worker().with("Idempotency-Key", "late");
        Visitor visitor = Owner.on(node).visitor(node);
        try (Connection gate = Cluster.database().connect();
                var held = Cluster.database()
                        .before(
                                "INSERT",
                                "sign_up",
                                "NEW.job_id = " + job,
                                "DO GET_LOCK('late', 25), RELEASE_LOCK('late')");
                var shortened = node.withRequestTimeout(Duration.ofSeconds(2));
                var program = new SlowSender(node, "/api/v1/tokens", 10).send("{");
                var person =
                        new SlowSender(node, "/login", 10, "Accept: text/html", "Accept-Language: zh-CN").send("e")) {
            gate.createStatement().execute("DO GET_LOCK('late', 1)");
            List<Reply> late = Together.both(() -> worker.signUp(job), () -> visitor.submit("/jobs/" + job));
            gate.createStatement().execute("DO RELEASE_LOCK('late')");

            assertThat(late.get(0).expect(503, "unavailable").text("detail")).contains("in time");
            assertThat(late.get(1).expect(503).body()).contains("<html", "Check whether it took effect");
            assertThat(program.answer()).startsWith("HTTP/1.1 408").contains("request-timeout");
            assertThat(person.answer()).startsWith("HTTP/1.1 408").contains("表单未能送达");
        }
        await().atMost(Duration.ofSeconds(30)).until(() -> worker.signUp(job).status() == 201);
        assertThat(employer.roster(job))
                .filteredOn(entry -> entry.get("workerId").asLong() == worker.accountId())
                .hasSize(1);
    }

    @Test
    void aFormJustBelowTheLimitIsReadAndALargerOneIsCalledTooLarge() {
        Visitor visitor = new Visitor(anonymous.fromElsewhere());
        visitor.open("/login");
        assertThat(visitor.submit(
                                "/login",
                                "padding",
                                "x".repeat(1_048_000),
                                "email",
                                "ann@example.org",
                                "password",
                                "not her password")
                        .expect(403)
                        .body())
                .contains("value=\"ann@example.org\"");

        for (int size : List.of(1_500_000, 13_000_000)) {
            var body = HttpRequest.BodyPublishers.ofByteArray(new byte[size]);
            String page = size < 10_000_000 ? "//login" : "//admin/import";
            // The second does not say its length.
            Stream.of(body, HttpRequest.BodyPublishers.fromPublisher(body))
                    .forEach(sent -> assertThat(visitor.client()
                                    .post(page, sent)
                                    .expect(413)
                                    .body())
                            .contains("A form may have up to 1 MB"));
        }
    }

    @Test
    void anAdminPageThatHadToWaitStillHasItsGate() {
        for (String path : List.of("/admin/new", "/admin/new.xhtml", "/%61dmin/new")) {
            try (var late = new SlowSender(Cluster.first(), path, 3, "Content-Type: application/x-www-form-urlencoded")
                    .send("a")) {
                anonymous.get("//health/live");
                assertThat(late.send("=b").answer())
                        .as(path)
                        .startsWith("HTTP/1.1 303")
                        .contains("Location: /login");
            }
        }
    }
}
