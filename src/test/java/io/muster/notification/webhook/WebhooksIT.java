package io.muster.notification.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.muster.delivery.partner.FakePartner;
import io.muster.delivery.partner.FakePartner.Answer;
import io.muster.delivery.partner.FakePartner.Received;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WebhooksIT extends OverHttp {
    private FakePartner partner;
    private Reply webhook;

    @BeforeEach
    void startThePartner() {
        partner = new FakePartner(admin);
    }

    @AfterEach
    void removeTheWebhook() {
        Optional.ofNullable(webhook)
                .ifPresent(created -> admin.delete("/webhooks/" + created.id()).expect(204));
        partner.close();
    }

    @Test
    void aFinishedShiftIsDeliveredAndVerifiesWithTheStandardWebhooksLibrary() throws Exception {
        subscribe(Map.of("events", List.of("sign-up.finished")));
        Client worker = employer.worker();
        long signUp = worker.signUp(employer.job(
                        1, "autoAdmit", true, "title", "夜班 Müller", "hourlyRate", "18.50", "currency", "EUR"))
                .id();
        List.of("check-in", "finish")
                .forEach(move -> coordinator.move(signUp, move).expect(200));

        Received delivery = awaitDeliveries(1).get(0);

        var verifier = new com.standardwebhooks.Webhook(webhook.text("secret"));
        verifier.verify(delivery.body(), delivery.headers());
        assertThatThrownBy(() -> verifier.verify(delivery.body() + " ", delivery.headers()))
                .isInstanceOf(WebhookVerificationException.class);
        assertThat(Stream.of(
                                "/type",
                                "/data/signUp/id",
                                "/data/job/title",
                                "/data/worker/email",
                                "/data/signUp/pay/amount")
                        .map(at -> delivery.json().at(at).asString()))
                .containsExactly("sign-up.finished", String.valueOf(signUp), "夜班 Müller", worker.email(), "0.00");
        assertThat(deliveries()).hasSize(1);
        assertThat(admin.get("/webhooks").body()).doesNotContain(webhook.text("secret"));
    }

    @Test
    void everyCommittedChangeOfTheOrganizationIsToldOnceAndNoOtherIs() {
        subscribe(Map.of());
        Employer.on(Cluster.first()).job(1);
        long job = employer.job(5);
        List<Client> workers = employer.workers(12);
        Together.times(12, i -> workers.get(i).signUp(job));
        coordinator.patch("/jobs/" + job, Map.of("capacity", 1)).expect(409, "capacity-below-headcount");
        coordinator.patch("/jobs/" + job, Map.of("title", "Packing")).expect(200);
        coordinator.post("/jobs/" + job + "/cancel").expect(200);

        assertThat(deliveries()).hasSize(12);
        assertThat(awaitDeliveries(12).stream()
                        .collect(Collectors.groupingBy(
                                delivery -> delivery.json().get("type").asString(), Collectors.counting())))
                .isEqualTo(
                        Map.of("job.created", 1L, "sign-up.created", 5L, "sign-up.cancelled", 5L, "job.cancelled", 1L));
    }

    @Test
    @Alone
    void afterARotationTheOldSecretSignsForADayAndASlowAnswerCounts() throws Exception {
        subscribe(Map.of());
        String renewed = admin.post("/webhooks/" + webhook.id() + "/secret").text("secret");
        // Past the nodes' time-out for a token, which is 4 s.
        partner.routes.put("/hook", request -> {
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(5));
            return new Answer(200, "{}");
        });
        employer.job(1);

        assertThat(awaitNewest("SENT").get("attempts").asInt()).isOne();
        Received delivery = awaitDeliveries(1).get(0);
        for (String secret : List.of(webhook.text("secret"), renewed)) {
            new com.standardwebhooks.Webhook(secret).verify(delivery.body(), delivery.headers());
        }

        partner.routes.remove("/hook");
        Cluster.database()
                .update("UPDATE webhook SET former_until = former_until - INTERVAL 1 DAY WHERE id = ?", webhook.id());
        employer.job(1);
        assertThat(awaitDeliveries(2).get(1).header("webhook-signature")).doesNotContain(" ");
    }

    @Test
    void aRefusedTokenIsRefreshedOnceForEachAttempt() {
        admin.put("/credentials/" + partner.environment, partner.login()).expect(201);
        subscribe(Map.of("credential", partner.environment));
        partner.routes.put("/hook", partner.routes.get("/check"));
        admin.get("/credentials/" + partner.environment + "/token").expect(200);
        partner.validTokens.clear();

        employer.job(1);

        assertThat(awaitDeliveries(2))
                .extracting(delivery -> delivery.header("authorization"))
                .containsExactly("Bearer access-1", "Bearer access-2");
        assertThat(awaitNewest("SENT").get("attempts").asInt()).isOne();

        partner.routes.put("/hook", request -> new Answer(401, "{}"));
        employer.job(1);
        awaitNewest("FAILED");
        assertThat(partner.requestsTo("/hook"))
                .as("two for the first event, and two for each of three attempts")
                .hasSize(8);
    }

    @Test
    void aFailedDeliveryBacksOffIsListedAndCanBeSentAgain() {
        subscribe(Map.of());
        partner.routes.put("/hook", request -> new Answer(307, "{}"));
        employer.job(1);
        JsonNode failed = awaitNewest("FAILED");
        assertThat(failed.get("lastError").asString()).contains("307");
        List<Long> seconds = awaitDeliveries(3).stream()
                .map(delivery -> Long.valueOf(delivery.header("webhook-timestamp")))
                .toList();
        assertThat(seconds.get(2) - seconds.get(0)).isGreaterThanOrEqualTo(3);

        partner.routes.remove("/hook");
        for (int again = 4; again <= 5; again++) {
            admin.post("/deliveries/" + failed.get("id") + "/retry").expect(200);
            assertThat(awaitDeliveries(again))
                    .extracting(delivery -> delivery.header("webhook-id"))
                    .containsOnly(failed.get("messageId").asString());
            awaitNewest("SENT");
        }
        assertThat(partner.requestsTo("/redirected")).isEmpty();
        assertThat(admin.get("/deliveries/" + failed.get("id")).text("payload"))
                .isEqualTo(awaitDeliveries(5).get(4).body());
    }

    @Test
    @Alone
    void aPartnerThatAnswers410GetsNothingMoreUntilItIsResumed() {
        subscribe(Map.of());
        partner.routes.put("/hook", request -> new Answer(410, "{}"));
        employer.job(1);
        JsonNode failed = awaitNewest("FAILED");
        employer.job(1);

        assertThat(failed.get("attempts").asInt()).isOne();
        assertThat(deliveries()).hasSize(1);
        admin.post("/deliveries/" + failed.get("id") + "/retry").expect(409, "webhook-paused");
        admin.post("/deliveries/failed/retry").expect(200);
        assertThat(deliveries().get(0).get("attempts").asInt())
                .as("it was left alone")
                .isOne();
        Visitor administrator =
                Visitor.loggedIn(Cluster.first(), "admin@example.org", "the ${administrator's} password");
        assertThat(administrator.open("/admin").body()).contains("Some webhook deliveries have failed");
        assertThat(administrator.open("/admin/system/webhooks").body()).contains("410 Gone", "Resume");

        partner.routes.remove("/hook");
        assertThat(admin.post("/webhooks/" + webhook.id() + "/resume")
                        .expect(200)
                        .text("gone"))
                .isEqualTo("false");
        employer.job(1);
        awaitNewest("SENT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3600", "Fri, 31 Dec 2100 23:59:59 GMT"})
    @Alone
    void retryAfterHoldsBackEveryDeliveryOfThatWebhook(String when) {
        subscribe(Map.of());
        partner.routes.put("/hook", request -> new Answer(429, "{}", Map.of("Retry-After", when)));
        employer.job(1);
        await().until(() -> deliveries().get(0).hasNonNull("lastError"));
        partner.routes.remove("/hook");
        employer.job(1);

        await().during(Duration.ofMillis(1500))
                .until(() -> partner.requestsTo("/hook").size() == 1);
        assertThat(admin.all("/webhooks"))
                .filteredOn(listed -> listed.get("id").asLong() == webhook.id())
                .singleElement()
                .satisfies(paused -> assertThat(Duration.between(
                                Instant.now(),
                                Instant.parse(paused.get("pausedUntil").asString())))
                        .isBetween(Duration.ofMinutes(50), Duration.ofDays(1)));
        assertThat(Visitor.loggedIn(Cluster.first(), "admin@example.org", "the ${administrator's} password")
                        .open("/admin/system/webhooks")
                        .body())
                .containsPattern("asked to wait until [^<]*\\d:\\d");
        admin.post("/webhooks/" + webhook.id() + "/resume").expect(200);
        awaitDeliveries(3);
    }

    @Test
    @Alone
    void aSlowPartnerHoldsUpNoOther() {
        var gate = new CompletableFuture<Answer>();
        partner.routes.put("/slow", request -> gate.join());
        long slow = create(Map.of("path", "/slow")).expect(201).id();
        try {
            coordinator
                    .post(
                            "/organizations/" + employer.id() + "/job-imports?timeZone=UTC",
                            "title,date,start,end,capacity\n" + "Packing,2097-01-01,8:00,9:00,1\n".repeat(100))
                    .expect(201);
            subscribe(Map.of());
            employer.job(1);

            awaitDeliveries(1);
            assertThat(partner.requestsTo("/slow"))
                    .as("of the hundred that came before")
                    .hasSizeLessThan(50);
        } finally {
            gate.complete(new Answer(200, "{}"));
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> admin.all("/deliveries?state=PENDING&webhookId=" + slow)
                            .isEmpty());
            admin.delete("/webhooks/" + slow).expect(204);
        }
    }

    @Test
    void aWebhookThatCouldNeverBeDeliveredIsRefused() {
        create(Map.of("events", List.of("job.exploded"))).expectInvalid("events");
        create(Map.of("events", Collections.singletonList(null))).expectInvalid("events");
        create(Map.of("credential", "nobody")).expect(404, "not-found");
        assertThat(create(Map.of("service", "nowhere")).expect(404, "not-found").text("detail"))
                .contains(partner.environment, "nowhere");
    }

    private void subscribe(Map<String, Object> more) {
        webhook = create(more).expect(201);
    }

    private Reply create(Map<String, Object> more) {
        var body = new HashMap<String, Object>(Map.of(
                "environment",
                partner.environment,
                "service",
                "pay",
                "path",
                "/hook",
                "organizationId",
                employer.id()));
        body.putAll(more);
        return admin.post("/webhooks", body);
    }

    private List<JsonNode> deliveries() {
        return admin.all("/deliveries?webhookId=" + webhook.id());
    }

    private JsonNode awaitNewest(String state) {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> deliveries().get(0),
                        newest -> newest.get("state").asString().equals(state));
    }

    private List<Received> awaitDeliveries(int count) {
        return await().atMost(Duration.ofSeconds(30))
                .until(() -> partner.requestsTo("/hook"), received -> received.size() >= count);
    }
}
