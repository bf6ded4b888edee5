package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.allocation.Rush;
import io.muster.partner.FakePartner;
import io.muster.partner.FakePartner.Received;
import io.muster.platform.json.Json;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What users stored with a release opens, whole, in this one. */
@OwnNodes
class StoredDataIT {
    static Stream<Arguments> everyReleaseInBothForms() {
        return Release.all().stream()
                .flatMap(release -> Stream.of(Release.Store.values()).map(store -> Arguments.of(release, store)));
    }

    @ParameterizedTest
    @MethodSource("everyReleaseInBothForms")
    void itGivesTheSameAnswersAndGoesOnWorking(Release release, Release.Store store) throws Exception {
        Recording recording = Json.read(Files.readString(release.answers()), Recording.class);
        Map<String, String> secrets = recording.secrets();
        try (Node node = release.nodeOn(store).start()) {
            recording.assertSameAnswers(node);

            Client admin = node.admin();
            thePendingMailIsSent(admin);
            thePendingWebhookIsSignedAndTheSealedLoginWorks(admin, secrets);
            node.anonymous().logIn(EveryKindOfRecord.WORKER, EveryKindOfRecord.PASSWORD);
            admin.post("/invitations/confirm", Map.of("token", secrets.get("invitation"), "password", "a new password"))
                    .expect(200);
            int jobs = admin.all("/jobs").size();
            EveryKindOfRecord.importJobs(admin, secrets.get("organization")).expect(201);
            assertThat(admin.all("/jobs"))
                    .as("after importing the same file again")
                    .hasSize(jobs);
            Rush.ofThirtyPlaces(Employer.on(node), node);
            node.assertPlacesAddUp();
        }
    }

    private static void thePendingMailIsSent(Client admin) {
        Reply mail = admin.get("/mails/1").expect(200);
        int before = Smtp.inbox(mail.text("recipient")).size();

        admin.post("/mails/1/retry").expect(200);

        assertThat(Smtp.awaitMail(mail.text("recipient"), before + 1).text())
                .isEqualToNormalizingNewlines(mail.text("text"));
    }

    private static void thePendingWebhookIsSignedAndTheSealedLoginWorks(Client admin, Map<String, String> secrets)
            throws Exception {
        try (var partner = new FakePartner(admin)) {
            String url = admin.get("/hosts/" + partner.environment + "/pay").text("url");
            admin.put("/hosts/" + secrets.get("environment") + "/pay", Map.of("url", url))
                    .expect(200);

            // By the clock of the recording, its last lease ended in the future.
            admin.delete("/locks/credential:payroll");
            admin.post("/credentials/payroll/refresh").expect(200);
            admin.post("/deliveries/" + admin.all("/deliveries").get(0).get("id") + "/retry")
                    .expect(200);

            Received delivery = await().until(() -> partner.requestsTo("/hook"), all -> !all.isEmpty())
                    .get(0);
            new com.standardwebhooks.Webhook(secrets.get("webhook")).verify(delivery.body(), delivery.headers());
            assertThat(delivery.json().at("/data/job/title").asString()).isEqualTo("Announced");
            assertThat(partner.validTokens)
                    .contains(delivery.header("authorization").replace("Bearer ", ""));
        }
    }
}
