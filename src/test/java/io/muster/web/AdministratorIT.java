package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The admin pages as an administrator meets them. */
@Slow
class AdministratorIT extends OverHttp {
    private static final String HOSTILE = "<script>alert(1)</script>";

    private Browser desk;
    private Runnable afterwards = () -> {};

    @BeforeEach
    void logIn() {
        Owner root = Owner.on(Cluster.first(), "name", HOSTILE);
        admin.put("/administrators/" + root.id()).expect(204);
        desk = Browser.desktop(Cluster.first()).logIn(root.email(), Owner.PASSWORD);
        afterwards = () -> {
            desk.close();
            admin.delete("/administrators/" + root.id()).expect(204);
        };
    }

    @AfterEach
    void leave() {
        afterwards.run();
    }

    @Test
    void everyPageOpensAndShowsUsersTextAsText() {
        long organization = admin.post("/organizations", Map.of("name", HOSTILE))
                .expect(201)
                .id();
        Instant start = Instant.now();
        long job = admin.post(
                        "/jobs",
                        employer.draft(
                                1,
                                "organizationId",
                                organization,
                                "title",
                                HOSTILE,
                                "location",
                                HOSTILE,
                                "description",
                                "</textarea>" + HOSTILE,
                                "startsAt",
                                start,
                                "endsAt",
                                start.plusSeconds(3600),
                                "closesAt",
                                start.plusSeconds(3600),
                                "autoAdmit",
                                true))
                .expect(201)
                .id();
        Owner worker = Owner.on(Cluster.first(), "name", HOSTILE);
        long signUp = admin.post("/jobs/" + job + "/sign-ups", Map.of("workerId", worker.id()))
                .expect(201)
                .id();
        employer.worker().joinWaitlist(job).expect(201);
        admin.post("/sign-ups/" + signUp + "/check-in", Map.of("reason", HOSTILE))
                .expect(200);
        admin.move(signUp, "finish").expect(200);

        desk.open("/admin/job?id=" + job);
        SoftAssertions.assertSoftly(pages -> AdminViews.addresses(admin, job, signUp, worker.id())
                .forEach(address -> pages.check(() -> {
                    desk.open(address)
                            .sees(address.endsWith("/api") ? "Sign-ups" : HOSTILE)
                            .inspect("hostile-" + AdminViews.nameOf(address));
                })));
        for (String listing : List.of("/admin", "/admin/jobs", "/admin/calendar", "/admin/pay")) {
            assertThat((String) desk.open(listing).script("return document.querySelector('main').innerText"))
                    .as(listing)
                    .contains(HOSTILE);
        }
    }

    @Test
    void managesAccountsOrganizationsAndTokens() {
        String email = Employer.newAddress();
        desk.open("/admin/organizations")
                .type("Name of a new organization", "Night Owls")
                .press("Create")
                .sees("One row for each shift");
        desk.open("/admin/organizations")
                .type("Name of a new organization", "night  owls")
                .press("Create")
                .sees("Another organization has this name");
        desk.open("/admin/system")
                .type("E-mail address", email)
                .type("Name", "Bo")
                .press("Create")
                .sees("Created");
        desk.press("Make coordinator").sees("Coordinator of Night Owls");
        desk.type("Name", "Bo Berg")
                .press("Save")
                .sees("Bo Berg")
                .press("Disable")
                .press("Yes")
                .sees("This account is disabled")
                .press("Enable")
                .sees("The account is enabled");
        desk.type("Name of a new token", "payroll").press("Create a token").sees("shown only now");
        Client bo = anonymous.as(0, (String) desk.script("return document.querySelector('code').textContent"));
        assertThat(bo.get("/me").expect(200).json().get("coordinates")).hasSize(1);
        desk.press("Revoke", "payroll").press("Yes").sees("The token is revoked");
        bo.get("/me").expect(401);

        String invited = Employer.newAddress();
        desk.press("← Overview")
                .press("Members")
                .type("E-mail address", invited)
                .press("Invite")
                .sees("An invitation is on its way");
        String link = Smtp.awaitMail(invited, 1).page();
        desk.press("Members")
                .sees(invited, "Invited, until")
                .open(link)
                .sees("Join Night Owls")
                .inspect("worker-invitation");
        desk.open("/admin/system/mail")
                .type("Recipient", invited.substring(7, 20).toUpperCase(Locale.ROOT))
                .press("Show")
                .press("Read", invited)
                .seesOnScreen("Night Owls invites");
    }

    @Test
    @Alone
    void managesPartnersLocksAndCaches() {
        try (var partner = new FakePartner(admin)) {
            String environment = partner.environment;
            desk.press("System")
                    .press("Partners")
                    .type("Environment", environment)
                    .type("Service", "crm")
                    .type("Base URL", "httpfoo")
                    .press("Save")
                    .seesBeside("Base URL", "http or https");
            desk.type("Base URL", "http://127.0.0.1:1").press("Save").sees("Saved");
            admin.delete("/hosts/" + environment + "/crm").expect(204);

            desk.press("Credentials")
                    .type("Name", "0" + environment)
                    .type("Token path", "/token")
                    .type("Client id", "muster")
                    .type("Client secret", FakePartner.SECRET)
                    .press("Save")
                    .seesBeside("Host", "Choose a host");
            assertThat((String) desk.script("return document.body.innerHTML")).doesNotContain("s3cret");
            desk.type("Host", environment + " / pay")
                    .type("Client secret", FakePartner.SECRET)
                    .press("Save")
                    .sees("No token yet");
            desk.press("Refresh now", environment)
                    .sees("The token is refreshed")
                    .inspect("administrator-credentials");
            assertThat(partner.requestsTo("/token")).hasSize(1);

            desk.press("Webhooks")
                    .type("Host", environment + " / pay")
                    .type("Path", "/hook")
                    .type("Organization", String.valueOf(employer.id()));
            desk.press("Create").seesOnScreen("whsec_").inspect("administrator-webhooks");
            Object first = desk.script("return document.querySelector('code').textContent");
            String secret = (String) desk.press("New secret", environment)
                    .press("Yes")
                    .sees("Saved")
                    .script("return document.querySelector('code').textContent");
            assertThat(secret).isNotEqualTo(first);
            desk.press("Hosts")
                    .press("Remove", environment)
                    .sees("These use it", "/hook", "the credential 0" + environment)
                    .press("No");
            long job = employer.job(1);
            await().until(() ->
                    admin.get("/deliveries?limit=1").text("/items/0/state").equals("SENT"));
            desk.press("Deliveries").press("Send now", "job.created").sees("Queued to be sent now");
            await().until(() -> partner.requestsTo("/hook").size() == 2);
            FakePartner.Received delivery = partner.requestsTo("/hook").get(1);
            assertThatCode(() -> new com.standardwebhooks.Webhook(secret).verify(delivery.body(), delivery.headers()))
                    .doesNotThrowAnyException();
            desk.press("Read", "job.created").sees("\"Packing\"").inspect("administrator-deliveries");
            desk.press("Webhooks").press("Remove", environment).press("Yes").sees("Removed");

            Together.times(50, i -> anonymous.get("/jobs/" + job));
            desk.press("Cluster").press("Caches").press("Evict").sees("Evicted");
        }
        assertThat(Cluster.first()
                        .<Boolean>inside(() -> Inside.bean(ClusterLock.class)
                                .tryAcquire("stuck", new LeaseTerms.Fixed(Duration.ofMinutes(5)))
                                .isPresent()))
                .isTrue();
        desk.press("Locks")
                .sees("stuck")
                .inspect("administrator-locks")
                .press("Release", "stuck")
                .press("Yes")
                .sees("The lock is released");
        assertThat(admin.get("/locks").body()).doesNotContain("stuck");
        desk.press("Nodes")
                .sees("This node", "Live")
                .press("Places check")
                .press("Run the check")
                .sees("All add up");
    }
}
