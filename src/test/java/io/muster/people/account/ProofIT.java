package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Codes by SMS, and what a proof does to a claim. */
@Alone
class ProofIT extends OverHttp {
    private final String number = Employer.newNumber();

    @BeforeEach
    void storeTheKey() {
        SmsProviders.storeKey(admin);
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void fiftyRequestsOnTwoNodesSendOneCodeWhichResetsThePasswordOnce(Cluster cluster) {
        List<Node> nodes = List.of(cluster.one(), cluster.two());
        SmsProviders.storeKey(cluster.one().admin());
        long id = cluster.one()
                .admin()
                .post("/accounts", Map.of("phone", number, "name", "王伟"))
                .expect(201)
                .id();
        String unknown = Employer.newNumber();
        Reply forNobody = cluster.one().anonymous().fromElsewhere().post("/phone-codes", Map.of("phone", unknown));
        assertThat(Together.times(
                        50,
                        i -> nodes.get(i % 2)
                                .anonymous()
                                .fromElsewhere()
                                .post(
                                        i % 3 == 0 ? "/phone-codes" : "/password-resets",
                                        Map.of("phone", number.substring(3)))
                                .expect(202)
                                .body()))
                .containsOnly(forNobody.body());
        cluster.awaitEmptyOutbox();
        String code = SmsProviders.awaitCode(number, 1);
        assertThat(cluster.one().admin().all("/sms?recipient=" + number.substring(1)))
                .hasSize(1);
        assertThat(cluster.one().admin().all("/sms?recipient=" + unknown.substring(1)))
                .isEmpty();
        assertThat(Reply.tally(Together.times(4, i -> confirm(nodes.get(i % 2), code, "a new password"))))
                .isEqualTo(Map.of("201", 1L, "invalid-code", 3L));
        assertThat(cluster.two().anonymous().logIn(number, "a new password").accountId())
                .isEqualTo(id);
    }

    @Test
    void fiveGuessesAreAllThatACodeGets() {
        admin.post("/accounts", Map.of("phone", number, "name", "Ann")).expect(201);
        String code = askForCode(1);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        assertThat(Reply.tally(Together.times(30, i -> confirm(nodes.get(i % 2), "00000" + i % 10, Owner.PASSWORD))))
                .isEqualTo(Map.of("invalid-code", 30L));
        assertThat(Cluster.database().number("SELECT MAX(guesses) FROM phone_code"))
                .isEqualTo(5);
        confirm(Cluster.first(), code, Owner.PASSWORD).expect(400, "invalid-code");

        String second = askForCode(2);
        IntStream.range(0, 4)
                .forEach(i -> confirm(Cluster.first(), code.equals(second) ? "0" : code, Owner.PASSWORD)
                        .expect(400, "invalid-code"));
        confirm(Cluster.first(), second.substring(0, 3) + " " + second.substring(3), Owner.PASSWORD)
                .expect(201);
    }

    @Test
    void codesAreLimitedForANumberAndForAClient() {
        admin.post("/accounts", Map.of("phone", number, "name", "Ann")).expect(201);
        IntStream.rangeClosed(1, 5).forEach(this::askForCode);
        endCooldowns();
        Client client = anonymous.fromElsewhere();
        assertThat(Reply.tally(Together.times(70, i -> client.post("/phone-codes", Map.of("phone", number)))))
                .containsOnlyKeys("202", "too-many-requests");
        Cluster.MYSQL.awaitEmptyOutbox();
        assertThat(admin.all("/sms?recipient=" + number.substring(1))).hasSize(5);
    }

    @Test
    void theOwnerOfAClaimedNumberGetsItAndANewAccount() {
        Client claimant = employer.joiner("Mallory", number);
        String code = SmsProviders.awaitCode(number, 1);
        claimant.signUp(employer.job(1, "autoAdmit", true, "title", "Before")).expect(201);
        confirm(Cluster.first(), code, "the owner's own").expect(409, "only-claimed");

        var asked = new HashMap<String, Object>(Map.of(
                "token",
                employer.poster(),
                "name",
                "Ann",
                "phone",
                number,
                "password",
                "the owner's own",
                "code",
                code));
        anonymous.post("/join-links/confirm", asked).expect(409, "only-claimed");
        asked.put("newAccount", true);
        Reply joined = anonymous.post("/join-links/confirm", asked).expect(201);
        Client owner = anonymous.logIn(number, "the owner's own");
        assertThat(owner.accountId()).isEqualTo(joined.number("accountId")).isNotEqualTo(claimant.accountId());
        assertThat(owner.all("/me/sign-ups")).isEmpty();
        claimant.signUp(employer.job(1, "autoAdmit", true, "title", "After")).expect(201);
        owner.signUp(employer.job(1, "autoAdmit", true, "title", "Owned")).expect(201);

        SmsProviders.awaitText(number, "You are in: Owned");
        assertThat(admin.all("/sms?recipient=" + number.substring(1))).hasSize(2);
        assertThat(claimant.get("/me").json().get("phone").isNull()).isTrue();
        assertThat(claimant.all("/me/notices"))
                .extracting(notice -> notice.get("subject").asString())
                .containsExactly(
                        "You are in: After", "An address or a number has left your account", "You are in: Before");
        anonymous.tryLogIn(number, Owner.PASSWORD).expect(401, "invalid-credentials");
        claimant.post("/me/contacts", Map.of("phone", number, "currentPassword", Owner.PASSWORD))
                .expect(409, "phone-taken");
    }

    @Test
    void aWorkerProvesTheirOwnNumberOnThePage() {
        Client worker = employer.joiner("Ann", number);
        Visitor page = Visitor.loggedIn(Cluster.first(), number, Owner.PASSWORD);
        assertThat(page.open("/me").body()).contains("Confirm " + number);
        assertThat(page.submit("/contacts", "action", "proven", "code", "1")
                        .expect(400)
                        .body())
                .contains("The code is wrong");
        page.submit("/contacts", "action", "proven", "code", SmsProviders.awaitCode(number, 1))
                .expect(303);
        // Until now, a coordinator may have been in the account.
        worker.get("/me").expect(401, "unauthorized");
        worker = anonymous.logIn(number, Owner.PASSWORD);
        assertThat(worker.get("/me/channels").text("phoneProven")).isEqualTo("true");
        admin.post("/accounts", Map.of("phone", number, "name", "Other")).expect(409, "phone-taken");

        String next = Employer.newNumber();
        page.submit("/contacts", "action", "contact", "contact", next, "currentPassword", "a guess")
                .expect(403);
        page.submit("/contacts", "action", "contact", "contact", next, "currentPassword", Owner.PASSWORD)
                .expect(303);
        assertThat(worker.get("/me/channels").texts("phone", "phoneProven", "nextPhone"))
                .containsExactly(number, "true", next);
        anonymous.logIn(number, Owner.PASSWORD);
        assertThat(page.open("/contacts").body()).contains("It replaces " + number);
        page.submit("/contacts", "action", "proven", "code", SmsProviders.awaitCode(next, 1))
                .expect(303);
        assertThat(worker.get("/me/channels").texts("phone", "phoneProven")).containsExactly(next, "true");
        assertThat(coordinator.all(employer.path() + "/members?q=" + next.substring(3)))
                .hasSize(1);
    }

    @Test
    void anAdministratorsWordTakesAClaimAndAnImportedAccountGoesToItsOwner() {
        Client claimant = employer.joiner("Mallory", number);
        assertThat(admin.post("/accounts", Map.of("phone", number, "name", "Ann"))
                        .expect(201)
                        .id())
                .isNotEqualTo(claimant.accountId());
        assertThat(claimant.get("/me/channels").json().get("phone").isNull()).isTrue();

        String listed = Employer.newNumber();
        long id = coordinator
                .post(employer.path() + "/members", Map.of("name", "Bo", "phone", listed))
                .expect(201)
                .number("accountId");
        String link = Smtp.tokenIn(
                coordinator.post(employer.pathOf(id) + "/login-links").text("url"));
        employer.join(employer.poster(), "Not Bo", listed).expect(409, "awaits-coordinator");
        var page = new Visitor(anonymous.fromElsewhere());
        page.open("/forgot-password");
        assertThat(page.submit("/forgot-password", "email", listed.substring(3))
                        .expect(303)
                        .header("Location"))
                .startsWith("/code?phone=");
        page.submit("/code", "phone", listed, "code", SmsProviders.awaitCode(listed, 1), "password", Owner.PASSWORD)
                .expect(303);
        assertThat(anonymous.logIn(listed, Owner.PASSWORD).accountId()).isEqualTo(id);
        anonymous.post("/login-links/confirm", Map.of("token", link)).expect(400, "invalid-token");
    }

    @Test
    void aClaimedAddressGetsOnlyItsProofAndNeverOpensTheClaimantsAccount() {
        String email = Employer.newAddress();
        Client claimant = employer.joiner("Mallory", email);
        claimant.signUp(employer.job(1, "autoAdmit", true)).expect(201);
        anonymous
                .fromElsewhere()
                .post("/password-resets", Map.of("email", email))
                .expect(202);
        Cluster.MYSQL.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email))
                .singleElement()
                .satisfies(mail ->
                        assertThat(mail.text()).contains("/confirm-address").doesNotContain("Mallory"));
        String token = Smtp.awaitMail(email, 1).token();
        anonymous
                .post("/password-resets/confirm", Map.of("token", token, "password", "the owner's own"))
                .expect(400, "invalid-token");
        anonymous
                .post("/address-proofs/confirm", Map.of("token", token, "password", "the owner's own"))
                .expect(409, "only-claimed");
        var page = new Visitor(anonymous);
        assertThat(page.open("/confirm-address?token=" + token).body()).contains("Forgot its password?");
        page.submit(
                        "/confirm-address",
                        "token",
                        token,
                        "action",
                        "own",
                        "newAccount",
                        "true",
                        "name",
                        "Ann",
                        "newPassword",
                        "the owner's own")
                .expect(303);
        assertThat(anonymous.logIn(email, "the owner's own").accountId()).isNotEqualTo(claimant.accountId());
        assertThat(claimant.email()).isEmpty();

        String honest = Employer.newAddress();
        Client worker = employer.joiner("Bo", honest);
        assertThat(anonymous
                        .post(
                                "/address-proofs/confirm",
                                Map.of("token", Smtp.awaitMail(honest, 1).token(), "password", Owner.PASSWORD))
                        .expect(200)
                        .id())
                .isEqualTo(worker.accountId());
        assertThat(anonymous.logIn(honest, Owner.PASSWORD).get("/me/channels").text("emailProven"))
                .isEqualTo("true");
    }

    @Test
    void aCoordinatorsOwnNumberOnSomebodysAccountDoesNotOpenIt() {
        String email = Employer.newAddress();
        long id = coordinator
                .post(employer.path() + "/members", Map.of("name", "Ann", "phone", number, "email", email))
                .number("accountId");
        assertThat(admin.patch("/accounts/" + id, Map.of("email", email))
                        .expect(200)
                        .text("phone"))
                .isEqualTo(number);
        anonymous
                .post(
                        "/phone-codes/confirm",
                        Map.of("phone", number, "code", askForCode(1), "password", "the coordinator's", "name", "Ann"))
                .expect(409, "only-claimed");

        String listed = Employer.newNumber();
        assertThat(coordinator
                        .post(employer.path() + "/members", Map.of("name", "Bo", "phone", listed))
                        .number("accountId"))
                .isEqualTo(admin.post("/accounts", Map.of("name", "Bo", "phone", listed))
                        .expect(201)
                        .id());
    }

    @Test
    void aClaimantReadsNothingThatAnotherOrganizationImportsAboutTheOwner() {
        Client claimant = employer.joiner("Mallory", number);
        Employer other = Employer.on(Cluster.first());
        assertThat(other.coordinator()
                        .post(other.path() + "/member-imports", "name,phone,birth date\nAnn," + number + ",1990-03-24")
                        .text("/warnings/0/message"))
                .contains("left out");
        assertThat(claimant.get("/accounts/" + claimant.accountId() + "/export").body())
                .contains("INVITED")
                .doesNotContain("1990-03-24");
        admin.post("/accounts", Map.of("phone", number, "name", "Ann")).expect(201);
        claimant.post(other.pathOf(claimant.accountId()) + "/accept").expect(404, "not-found");
    }

    @Test
    void aWorkerWhoNeverConfirmedGetsTheirOwnAccountBackByName() {
        long id = employer.joiner("José Núñez", number).accountId();
        String code = SmsProviders.awaitCode(number, 1);
        var page = new Visitor(anonymous.fromElsewhere());
        page.open("/code?next=/pay");

        assertThat(page.submit("/code", "phone", number, "code", code, "password", "a new password", "name", "Joe")
                        .expect(409)
                        .body())
                .contains("A new account starts empty");
        assertThat(page.submit(
                                "/code?next=/pay",
                                "phone",
                                number,
                                "code",
                                code,
                                "password",
                                "a new password",
                                "name",
                                "jose nunez")
                        .expect(303)
                        .header("Location"))
                .startsWith("/pay");
        assertThat(anonymous.logIn(number, "a new password").accountId()).isEqualTo(id);

        String email = Employer.newAddress();
        long byMail = employer.joiner("Boris", email).accountId();
        String token = Smtp.awaitMail(email, 1).token();
        anonymous
                .post("/address-proofs/confirm", Map.of("token", token, "password", "a new password", "name", "Bob"))
                .expect(409, "only-claimed");
        anonymous
                .post("/address-proofs/confirm", Map.of("token", token, "password", "a new password", "name", "Boris"))
                .expect(200);
        assertThat(anonymous.logIn(email, "a new password").accountId()).isEqualTo(byMail);
    }

    @Test
    void aNameOpensNeitherANamesakesAccountNorACoordinators() {
        String mistyped = "anna.schmidt." + Employer.newAddress();
        employer.joiner("Anna Schmidt", mistyped);
        anonymous
                .post(
                        "/address-proofs/confirm",
                        Map.of(
                                "token",
                                Smtp.awaitMail(mistyped, 1).token(),
                                "password",
                                "a new password",
                                "name",
                                "Anna Schmidt"))
                .expect(409, "only-claimed");

        admin.put(employer.path() + "/coordinators/"
                        + employer.joiner("Bo", number).accountId())
                .expect(204);
        anonymous
                .post(
                        "/phone-codes/confirm",
                        Map.of(
                                "phone",
                                number,
                                "code",
                                SmsProviders.awaitCode(number, 1),
                                "password",
                                "a new password",
                                "name",
                                "Bo"))
                .expect(409, "only-claimed");
    }

    @Test
    void aCodeOvertakesTheNoticesThatTwilioCouldNotSendThisMinuteAndExpiresThere() {
        admin.post("/accounts", Map.of("phone", number, "name", "Ann", "password", Owner.PASSWORD))
                .expect(201);
        Instant minute = Instant.now().truncatedTo(ChronoUnit.MINUTES);
        try {
            List.of(minute, minute.plusSeconds(60))
                    .forEach(full -> Cluster.database()
                            .update(
                                    "REPLACE INTO sms_count (name, used, started_at) VALUES (?, 1000000, NOW())",
                                    full + " segments"));
            anonymous
                    .logIn(number, Owner.PASSWORD)
                    .signUp(employer.job(1, "autoAdmit", true))
                    .expect(201);

            assertThat(askForCode(1)).matches("\\d{6}");
            assertThat(SmsProviders.validityOf(number)).isBetween(500, 600);
            assertThat(SmsProviders.inbox(number)).hasSize(1);
        } finally {
            Cluster.database().update("DELETE FROM sms_count WHERE name LIKE '% segments'");
        }
        SmsProviders.awaitText(number, "You are in");
    }

    @Test
    void theLinkInAnSmsLeadsToWhatItIsAboutAlsoWithoutALogin() {
        admin.post("/accounts", Map.of("phone", number, "name", "Ann", "password", Owner.PASSWORD))
                .expect(201);
        long job = employer.job(1, "autoAdmit", true);
        Client first = employer.worker();
        long place = first.signUp(job).id();
        anonymous.logIn(number, Owner.PASSWORD).joinWaitlist(job).expect(201);
        first.move(place, "cancel").expect(200);
        var phone = new Visitor(anonymous);

        String offer = pathIn(SmsProviders.awaitText(number, "A place is free"));
        assertThat(phone.open(offer).expect(200).body()).contains("Take the place");
        phone.submit(offer).expect(200);

        String admitted = pathIn(SmsProviders.awaitText(number, "You are in"));
        String login = phone.open(admitted).expect(303).header("Location");
        phone.open(login);
        assertThat(phone.submit(login, "email", number, "password", Owner.PASSWORD)
                        .header("Location"))
                .isEqualTo(admitted);
        assertThat(phone.open(admitted).expect(200).body()).contains("You are in");
    }

    private static String pathIn(String sms) {
        return sms.replaceFirst(".*https://shifts.example.org", "");
    }

    private String askForCode(int position) {
        endCooldowns();
        anonymous.fromElsewhere().post("/phone-codes", Map.of("phone", number)).expect(202);
        return SmsProviders.awaitCode(number, position);
    }

    private static void endCooldowns() {
        Cluster.database().update("DELETE FROM mail_cooldown WHERE name LIKE 'code:%'");
    }

    private Reply confirm(Node node, String code, String password) {
        return node.anonymous()
                .post("/phone-codes/confirm", Map.of("phone", number, "code", code, "password", password));
    }
}
