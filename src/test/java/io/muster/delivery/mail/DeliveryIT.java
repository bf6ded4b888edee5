package io.muster.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.outbox.Urgency;
import io.muster.people.account.Owner;
import io.muster.platform.Transactions;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Alone
class DeliveryIT extends OverHttp {
    private Database database;
    private Owner ann;

    @BeforeEach
    void startWithAnEmptyOutbox() {
        database = Cluster.database();
        Cluster.MYSQL.awaitEmptyOutbox();
        ann = Owner.on(Cluster.first());
    }

    @Test
    void whileTheServerIsSilentRequestsGoOnAndTheMailGoesLater() throws Exception {
        Reply waiting;
        try (var silence = Smtp.STARTTLS.silence()) {
            ann.forget(Cluster.first());
            await().until(() -> Smtp.STARTTLS.connections() >= 1);
            employer.worker().signUp(employer.job(1)).expect(201);
            new Owner(Employer.newAddress(), 0).forget(Cluster.first());

            await().atMost(Duration.ofSeconds(40))
                    .until(() -> entry().get("lastError").asString("").contains("timed out"));
            waiting = admin.get("/mails/" + entry().get("id")).expect(200);
            assertThat(database.column("SELECT payload FROM outbox WHERE recipient = ?", ann.email()))
                    .singleElement()
                    .asString()
                    .startsWith("2.")
                    .doesNotContain(Smtp.tokenIn(waiting.text("text")), "token=");
        }
        Smtp.Mail mail = Smtp.awaitMail(ann.email(), 1);
        Cluster.MYSQL.awaitEmptyOutbox();

        assertThat(mail.token()).isEqualTo(Smtp.tokenIn(waiting.text("text")));
        assertThat(mail.messageId()).isEqualTo("<" + waiting.text("messageId") + "@example.org>");
        assertThat(mail.from()).isEqualTo("\"Harbour, Shifts\" <shifts@example.org>");
        assertThat(database.column("SELECT payload FROM outbox WHERE recipient = ?", ann.email()))
                .containsOnlyNulls();
        admin.post("/mails/" + waiting.id() + "/retry").expect(409, "not-retryable");
    }

    @Test
    void aMailThatKeepsFailingWaitsForAnAdministrator() throws Exception {
        try (var refusal = Smtp.STARTTLS.refuse()) {
            ann.forget(Cluster.first());
            await().atMost(Duration.ofSeconds(40))
                    .until(() -> !admin.all("/mails?state=FAILED&recipient=" + ann.email())
                            .isEmpty());
        }
        assertThat(entry().get("attempts").asInt()).isEqualTo(3);
        assertThat(entry().get("lastError").asString()).isNotBlank();

        admin.post("/mails/" + entry().get("id") + "/retry").expect(200);

        Smtp.awaitMail(ann.email(), 1);
        await().until(() -> entry().get("state").asString().equals("SENT"));
    }

    @Test
    void aMailWhoseSendingWasNotRecordedIsSentAgainUnderTheSameId() throws Exception {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (var failing = database.before(
                "UPDATE", "outbox", "NEW.state = 'SENT' AND NEW.recipient = '" + ann.email() + "'", Database.FAIL)) {
            ann.forget(Cluster.first());
            Smtp.awaitMail(ann.email(), 1);
            String lost = "The outcome of mail " + entry().get("id") + " ";
            await().until(() -> nodes.stream().anyMatch(node -> node.log().contains(lost)));
        }
        // As after a crash: the claim lapses.
        database.update("UPDATE outbox SET due_at = NOW() WHERE recipient = ?", ann.email());

        assertThat(Smtp.awaitMail(ann.email(), 2)).isEqualTo(Smtp.awaitMail(ann.email(), 1));
    }

    @Test
    void twoNodesShareABacklogAndSendEachMailOnce() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        String email = ann.email();
        Together.times(
                2,
                node -> nodes.get(node)
                        .inside(() -> Inside.bean(Transactions.class).call(() -> {
                            IntStream.range(0, 20)
                                    .forEach(i -> Inside.bean(Mails.class)
                                            .queue(
                                                    new Recipient(email, "Ann", Language.ENGLISH),
                                                    "already-registered",
                                                    "/",
                                                    Map.of(),
                                                    "",
                                                    null));
                            return true;
                        })));
        Cluster.MYSQL.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email))
                .extracting(Smtp.Mail::messageId)
                .hasSize(40)
                .doesNotHaveDuplicates();
    }

    @Test
    void anAwaitedMailOvertakesBulkMailAndConnectionsAreReused() {
        String email = ann.email();
        int connections = Smtp.STARTTLS.accepted();
        Cluster.first()
                .runInside(() -> Inside.bean(Transactions.class).run(() -> {
                    var to = new Recipient(email, "Ann", Language.ENGLISH);
                    Inside.bean(Mails.class)
                            .queueAll(Collections.nCopies(
                                    80,
                                    new Mails.Mail(
                                            to,
                                            new Messages(Mails.class),
                                            "already-registered",
                                            List.of("/bulk"),
                                            Map.of(),
                                            "",
                                            null,
                                            Urgency.BULK,
                                            false,
                                            null)));
                    Inside.bean(Mails.class).queue(to, "already-registered", "/awaited", Map.of(), "", null);
                }));
        Cluster.MYSQL.awaitEmptyOutbox();

        assertThat(Smtp.inbox(email).stream().map(Smtp.Mail::page).toList())
                .hasSize(81)
                .containsOnlyOnce("//awaited")
                .satisfies(pages -> assertThat(pages.indexOf("//awaited")).isLessThan(50));
        assertThat(Smtp.STARTTLS.accepted() - connections)
                .as("at most ten for each node")
                .isLessThanOrEqualTo(20);
    }

    @Test
    void anInternationalDomainIsEncodedAndAnImpossibleOneFailsAtOnce() {
        String mailbox = UUID.randomUUID().toString();
        Owner.on(Cluster.first(), "email", mailbox + "@müller.example").forget(Cluster.first());
        Smtp.awaitMail(mailbox + "@xn--mller-kva.example", 1);

        ann = Owner.on(Cluster.first(), "email", mailbox + "@under_score.example");
        ann.forget(Cluster.first());
        await().until(() ->
                !admin.all("/mails?state=FAILED&recipient=" + ann.email()).isEmpty());
        assertThat(entry().get("attempts").asInt()).isOne();
    }

    @Test
    void aLateMailHasALinkThatWorksAndOneThatIsNoLongerTrueStays() throws Exception {
        Client worker = employer.worker();
        String mailsToWorker = "/mails?state=FAILED&recipient=" + worker.email().toUpperCase(Locale.ROOT);
        admin.delete("/mails/failed").expect(200);
        long signUp;
        try (var refusal = Smtp.STARTTLS.refuse()) {
            ann.forget(Cluster.first());
            signUp = worker.signUp(employer.job(1, "autoAdmit", true)).id();
            await().atMost(Duration.ofSeconds(40))
                    .until(() -> admin.all("/mails?state=FAILED").size() == 2);
        }
        String youAreIn = "/mails/" + admin.all(mailsToWorker).get(0).get("id");
        worker.move(signUp, "cancel").expect(200);
        database.update("UPDATE mailed_link SET expires_at = NOW() - INTERVAL 1 HOUR WHERE email = ?", ann.email());

        admin.post(youAreIn + "/retry").expect(409, "outdated");
        assertThat(admin.post("/mails/failed/retry").number("count")).isEqualTo(2);

        anonymous
                .post(
                        "/password-resets/confirm",
                        Map.of("token", Smtp.awaitMail(ann.email(), 1).token(), "password", "a new password"))
                .expect(204);
        await().until(() -> admin.get(youAreIn).text("state").equals("FAILED"));
        assertThat(Smtp.inbox(worker.email())).isEmpty();
        admin.delete(youAreIn).expect(204);
        assertThat(admin.all(mailsToWorker)).isEmpty();
    }

    @Test
    void aMailProgramUnsubscribesFromARostersMailWithOneRequest() {
        Client worker = employer.worker();
        long job = employer.job(1);
        worker.signUp(job).expect(201);
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        String page = Smtp.awaitMail(worker.email(), 1).unsubscribe().replaceAll("^<https://shifts.example.org|>$", "");

        new Visitor(anonymous).open(page).expect(200);
        assertThat(worker.get("/me/channels").text("byMail")).isEqualTo("true");
        anonymous.submit(page, "List-Unsubscribe", "One-Click").expect(200);

        assertThat(worker.get("/me/channels").text("byMail")).isEqualTo("false");
        anonymous
                .submit("/unsubscribe?token=1.AAAA", "List-Unsubscribe", "One-Click")
                .expect(400);
    }

    @Test
    void erasingAnAccountThatOnlyClaimsAnAddressLeavesItsOwnersWaitingMail() throws Exception {
        String email = Employer.newAddress();
        long claimant = employer.joiner("Mallory", email).accountId();
        Smtp.awaitMail(email, 1);
        try (var silence = Smtp.STARTTLS.silence()) {
            coordinator
                    .post(employer.path() + "/invitations", Map.of("email", email))
                    .expect(202);
            await().until(() ->
                    admin.all("/mails?state=PENDING&recipient=" + email).size() == 1);

            admin.post("/accounts/" + claimant + "/anonymise", Map.of("email", email));

            assertThat(admin.get("/accounts/" + claimant).text("name")).isEqualTo("Anonymised");
            assertThat(admin.all("/mails?state=PENDING&recipient=" + email)).hasSize(1);
        }
    }

    private JsonNode entry() {
        return admin.all("/mails?recipient=" + ann.email()).get(0);
    }
}
