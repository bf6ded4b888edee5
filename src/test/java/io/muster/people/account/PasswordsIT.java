package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PasswordsIT extends OverHttp {
    private static final String NEW_PASSWORD = "a better pässword";

    private Owner ann;

    @BeforeEach
    void createAnn() {
        ann = Owner.on(Cluster.first());
    }

    @Test
    void aResetEndsTheLoginsAndTellsTheOwnerOfTheTokensThatTheyKept() {
        Client login = anonymous.logIn(ann.email(), Owner.PASSWORD);
        Client script = anonymous.as(
                ann.id(),
                login.post("/accounts/" + ann.id() + "/tokens", Map.of("name", "script"))
                        .text("token"));
        String token = mailedToken();

        confirm(token, "short").expectInvalid("password");
        anonymous
                .post(
                        "/password-resets/confirm",
                        Map.of("token", token, "password", NEW_PASSWORD, "revokeTokens", false))
                .expect(204);

        login.get("/me").expect(401, "unauthorized");
        script.get("/me").expect(200);
        anonymous.tryLogIn(ann.email(), Owner.PASSWORD).expect(401, "invalid-credentials");
        anonymous.tryLogIn(ann.email(), NEW_PASSWORD).expect(201);
        confirm(token, NEW_PASSWORD).expect(400, "invalid-token");
        assertThat(Smtp.awaitMail(ann.email(), 2).text())
                .contains("was changed", "Your account has 1.")
                .doesNotContain(NEW_PASSWORD);
        assertThat(Cluster.first().log()).doesNotContain(token);
    }

    @Test
    void ofOneLinkSubmittedManyTimesAtOnceOneSucceeds() {
        Node second = Cluster.second();
        String token = mailedToken();
        List<Reply> replies = Together.times(
                6,
                i -> (i % 2 == 0 ? anonymous : anonymous.on(second))
                        .post("/password-resets/confirm", Map.of("token", token, "password", NEW_PASSWORD + i)));

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("204", 1L, "invalid-token", 5L));
        anonymous
                .tryLogIn(
                        ann.email(),
                        NEW_PASSWORD
                                + replies.stream().map(Reply::status).toList().indexOf(204))
                .expect(201);
    }

    @Test
    void aLinkLastsThirtyMinutesAndOnlyForItsPurpose() {
        Database database = Cluster.database();
        String token = mailedToken();
        anonymous.post("/invitations/confirm", Map.of("token", token)).expect(400, "invalid-token");
        String age =
                "UPDATE mailed_link SET expires_at = expires_at - INTERVAL ? MINUTE WHERE token_hash = SHA2(?, 256)";

        assertThat(database.update(age, 29, token)).isOne();
        anonymous.get("//reset-password?token=" + token).expect(200);
        database.update(age, 1, token);
        confirm(token, NEW_PASSWORD).expect(400, "invalid-token");
    }

    /** No clock is read: a request that never touches the account cannot take longer for one that exists. */
    @Test
    @Alone
    void knownUnknownAndCoolingAddressesGetOneAnswerWithoutALookAtTheAccount() throws Exception {
        Database database = Cluster.database();
        Owner cooling = Owner.on(Cluster.first());
        cooling.forget(Cluster.first());
        Smtp.awaitMail(cooling.email(), 1);
        var unknown = new Owner(Employer.newAddress(), 0);

        try (Connection blocking = database.connect();
                Statement statement = blocking.createStatement()) {
            statement.execute("LOCK TABLES account WRITE, mail_cooldown WRITE");
            assertThat(Stream.of(ann, cooling, unknown)
                            .map(owner -> owner.forget(Cluster.first()).body())
                            .distinct())
                    .hasSize(1);
        }
        Cluster.MYSQL.awaitEmptyOutbox();
        assertThat(Stream.of(ann, cooling, unknown)
                        .map(owner -> Smtp.inbox(owner.email()).size()))
                .containsExactly(1, 1, 0);
    }

    @Test
    void theLinkUsesThePublicUrlWhateverTheHostHeaderSays() {
        anonymous
                .fromElsewhere()
                .with("Host", "other.example")
                .with("X-Forwarded-Host", "other.example")
                .post("/password-resets", Map.of("email", ann.email()))
                .expect(202);
        Smtp.Mail mail = Smtp.awaitMail(ann.email(), 1);
        assertThat(List.of(mail.text(), mail.html()))
                .allSatisfy(part -> assertThat(part)
                        .contains("https://shifts.example.org/reset-password?token=" + mail.token())
                        .doesNotContain("other.example"));
    }

    @Test
    @Alone
    void oneClientIsLimitedWhateverItClaimsBeforeTheProxy() {
        String client = anonymous.fromElsewhere().headers().get("X-Forwarded-For");
        IntFunction<Reply> request = i -> anonymous
                .with("X-Forwarded-For", "198.51.100." + i + ", " + client)
                .post("/password-resets", Map.of("email", Employer.newAddress()));

        List<Reply> replies = IntStream.range(0, 200).mapToObj(request).toList();

        assertThat(replies.subList(0, 150)).extracting(Reply::status).containsOnly(202);
        replies.stream()
                .filter(reply -> reply.status() != 202)
                .findFirst()
                .orElseThrow()
                .expect(429, "too-many-requests");
        ann.forget(Cluster.first());
        Smtp.awaitMail(ann.email(), 1);
    }

    @Test
    void aChangeNeedsTheCurrentPasswordAndEndsOtherLoginsAndLinks() {
        Client here = anonymous.logIn(ann.email(), Owner.PASSWORD);
        Client elsewhere = anonymous.logIn(ann.email(), Owner.PASSWORD);
        String token = mailedToken();
        here.post("/me/password", Map.of("currentPassword", "wrong", "newPassword", NEW_PASSWORD))
                .expect(403, "invalid-credentials");

        for (int attempt = 0; attempt < 2; attempt++) {
            here.with("Idempotency-Key", "a")
                    .post("/me/password", Map.of("currentPassword", Owner.PASSWORD, "newPassword", NEW_PASSWORD))
                    .expect(204);
        }

        here.get("/me").expect(200);
        elsewhere.get("/me").expect(401, "unauthorized");
        confirm(token, "somebody else's").expect(400, "invalid-token");
        anonymous.tryLogIn(ann.email(), NEW_PASSWORD).expect(201);
        assertThat(Smtp.awaitMail(ann.email(), 2).text())
                .contains("was changed")
                .doesNotContain("API");
    }

    @Test
    void thePagesTakeAnOwnerFromForgottenToChanged() {
        Client browser = anonymous.fromElsewhere();
        var visitor = new Visitor(browser);
        assertThat(visitor.open("/forgot-password").expect(200).body()).contains("name=\"email\"");
        assertThat(visitor.submit("/forgot-password", "email", "\"><b>")
                        .expect(400)
                        .body())
                .contains("Enter the right address")
                .doesNotContain("<b>");
        assertThat(visitor.submit("/forgot-password", "email", ann.email())
                        .expect(200)
                        .body())
                .contains("Check your mail");
        Smtp.Mail mail = Smtp.awaitMail(ann.email(), 1);

        Reply page = browser.get(mail.page()).expect(200);
        assertThat(page.body())
                .contains("action=\"/reset-password?token=", "value=\"" + mail.token() + "\"", "type=\"password\"");
        assertThat(page.header("Referrer-Policy")).isEqualTo("no-referrer");

        assertThat(browser.submit("/reset-password", "token", mail.token(), "password", "short")
                        .expect(400)
                        .body())
                .contains("Use 8 to");
        assertThat(browser.submit("/reset-password", "token", mail.token(), "password", NEW_PASSWORD)
                        .expect(200)
                        .body())
                .contains("is changed");

        anonymous.tryLogIn(ann.email(), NEW_PASSWORD).expect(201);
        assertThat(browser.get(mail.page()).expect(400).body()).contains("no longer works");
    }

    private String mailedToken() {
        ann.forget(Cluster.first());
        return Smtp.awaitMail(ann.email(), 1).token();
    }

    private Reply confirm(String token, String password) {
        return anonymous.post("/password-resets/confirm", Map.of("token", token, "password", password));
    }
}
