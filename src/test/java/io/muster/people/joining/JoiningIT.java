package io.muster.people.joining;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JoiningIT extends OverHttp {
    @Test
    void everySpellingOfANumberIsOneAccountThatLogsInByAny() {
        List<String> spellings = List.of("138 0013 8000", "+86 138-0013-8000", "008613800138000", "１３８００１３８０００");
        List<Reply> made = Together.times(
                4,
                i -> admin.post(
                        "/accounts", Map.of("phone", spellings.get(i), "name", "王伟", "password", Owner.PASSWORD)));
        assertThat(Reply.tally(made)).isEqualTo(Map.of("201", 1L, "phone-taken", 3L));
        for (String spelling : spellings) {
            String token = anonymous
                    .post("/tokens", Map.of("login", spelling, "password", Owner.PASSWORD))
                    .expect(201)
                    .text("token");
            assertThat(anonymous.as(0, token).get("/me").texts("phone", "email"))
                    .containsExactly("+8613800138000", "");
        }
        admin.post("/accounts", Map.of("phone", "138 0013", "name", "Short")).expectInvalid("phone");
        admin.post("/accounts", Map.of("name", "Nobody")).expectInvalid("email");
        Client guesser = anonymous.fromElsewhere();
        assertThat(IntStream.range(0, 11)
                        .mapToObj(i -> guesser.tryLogIn(spellings.get(i % 4), "a guess")
                                .status()))
                .endsWith(401, 429);
    }

    @Test
    @Alone
    void aLinkWithFiveUsesMakesFiveMembersOfFifty() {
        String token = coordinator
                .post(employer.path() + "/join-links", Map.of("maxUses", 5))
                .expect(201)
                .text("token");
        List<Client> known = employer.workers(40);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        List<String> numbers = Stream.generate(Employer::newNumber).limit(10).toList();
        List<Reply> replies = Together.times(
                50,
                i -> i < 10
                        ? employer.join(token, "New", numbers.get(i))
                        : known.get(i - 10).on(nodes.get(i % 2)).post("/join-links/confirm", Map.of("token", token)));
        assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 5L, "invalid-token", 45L));
        assertThat(coordinator.all(employer.path() + "/members"))
                .filteredOn(member -> member.get("role").asString().equals("worker"))
                .hasSize(5);
        assertThat(numbers.stream().flatMap(number -> admin.all("/accounts?phone=" + number.substring(3)).stream()))
                .as("accounts of those who were refused")
                .hasSize((int) replies.subList(0, 10).stream()
                        .filter(reply -> reply.status() == 201)
                        .count());
    }

    @Test
    void joiningTwiceUsesOneUseAndAWrongPasswordGetsNobodysAccount() {
        Reply link = coordinator
                .post(employer.path() + "/join-links", Map.of("maxUses", 1))
                .expect(201);
        String number = Employer.newNumber();
        employer.join(link.text("token"), "Ann", number, "password", "short").expectInvalid("password");
        long id = employer.join(link.text("token"), "Ann", number).expect(201).number("accountId");
        assertThat(employer.join(link.text("token"), "Ann", number).expect(201).number("accountId"))
                .isEqualTo(id);
        employer.join(employer.poster(), "Bo", number, "password", "another password")
                .expect(409, "phone-taken");
        assertThat(coordinator
                        .all(employer.path() + "/join-links")
                        .get(1)
                        .get("uses")
                        .asInt())
                .isOne();
        coordinator
                .post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", id))
                .expect(201);
    }

    @Test
    void aLinkEndsWhenItExpiresOrIsDeleted() {
        coordinator
                .post(
                        employer.path() + "/join-links",
                        Map.of("expiresAt", Instant.now().minusSeconds(1)))
                .expectInvalid("expiresAt");
        Reply expiring = coordinator.post(
                employer.path() + "/join-links",
                Map.of("expiresAt", Instant.now().plusSeconds(3600)));
        Reply deleted = coordinator.post(employer.path() + "/join-links");
        Cluster.database().update("UPDATE join_link SET expires_at = NOW() WHERE id = ?", expiring.id());
        Employer other = Employer.on(Cluster.first());
        other.coordinator().delete(other.path() + "/join-links/" + deleted.id()).expect(404, "not-found");
        coordinator.delete(employer.path() + "/join-links/" + deleted.id()).expect(204);
        for (Reply link : List.of(expiring, deleted)) {
            employer.join(link.text("token"), "Ann", Employer.newNumber()).expect(400, "invalid-token");
            assertThat(new Visitor(anonymous)
                            .open("/join-link?token=" + link.text("token"))
                            .expect(400)
                            .body())
                    .contains("no longer works");
        }
    }

    @Test
    void aCoordinatorGetsALoginLinkOnlyForAWorkerWhoIsTheirsAlone() {
        Employer other = Employer.on(Cluster.first());
        Client elsewhere = employer.joiner("Ann", Employer.newNumber());
        String issuedBefore =
                Smtp.tokenIn(linkFor(coordinator, elsewhere).expect(201).text("url"));
        elsewhere.signUp(other.job(1)).expect(201);
        Client door = employer.joiner("Bo", Employer.newNumber());
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);
        Client proven = employer.worker();
        proven.signUp(employer.job(1)).expect(201);
        for (Client worker :
                List.of(elsewhere, door, proven, coordinator, other.joiner("Stranger", Employer.newNumber()))) {
            linkFor(coordinator, worker).expect(403, "forbidden");
            assertThat(coordinator
                            .patch(employer.pathOf(worker.accountId()), Map.of("phone", Employer.newNumber()))
                            .status())
                    .isIn(403, 404);
        }
        anonymous.post("/login-links/confirm", Map.of("token", issuedBefore)).expect(400, "invalid-token");
        elsewhere.delete(other.pathOf(elsewhere.accountId())).expect(204);
        linkFor(coordinator, elsewhere).expect(403, "forbidden");
        assertThat(anonymous
                        .post(
                                "/login-links/confirm",
                                Map.of(
                                        "password",
                                        Owner.PASSWORD,
                                        "token",
                                        Smtp.tokenIn(linkFor(admin, proven)
                                                .expect(201)
                                                .text("url"))))
                        .expect(201)
                        .number("accountId"))
                .isEqualTo(proven.accountId());
    }

    @Test
    @Alone
    void aLoginLinkWorksOnceAndTheWorkerIsTold() throws Exception {
        String number = Employer.newNumber();
        Client worker = employer.joiner("Ann", number);
        String token = Smtp.tokenIn(linkFor(coordinator, worker).text("url"));
        Client program = worker.as(
                worker.accountId(),
                worker.post("/accounts/" + worker.accountId() + "/tokens", Map.of("name", "kept"))
                        .text("token"));
        new Visitor(anonymous).open("/login-link?token=" + token).expect(200);
        try (var slow = Cluster.database().slow("DELETE", "login_link", 0.5)) {
            assertThat(Reply.tally(Together.times(
                            6,
                            i -> anonymous.post(
                                    "/login-links/confirm", Map.of("token", token, "password", "a new password")))))
                    .isEqualTo(Map.of("201", 1L, "invalid-token", 5L));
        }
        Stream.of(worker, program).forEach(before -> before.get("/me").expect(401, "unauthorized"));
        assertThat(anonymous.logIn(number, "a new password").all("/me/notices"))
                .extracting(notice -> notice.get("kind").asString())
                .containsExactly("link-used", "password-changed");
    }

    @Test
    void aFormThatIsSentTwiceAtOnceJoinsOnceAndASharedPhoneDoesNotPassForItsOwner() {
        String poster = employer.poster();
        String number = Employer.newNumber();
        assertThat(Together.times(
                        2, i -> employer.join(poster, "王伟", number).expect(201).number("accountId")))
                .hasSize(2)
                .containsOnly(coordinator
                        .get(employer.path() + "/members?q=" + number.substring(3))
                        .json()
                        .at("/items/0/accountId")
                        .asLong());

        var phone = new Visitor(anonymous.fromElsewhere());
        phone.open("/join-link?token=" + poster).expect(200);
        assertThat(phone.submit(
                                "/join-link",
                                "token",
                                poster,
                                "name",
                                "李娜",
                                "phone",
                                number,
                                "password",
                                Owner.PASSWORD)
                        .expect(409)
                        .body())
                .contains("王伟");
    }

    @Test
    void aRemovalIsTakenBackByAddingThemAgain() {
        String number = Employer.newNumber();
        Client worker = employer.joiner("Ann", number);
        coordinator.delete(employer.pathOf(worker.accountId())).expect(204);

        assertThat(coordinator
                        .post(employer.path() + "/members", Map.of("name", "Ann", "phone", number))
                        .text("status"))
                .isEqualTo("ACTIVE");
        linkFor(coordinator, worker).expect(201);
    }

    private Reply linkFor(Client issuer, Client worker) {
        return issuer.post(employer.pathOf(worker.accountId()) + "/login-links");
    }
}
