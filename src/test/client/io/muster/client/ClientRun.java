package io.muster.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import io.muster.client.api.AccountsApi;
import io.muster.client.api.JobsApi;
import io.muster.client.api.OrganizationsApi;
import io.muster.client.api.PartnersApi;
import io.muster.client.api.PayApi;
import io.muster.client.api.SignUpsApi;
import io.muster.client.api.SyncingApi;
import io.muster.client.model.Change;
import io.muster.client.model.Credentials;
import io.muster.client.model.JobDetails;
import io.muster.client.model.JobDraft;
import io.muster.client.model.JobPatch;
import io.muster.client.model.KeyedMember;
import io.muster.client.model.MoveDetails;
import io.muster.client.model.NewWebhook;
import io.muster.client.model.OrganizationDraft;
import io.muster.client.model.PayRunDetails;
import io.muster.client.model.PayoutDetails;
import io.muster.client.model.Problem;
import io.muster.client.model.RunRequest;
import io.muster.client.model.RunStatus;
import io.muster.client.model.SignUp;
import io.muster.client.model.SignUpRequest;
import io.muster.client.model.SignUpStatus;
import io.muster.client.model.TokenRequest;
import io.muster.delivery.partner.FakePartner;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual's example through the client that {@code -Pclient} generates, from a login to a paid run. */
class ClientRun {
    private final Node node = new Node("client");

    @Test
    void aWeekFromTheJobToThePayRun() throws Exception {
        try (node;
                var partner = new FakePartner(node.start().admin())) {
            ApiClient admin = with(new AccountsApi(with(""))
                    .logIn(new Credentials()
                            .login(node.printed("Administrator"))
                            .password(node.printed("Password")))
                    .getToken());
            long org = new OrganizationsApi(admin)
                    .createOrganization(new OrganizationDraft().name("Harbour Logistics"), null)
                    .getId();
            new PartnersApi(admin)
                    .createWebhook(
                            new NewWebhook()
                                    .environment(partner.environment)
                                    .service("pay")
                                    .path("/hook")
                                    .events(List.of("sign-up.finished")),
                            null);
            ApiClient client = with(new AccountsApi(admin)
                    .createAccountToken(
                            node.admin().accountId(),
                            new TokenRequest().name("ERP").scope("organization:" + org),
                            null)
                    .getToken());
            var sync = new SyncingApi(client);
            var jobs = new JobsApi(client);
            var signUps = new SignUpsApi(client);
            var pay = new PayApi(client);
            String cursor = sync.listChanges(org, "now", null).getNext();

            JobDetails job = sync.putJobByExternalId(
                    org,
                    "ERP 1",
                    new JobDraft()
                            .organizationId(org)
                            .title("Warehouse packing")
                            .location("Dock 4")
                            .capacity(30)
                            .timeZone("Europe/Berlin")
                            .startsAt(OffsetDateTime.parse("2020-03-04T08:00:00+01:00"))
                            .endsAt(OffsetDateTime.parse("2020-03-04T16:00:00+01:00"))
                            .hourlyRate("21")
                            .currency("EUR"),
                    null);
            job = jobs.updateJob(job.getId(), new JobPatch().location(null).breakMinutes(30), null);
            assertThat(job.getLocation()).isNull();
            assertThat(job.getHourlyRate()).isEqualTo("21.00");
            Path rota = Files.writeString(
                    Machine.folder("client-files").resolve("rota.csv"),
                    "Title,Start,End,Capacity\nBühne,2031-03-05 08:00,2031-03-05 16:00,4\n");
            assertThat(new OrganizationsApi(client)
                            .importJobs(org, null, null, null, null, null, null, "Europe/Berlin", null, rota.toFile())
                            .getJobs()
                            .get(0)
                            .getTitle())
                    .isEqualTo("Bühne");

            long worker = sync.putMemberByExternalId(
                            org, "4711", new KeyedMember().name("Ann Example").phone("+4915123456789"))
                    .getAccountId();
            // By default no token may.
            new PayApi(admin)
                    .putMemberPayout(
                            org,
                            worker,
                            new PayoutDetails().holder("Ann Example").iban("DE89370400440532013000"));
            long jobId = job.getId();
            SignUpRequest walkIn = new SignUpRequest().workerId(worker).walkIn(true);
            SignUp place = signUps.signUp(jobId, "first try", walkIn);
            assertThat(signUps.signUp(jobId, "first try", walkIn)).isEqualTo(place);
            Problem problem = client.getObjectMapper()
                    .readValue(
                            catchThrowableOfType(ApiException.class, () -> signUps.signUp(jobId, null, walkIn))
                                    .getResponseBody(),
                            Problem.class);
            assertThat(problem.getCode()).isEqualTo("already-signed-up");
            assertThat(problem.getSignUpId().longValue()).isEqualTo(place.getId());

            signUps.admitSignUp(place.getId(), null, null);
            signUps.checkInSignUp(place.getId(), null, new MoveDetails().at(job.getStartsAt()));
            assertThat(signUps.finishSignUp(place.getId(), null, new MoveDetails().at(job.getEndsAt()))
                            .getStatus())
                    .isEqualTo(SignUpStatus.FINISHED);
            PayRunDetails run = pay.createPayRun(
                    org,
                    new RunRequest()
                            .from(LocalDate.of(2020, 3, 2))
                            .to(LocalDate.of(2020, 3, 8))
                            .currency("EUR"),
                    null,
                    null);
            assertThat(run.getTotal()).isEqualTo("157.50");
            assertThat(pay.downloadPayRunPayoutCsv(run.getId(), null))
                    .content()
                    .contains("DE89370400440532013000", "157.50");
            assertThat(pay.downloadPayRunPayoutXlsx(run.getId()))
                    .binaryContent()
                    .startsWith('P', 'K');
            assertThat(pay.markPayRunPaid(run.getId(), null, null).getStatus()).isEqualTo(RunStatus.PAID);

            List<Change> changes = sync.listChanges(org, cursor, null).getItems();
            assertThat(changes)
                    .extracting(Change::getType)
                    .containsSubsequence(
                            "job.created",
                            "job.updated",
                            "member.joined",
                            "sign-up.created",
                            "sign-up.finished",
                            "pay-run.paid");
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> !partner.requestsTo("/hook").isEmpty());
            String body = partner.requestsTo("/hook").get(0).body();
            Change delivered = client.getObjectMapper().readValue(body, Change.class);
            // The one thing that the feed adds.
            delivered.getData().memberExternalId("4711");
            assertThat(changes).contains(delivered);
        }
    }

    private ApiClient with(String token) {
        var client = new ApiClient();
        client.updateBaseUri(node.anonymous().base());
        return token.isEmpty()
                ? client
                : client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }
}
