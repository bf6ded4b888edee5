package io.muster.people.account.factor;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecondFactorsIT extends OverHttp {
    private final Owner owner = Owner.on(Cluster.first());

    @Test
    void aPasswordAloneOpensNothingAndEachCodeWorksOnce() {
        Client earlier = anonymous.logIn(owner.email(), Owner.PASSWORD);
        Authenticator app = Authenticator.of(Cluster.first(), owner);
        earlier.get("/me").expect(401);
        assertThat(app.login().notices()).containsExactly("factors-changed");

        anonymous.tryLogIn(owner.email(), Owner.PASSWORD).expect(401, "second-factor-needed");
        String code = app.nextCode();
        assertThat(Reply.tally(Together.times(
                        4, i -> app.logIn(anonymous.on(i % 2 == 0 ? Cluster.first() : Cluster.second()), code))))
                .isEqualTo(Map.of("201", 1L, "wrong-second-factor", 3L));

        String recovery = app.recoveryCodes().get(0);
        app.logIn(anonymous, " " + recovery.toUpperCase(Locale.ROOT).replace('-', ' '))
                .expect(201);
        app.logIn(anonymous, recovery).expect(400, "wrong-second-factor");
        assertThat(app.login()
                        .get("/accounts/" + owner.id() + "/second-factors")
                        .texts("/factors/0/kind", "recoveryCodesLeft"))
                .containsExactly("one-time-password", "9");

        admin.post("/accounts/" + owner.id() + "/anonymise", Map.of("email", owner.email()))
                .expect(204);
        assertThat(admin.get("/accounts/" + owner.id() + "/second-factors").body())
                .isEqualTo("{\"factors\":[],\"recoveryCodesLeft\":0}");
    }

    @Test
    void guessesAtOnceGetFiveTriesAndARecoveryCodeStillWorks() {
        Authenticator app = Authenticator.of(Cluster.first(), owner);
        assertThat(Reply.tally(Together.times(
                        12,
                        i -> anonymous
                                .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                                .post("/tokens/confirm", Map.of("token", app.token(), "code", "guess")))))
                .isEqualTo(Map.of("wrong-second-factor", 5L, "too-many-wrong-codes", 7L));
        app.logIn(anonymous, app.nextCode()).expect(429, "too-many-wrong-codes");
        app.logIn(anonymous, app.recoveryCodes().get(0)).expect(201);
    }

    @Test
    void aLoginLinkIsOnlyTheFirstStepAndAnAdministratorIsTheLastResort() {
        Authenticator app = Authenticator.of(Cluster.first(), owner);
        String link = admin.post("/accounts/" + owner.id() + "/login-links")
                .expect(201)
                .text("url");
        String pending = anonymous
                .post("/login-links/confirm", Map.of("token", link.replaceFirst(".*=", "")))
                .expect(201)
                .text("token");
        anonymous.as(owner.id(), pending).get("/me").expect(401);
        anonymous
                .as(
                        owner.id(),
                        anonymous
                                .post("/tokens/confirm", Map.of("token", pending, "code", app.nextCode()))
                                .expect(201)
                                .text("token"))
                .get("/me")
                .expect(200);

        app.login()
                .token(owner.id(), Map.of())
                .delete("/accounts/" + owner.id() + "/second-factors")
                .expect(403, "fresh-login-needed");
        admin.delete("/accounts/" + owner.id() + "/second-factors").expect(204);
        app.login().get("/me").expect(401);
        anonymous.tryLogIn(owner.email(), Owner.PASSWORD).expect(201);
    }

    @Test
    void thePagesAskForTheCodeAndThenGoWhereTheVisitorWanted() {
        Authenticator app = Authenticator.of(Cluster.first(), owner);
        var visitor = new Visitor(anonymous);
        visitor.open("/login");
        assertThat(visitor.submit("/login", "email", owner.email(), "password", Owner.PASSWORD, "next", "/notices")
                        .header("Location"))
                .isEqualTo("/verify?next=%2Fnotices");
        visitor.open("/notices").expect(303);
        visitor.on(Cluster.second()).open("/verify").expect(200);
        visitor.submit("/verify", "currentPassword", Owner.PASSWORD).expect(400);
        assertThat(visitor.submit("/verify", "code", app.nextCode(), "next", "/notices")
                        .header("Location"))
                .isEqualTo("/notices");
        visitor.open("/notices").expect(200);
    }

    @Test
    void anOrganizationSetsAsideTheRolesOfThoseWhoHaveNone() {
        String safeguards = employer.path() + "/safeguards";
        Client bookkeeper = employer.staff("bookkeeper");
        Client program = coordinator.token(coordinator.accountId(), Map.of("scope", "organization:" + employer.id()));
        Employer other = Employer.on(Cluster.first());
        admin.put(other.path() + "/coordinators/" + bookkeeper.accountId()).expect(204);
        admin.put(employer.path() + "/coordinators/" + owner.id()).expect(204);
        coordinator.patch(safeguards, Map.of("secondFactor", true)).expect(409, "own-factor-first");

        admin.patch(safeguards, Map.of("secondFactor", true)).expect(200);

        Stream.of(coordinator, program, bookkeeper)
                .forEach(staff -> staff.get(employer.path() + "/pay-runs").expect(403, "second-factor-required"));
        bookkeeper.get(other.path() + "/pay-runs").expect(200);
        assertThat(bookkeeper
                        .inBrowser()
                        .get("//admin/pay-runs?organization=" + employer.id())
                        .header("Location"))
                .isEqualTo("/security");
        assertThat(owner.visitor(Cluster.first()).open("/admin").header("Location"))
                .isEqualTo("/security");
        Client guarded = Authenticator.of(Cluster.first(), owner).login();
        guarded.get(employer.path() + "/pay-runs").expect(200);

        guarded.patch(safeguards, Map.of("secondFactor", false)).expect(200);
        program.get(employer.path() + "/pay-runs").expect(200);
        assertThat(coordinator.notices()).containsExactly("safeguard-off", "factor-required");
    }

    @Test
    void whoeverIsInAWorkersUnprovenAccountCannotLockItsOwnerOut() {
        String address = Employer.newAddress();
        Client intruder = employer.joiner("Ann Owner", address);
        intruder.post("/me/one-time-passwords").expect(409, "proof-before-factor");
        coordinator
                .patch(employer.pathOf(intruder.accountId()), Map.of("role", "door"))
                .expect(200);
        Authenticator.confirm(intruder, intruder.post("/me/one-time-passwords").expect(201))
                .expect(201);

        anonymous
                .post(
                        "/address-proofs/confirm",
                        Map.of(
                                "token",
                                Smtp.awaitMail(address, 1).token(),
                                "password",
                                "her own password",
                                "name",
                                "Ann Owner"))
                .expect(200);
        assertThat(anonymous.logIn(address, "her own password").accountId()).isEqualTo(intruder.accountId());
    }
}
