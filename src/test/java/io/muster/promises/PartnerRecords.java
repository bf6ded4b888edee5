package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.util.List;
import java.util.Map;

/** Hosts, credentials of every grant, and webhooks with their deliveries. */
final class PartnerRecords {
    private final Recorder recorder;
    private final Client admin;
    private final Employer employer;

    PartnerRecords(Recorder recorder, Employer employer) {
        this.recorder = recorder;
        this.employer = employer;
        admin = recorder.admin;
    }

    /** The partner is gone before the event, so its delivery stays pending. */
    void store() {
        try (var partner = new FakePartner(admin)) {
            recorder.keep("environment", partner.environment);
            admin.put("/credentials/payroll", partner.login()).expect(201);
            admin.get("/credentials/payroll/token").expect(200);
            otherCredentials(partner);
            otherWebhooks(partner);
            recorder.keep(
                    "webhook",
                    admin.post(
                                    "/webhooks",
                                    Map.of(
                                            "environment",
                                            partner.environment,
                                            "service",
                                            "pay",
                                            "path",
                                            "/hook",
                                            "credential",
                                            "payroll",
                                            "organizationId",
                                            employer.id(),
                                            "events",
                                            List.of("job.created", "sign-up.finished")))
                            .expect(201)
                            .text("secret"));
        }
        employer.job(1, "title", "Announced");
        await().until(() -> admin.all("/deliveries").get(0).get("lastError").isString());
        recorder.ask(admin, "/hosts", "/credentials", "/credentials/payroll/token", "/webhooks", "/deliveries");
        recorder.ask(
                admin,
                "/credentials/payroll",
                "/deliveries/" + admin.all("/deliveries").get(0).get("id"));
    }

    static void goOnWorking(Reopened data) {
        Client admin = data.node().admin();
        try (var partner = new FakePartner(admin)) {
            String url = admin.get("/hosts/" + partner.environment + "/pay").text("url");
            admin.put("/hosts/" + data.kept("environment") + "/pay", Map.of("url", url))
                    .expect(200);
            String first = admin.get("/credentials/rotating/token").expect(200).text("accessToken");
            assertThat(partner.validTokens).contains(first);

            // By the clock of the recording, its last lease ended in the future.
            admin.delete("/locks/credential:failing");
            admin.put("/credentials/failing", partner.login()).expect(200);
            admin.get("/credentials/failing/token").expect(200);
            assertThat(admin.get("/credentials/failing").texts("state", "failures"))
                    .containsExactly("FRESH", "0");
            admin.delete("/credentials/unused").expect(204);

            String stopped = "/webhooks/" + data.id("stopped webhook");
            assertThat(admin.post(stopped + "/resume").expect(200).text("gone")).isEqualTo("false");
            admin.delete(stopped).expect(204);
        }
    }

    private void otherCredentials(FakePartner partner) {
        admin.put("/credentials/rotating", partner.login("grant", "refresh_token", "refreshToken", "refresh-0"))
                .expect(201);
        admin.put("/credentials/unused", partner.login("grant", "login", "checkPath", "/check", "maxAgeSeconds", 600))
                .expect(201);
        admin.put("/credentials/failing", partner.login("clientSecret", "wrong"))
                .expect(201);
        admin.get("/credentials/failing/token").expect(503, "partner-failed");
    }

    /** One that has been served, one that its partner has stopped, and one that it has paused. */
    private void otherWebhooks(FakePartner partner) {
        Employer other = Employer.on(recorder.node);
        partner.routes.put("/stopped", request -> new FakePartner.Answer(410, "{}"));
        partner.routes.put("/paused", request -> new FakePartner.Answer(429, "{}", Map.of("Retry-After", "3600")));
        partner.subscribeTo(other, "path", "/served");
        recorder.keep("stopped webhook", partner.subscribeTo(other, "path", "/stopped"));
        partner.subscribeTo(other, "path", "/paused");
        other.job(1);
        await().until(() -> admin.all("/deliveries").stream()
                        .filter(delivery -> delivery.hasNonNull("sentAt") || delivery.hasNonNull("lastError"))
                        .count()
                == 3);
    }
}
