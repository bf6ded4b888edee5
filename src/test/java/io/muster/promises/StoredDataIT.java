package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.delivery.partner.FakePartner.Received;
import io.muster.platform.json.Json;
import io.muster.staffing.allocation.Rush;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Smtp;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What users stored with a release opens, whole, in this one. */
@OwnNodes
@Slow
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
            node.anonymous().logIn(ShiftRecords.WORKER, Recorder.PASSWORD);
            admin.post("/invitations/confirm", Map.of("token", secrets.get("invitation"), "password", "a new password"))
                    .expect(200);
            int jobs = admin.all("/jobs").size();
            ShiftRecords.importJobs(admin, secrets.get("organization")).expect(201);
            assertThat(admin.all("/jobs"))
                    .as("after importing the same file again")
                    .hasSize(jobs);
            whatWasPaidBeforeStaysOutOfTheFirstRun(admin, secrets.get("organization"));
            if (!release.number().equals("1")) {
                EveryKindOfRecord.goOnWorking(new Reopened(node, secrets));
            }
            node.assertPayAddsUp();
            Rush.ofThirtyPlaces(Employer.on(node), node);
            node.assertPlacesAddUp();
        }
    }

    @Test
    void theNamesOnJobsBecomeClients() throws Exception {
        Node node = new Release("2").nodeOn(Release.Store.MYSQL, """
UPDATE job SET organization_id = 1, client = CASE id WHEN 1 THEN 'Nordhafen GmbH' WHEN 2 THEN 'NORDHAFEN  GmbH' WHEN 3 THEN 'Bäcker AG' ELSE 'Backer AG' END WHERE id <= 4""");
        try (node) {
            Client admin = node.start().admin();
            Map<Long, String> names = admin.all("/organizations/1/clients").stream()
                    .collect(Collectors.toMap(
                            client -> client.get("id").asLong(),
                            client -> client.get("name").asString()));
            assertThat(IntStream.rangeClosed(1, 4)
                            .mapToObj(job -> names.get(admin.get("/jobs/" + job).number("clientId"))))
                    .containsExactly("Nordhafen GmbH", "Nordhafen GmbH", "Bäcker AG", "Backer AG");
            assertThat(names.values()).doesNotHaveDuplicates();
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

    private static void whatWasPaidBeforeStaysOutOfTheFirstRun(Client admin, String organization) {
        List<JsonNode> earned = admin.all("/jobs?organizationId=" + organization).stream()
                .flatMap(job -> admin.all("/jobs/" + job.get("id") + "/sign-ups").stream())
                .filter(signUp -> signUp.get("status").asString().equals("FINISHED")
                        && signUp.at("/pay/amount").isString())
                .map(signUp -> signUp.get("pay"))
                .toList();
        assertThat(earned)
                .isNotEmpty()
                .allSatisfy(
                        pay -> assertThat(pay.get("items").findValues("amount")).containsExactly(pay.get("amount")));
        String currency = earned.get(0).get("currency").asString();
        String runs = "/organizations/" + organization + "/pay-runs";
        Reply later = admin.post(
                        runs + "?dryRun=true", Map.of("from", "2999-01-01", "to", "2999-01-01", "currency", currency))
                .expect(200);
        assertThat(later.json().get("workers")).isEmpty();
        var before = new HashMap<String, Object>(Map.of(
                "from", later.text("unsettledSince"), "to", "2998-12-31", "currency", currency, "paidElsewhere", true));

        assertThat(new BigDecimal(admin.post(runs, before).expect(201).text("total")))
                .isEqualByComparingTo(earned.stream()
                        .filter(pay -> pay.get("currency").asString().equals(currency))
                        .map(pay -> new BigDecimal(pay.get("amount").asString()))
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
        before.remove("paidElsewhere");
        admin.post(runs, before).expect(409, "nothing-to-pay");
    }
}
