package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.password.Hashes;
import io.muster.platform.Caller;
import io.muster.platform.Dialect;
import io.muster.platform.Paging;
import io.muster.platform.Starting;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Inside;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Smtp;
import io.muster.testing.Visitor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An installation without a mail server, upgraded with the slips that release 1 let through. */
@OwnNodes
@Slow
class BareInstallationIT {
    private static Node node;
    private static Client admin;

    @BeforeAll
    @SuppressWarnings("UnnecessaryAssignment") // outside a container
    static void upgrade() {
        Database old = MySql.require().database("bare");
        Flyway.configure()
                .dataSource(Dialect.mySqlUrl(old.url()), old.user(), old.password())
                .placeholders(Dialect.MYSQL.migrationPlaceholders())
                .target("5")
                .load()
                .migrate();
        String hash = Hashes.of(Owner.PASSWORD);
        List<String> addresses = List.of(
                "a@xn--bcher-kva.example",
                "a@bücher.example",
                "b@xn--bcher-kva.example",
                UUID.randomUUID() + "@anonymised.invalid");
        for (int id = 1; id <= addresses.size(); id++) {
            old.update(
                    "INSERT INTO account (id, email, email_key, name, password_hash, administrator, created_at) VALUES (?, ?, ?, 'José Ángel', ?, ?, NOW())",
                    id,
                    addresses.get(id - 1),
                    addresses.get(id - 1),
                    hash,
                    id == 4);
        }
        old.update("INSERT INTO organization VALUES (1, 'Harbour')");
        for (int id = 1; id <= 2; id++) {
            old.update(
                    "INSERT INTO job (id, organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining) VALUES (?, 1, 'Old', '2020-01-01 08:00', '2020-01-01 16:00', 'UTC', '2020-01-01', FALSE, FALSE, FALSE, 1, 0)",
                    id);
            old.update(
                    "INSERT INTO sign_up (id, job_id, worker_id, status, created_at, checked_in_at, finished_at, break_minutes, paid_minutes) VALUES (?, ?, 1, 'FINISHED', NOW(), '2020-01-01 12:00', '2020-01-01 16:00', 0, 240)",
                    id,
                    id);
        }
        node = new Node("bare")
                .withTests()
                .with(old.settings())
                .with("MUSTER_ADMIN_EMAIL", "first@example.org")
                .with("MUSTER_ADMIN_PASSWORD", Owner.PASSWORD)
                .start();
        Owner second = Owner.on(node);
        node.admin().put("/administrators/" + second.id()).expect(204);
        admin = node.anonymous().logIn(second.email(), Owner.PASSWORD);
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(node).ifPresent(Node::close);
    }

    @Test
    void whatWasStoredIsFoundFlaggedAndLogsIn() {
        assertThat(Stream.of("a@xn--bcher-kva.example", "a@bücher.example", "b@bücher.example")
                        .map(email ->
                                node.anonymous().logIn(email, Owner.PASSWORD).accountId()))
                .containsExactly(1L, 2L, 3L);
        assertThat(node.<Integer>inside(() -> Inside.bean(Accounts.class)
                        .search(Caller.MUSTER, "angel JOSE", new Paging(9, null))
                        .items()
                        .size()))
                .isEqualTo(4);
        assertThat(admin.all("/organizations/1/members?q=jose").stream()
                        .filter(member -> member.get("shiftsWorked").asInt() == 2))
                .singleElement()
                .satisfies(member -> assertThat(member.get("status").asString()).isEqualTo("ACTIVE"));
        assertThat(admin.get("/sign-ups/2").texts("/pay/paidTwice", "/pay/needsReview"))
                .containsOnly("true");
    }

    @Test
    void anErasedFirstAdministratorStaysErasedAndCountsForNothing() {
        Client first = node.admin();
        admin.delete("/administrators/" + first.accountId()).expect(204);
        admin.post("/accounts/" + first.accountId() + "/anonymise", Map.of("email", "first@example.org"))
                .expect(204);

        node.runInside(() -> Inside.bean(FirstAdministrator.class).create(new Starting()));

        node.anonymous().tryLogIn("first@example.org", Owner.PASSWORD).expect(401);
        admin.delete("/administrators/" + admin.accountId()).expect(409, "last-administrator");
        admin.patch("/accounts/" + admin.accountId(), Map.of("disabled", true)).expect(409, "last-administrator");
    }

    @Test
    void noPagePromisesAMailAndTheCoordinatorGetsTheLink() {
        var stranger = new Visitor(node.anonymous());
        stranger.open("/join");
        assertThat(stranger.submit("/join", "name", "Bo", "email", "bo@example.org")
                        .body())
                .contains("no mail server", "bo@example.org")
                .doesNotContain("on its way", "Check your mail");
        assertThat(stranger.submit("/forgot-password", "email", "bo@example.org")
                        .body())
                .contains("no mail server");

        Reply invited = admin.post("/organizations/1/invitations", Map.of("email", "new@example.org", "name", "New"))
                .expect(202);
        assertThat(invited.text("mail")).isEqualTo("NO_MAIL_SERVER");
        stranger.submit("/invitation", "token", Smtp.tokenIn(invited.text("url")), "password", Owner.PASSWORD)
                .expect(303);
        assertThat(stranger.open("/account").expect(200).body()).contains("new@example.org");
        String account = admin.get("/accounts?email=new@example.org").text("/items/0/id");
        Visitor desk = Visitor.loggedIn(node, admin.email(), Owner.PASSWORD);
        assertThat(desk.open("/admin/system/account?id=" + account).body()).contains("number is not proven");
        assertThat(desk.open("/admin/message?id=1").body()).contains("There is no mail server and no SMS provider");
    }

    @Test
    void aLinkThatWasHandedOverGivesTheCoordinatorNobodysAccount() {
        String token = Smtp.tokenIn(admin.post("/organizations/1/invitations", Map.of("email", "b@bücher.example"))
                .text("url"));
        admin.post("/invitations/confirm", Map.of("token", token, "password", "the coordinator's"))
                .expect(403, "invalid-credentials");
        admin.post("/invitations/confirm", Map.of("token", token, "password", Owner.PASSWORD))
                .expect(200);
    }
}
