package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Mending accounts and organizations. */
class AccountEditsIT extends OverHttp {
    @Test
    void aDisabledAccountGetsNowhereUntilItIsEnabled() {
        Owner ann = Owner.on(Cluster.first());
        Client own = anonymous.logIn(ann.email(), Owner.PASSWORD);
        String account = "/accounts/" + ann.id();
        String feed = own.post(account + "/calendar").text("url").replaceFirst(".*/api/v1", "");

        assertThat(admin.patch(account, Map.of("disabled", true)).expect(200).text("disabled"))
                .isEqualTo("true");

        own.get("/me").expect(401);
        anonymous.tryLogIn(ann.email(), Owner.PASSWORD).expect(401, "account-disabled");
        anonymous.fromElsewhere().tryLogIn(ann.email(), "a guess").expect(401, "invalid-credentials");
        anonymous.get(feed).expect(404);
        admin.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", ann.id()))
                .expect(409, "account-disabled");
        admin.patch(account, Map.of("disabled", false)).expect(200);
        await().until(() -> own.get("/me").status() == 200);
    }

    @Test
    void aNewAddressEndsTheLinksThatWentToTheOld() {
        Owner ann = Owner.on(Cluster.first());
        ann.forget(Cluster.first());
        String token = Smtp.awaitMail(ann.email(), 1).token();
        String account = "/accounts/" + ann.id();
        String address = Employer.newAddress();
        admin.patch(account, Map.of("email", coordinator.email().toUpperCase(Locale.ROOT)))
                .expect(409, "email-taken");
        admin.patch(account, Map.of("email", "nobody")).expectInvalid("email");

        assertThat(admin.patch(account, Map.of("email", address, "name", "Anne"))
                        .texts("email", "name"))
                .containsExactly(address, "Anne");

        anonymous.logIn(address, Owner.PASSWORD);
        Owner.on(Cluster.first(), "email", ann.email());
        anonymous
                .post("/password-resets/confirm", Map.of("token", token, "password", "a stranger's"))
                .expect(400, "invalid-token");
    }

    @Test
    void twoSpellingsOfADomainAreOneAccount() {
        String mailbox = UUID.randomUUID().toString();
        Owner.on(Cluster.first(), "email", mailbox + "@xn--bcher-kva.example");
        admin.post("/accounts", Map.of("email", mailbox + "@Bücher.example", "name", "Twin"))
                .expect(409, "email-taken");
        anonymous.logIn(mailbox + "@bücher.example", Owner.PASSWORD);
    }

    @Test
    void aResetEndsTheWaitAfterWrongPasswordsAndTheApiTokens() {
        Owner ann = Owner.on(Cluster.first());
        Client script = admin.as(
                ann.id(),
                admin.post("/accounts/" + ann.id() + "/tokens", Map.of("name", "script"))
                        .text("token"));
        Client guesser = anonymous.fromElsewhere();
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .until(() -> guesser.tryLogIn(ann.email(), "forgotten").status() == 429);
        ann.forget(Cluster.first());
        Smtp.Mail mail = Smtp.awaitMail(ann.email(), 1);
        assertThat(anonymous.get(mail.page()).body()).contains("Keep my API tokens (1)");

        anonymous
                .submit("/reset-password", "token", mail.token(), "password", "a new password")
                .expect(200);

        guesser.tryLogIn(ann.email(), "a new password").expect(201);
        script.get("/me").expect(401);
    }

    @Test
    void anOrganizationIsRenamedButNotToAnothersName() {
        String name = "Café " + UUID.randomUUID();
        String own = "/organizations/" + employer.id();
        assertThat(coordinator
                        .patch(own, Map.of("name", name, "timeZone", "Asia/Shanghai"))
                        .texts("name", "timeZone"))
                .containsExactly(name, "Asia/Shanghai");
        assertThat(anonymous.get("//jobs/" + employer.job(1)).body()).contains(name);
        coordinator.patch(own, Map.of("timeZone", "Mars")).expectInvalid("timeZone");
        Employer other = Employer.on(Cluster.first());
        other.coordinator()
                .patch("/organizations/" + other.id(), Map.of("name", name.replace("Café", "CAFE ")))
                .expect(409, "name-taken");
    }

    @Test
    void aClientThatAcceptsOnlyProblemsGetsIts204() {
        Client worker = employer.worker().with("Accept", "application/problem+json");
        worker.delete("/accounts/" + worker.accountId() + "/calendar").expect(204);
        worker.delete("/jobs/" + employer.job(1)).expect(403, "forbidden");
    }
}
