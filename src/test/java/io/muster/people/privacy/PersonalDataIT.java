package io.muster.people.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.partner.FakePartner;
import io.muster.delivery.push.PushService;
import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.platform.Transactions;
import io.muster.platform.text.Language;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import io.muster.testing.Smtp;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Alone
class PersonalDataIT extends OverHttp {
    private static final String COLUMNS_OF_A_PERSON =
            "SELECT CONCAT(table_name, '.', column_name) FROM information_schema.columns WHERE table_schema = DATABASE() AND column_name IN ('account_id', 'worker_id', 'leader_id')";

    private Client worker;
    private String account;

    @BeforeEach
    void meetTheWorker() {
        worker = employer.worker();
        account = "/accounts/" + worker.accountId();
    }

    @Test
    void theCalendarFollowsEditsAndCancellationsUntilItIsRevoked() {
        long job = employer.job(
                1,
                "title",
                "Gate; north, 夜班",
                "description",
                "One\r\nEND:VEVENT",
                "timeZone",
                "Europe/London",
                "startsAt",
                "2099-07-18T07:30:00+01:00",
                "endsAt",
                "2099-07-18T15:00:00+01:00");
        long signUp = worker.signUp(job).id();
        employer.worker().signUp(employer.job(1)).expect(201);
        String feed = newFeed();

        Reply first = anonymous.get(feed).expect(200);
        assertThat(first.header("Content-Type")).startsWith("text/calendar");
        assertThat(first.body().lines())
                .contains("DTSTART:20990718T063000Z", "STATUS:TENTATIVE", "SEQUENCE:2", "SUMMARY:Gate\\; north\\, 夜班")
                .containsOnlyOnce("END:VEVENT");
        String uid = first.body()
                .lines()
                .filter(line -> line.startsWith("UID:"))
                .findFirst()
                .orElseThrow();

        coordinator.move(signUp, "admit").expect(200);
        coordinator
                .patch("/jobs/" + job, Map.of("startsAt", "2099-07-18T09:00:00+01:00"))
                .expect(200);
        assertThat(anonymous.get(feed).body().lines())
                .contains(uid, "DTSTART:20990718T080000Z", "STATUS:CONFIRMED", "SEQUENCE:4");
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        assertThat(anonymous.get(feed).body().lines()).contains(uid, "STATUS:CANCELLED");

        String next = newFeed();
        anonymous.get(feed).expect(404, "not-found");
        worker.delete(account + "/calendar").expect(204);
        anonymous.get(next).expect(404, "not-found");
    }

    @Test
    void aWorkerTakesTheirDataAndLeavesOnlyHoursBehind() {
        Database database = Cluster.database();
        String name = "Zoë " + UUID.randomUUID();
        String email = worker.patch("/me", Map.of("name", name)).text("email");
        long worked = employer.job(1, "autoAdmit", true);
        long signUp = worker.signUp(worked).id();
        coordinator.move(signUp, "check-in").expect(200);
        coordinator
                .post("/sign-ups/" + signUp + "/finish", Map.of("reason", name + " left early"))
                .expect(200);
        long future = employer.job(1);
        worker.signUp(future).expect(201);
        long waiting = employer.worker().joinWaitlist(future).id();
        String feed = newFeed();
        assertThat(Stream.of(
                                "/account/email",
                                "/shifts/0/job/title",
                                "/shifts/0/history/2/action",
                                "/shifts/1/signUp/status")
                        .map(worker.get(account + "/export")::text))
                .containsExactly(email, "Packing", "finished", "PENDING");

        worker.post(account + "/anonymise", Map.of("email", "somebody@example.org"))
                .expectInvalid("email");
        admin.post("/accounts/" + admin.accountId() + "/anonymise", Map.of("email", admin.email()))
                .expect(409, "is-administrator");
        worker.post(account + "/anonymise", Map.of("email", email)).expect(204);

        worker.get("/me").expect(401, "unauthorized");
        anonymous.get(feed).expect(404, "not-found");
        assertThat(Stream.of(signUp, waiting).map(employer::statusOf)).containsExactly("FINISHED", "OFFERED");
        assertThat(admin.get(account + "/export").body()
                        + employer.roster(worked)
                        + coordinator.all("/jobs/" + worked + "/history"))
                .contains("paidMinutes")
                .doesNotContain(name, email);
        assertThat(database.number("SELECT COUNT(*) FROM outbox WHERE recipient = ?", email))
                .isZero();
        admin.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", worker.accountId()))
                .expect(404, "not-found");
        admin.post("/accounts", Map.of("email", email, "name", "Back again")).expect(201);
    }

    @Test
    void anErasedPersonIsInNoTableAndGetsNothingBack() {
        Database database = Cluster.database();
        String name = "Zoë " + UUID.randomUUID();
        String email = worker.patch("/me", Map.of("name", name)).text("email");
        String number = Employer.newNumber();
        leaveEveryKindOfRecord(name.substring(4), number);
        try (var partner = new FakePartner(admin)) {
            long webhook = partner.subscribeTo(employer);
            long job = employer.job(1, "autoAdmit", true);
            long signUp = worker.signUp(job).id();
            Map<String, String> scan =
                    Map.of("code", worker.get("/sign-ups/" + signUp + "/ticket").text("code"));
            Stream.of("first", "again")
                    .forEach(key -> assertThat(coordinator
                                    .with("Idempotency-Key", key)
                                    .post("/jobs/" + job + "/check-ins", scan)
                                    .body())
                            .contains(name));
            coordinator
                    .post("/sign-ups/" + signUp + "/finish", Map.of("reason", name + " left"))
                    .expect(200);
            Cluster.first()
                    .runInside(() -> Inside.bean(Transactions.class)
                            .run(() -> Inside.bean(Mails.class)
                                    .queue(
                                            new Recipient(email.toUpperCase(Locale.ROOT), name, Language.ENGLISH),
                                            "already-registered",
                                            "/",
                                            Map.of(),
                                            "",
                                            null)));
            coordinator
                    .patch("/organizations/" + employer.id(), Map.of("replyTo", email))
                    .expect(200);
            // As release 1 stored it.
            database.update(
                    "UPDATE outbox SET account_id = NULL WHERE account_id = ? AND subject = 'sign-up.created'",
                    worker.accountId());
            assertThat(database.column(COLUMNS_OF_A_PERSON))
                    .as(
                            "a new table needs a record of this worker, unless it holds nothing but ids, or its own test erases one")
                    .filteredOn(column -> !namesTheWorker(column))
                    .containsOnly(
                            "ballot_entry.worker_id",
                            "call_recipient.account_id",
                            "hand_over_offer.worker_id",
                            "payee_name.account_id",
                            "farewell.account_id",
                            "recovery_code.account_id",
                            "second_factor.account_id");

            worker.post(account + "/anonymise", Map.of("email", email)).expect(204);

            assertThat(admin.all("/deliveries?webhookId=" + webhook))
                    .hasSize(4)
                    .allSatisfy(delivery -> assertThat(admin.get("/deliveries/" + delivery.get("id"))
                                    .text("payload"))
                            .doesNotContain(name, email));
            admin.delete("/webhooks/" + webhook).expect(204);
        }
        assertThat(database.columnsWith(email + "|" + number.substring(3))).isEmpty();
        assertThat(database.columnsWith(name.substring(4)))
                .as("only the books of the employer who pays them keep their name")
                .containsOnly("`payout` WHERE LOWER(`worker_name`)", "`payee_name` WHERE LOWER(`name`)");
        assertThat(database.number("SELECT COUNT(*) FROM payee_name WHERE account_id = ?", worker.accountId()))
                .isOne();
        // What is encrypted cannot be searched, so rows may stay only where rosters and pay need them, or redacted.
        assertThat(database.column(COLUMNS_OF_A_PERSON))
                .filteredOn(this::namesTheWorker)
                .isSubsetOf(
                        "sign_up.worker_id",
                        "work_total.worker_id",
                        "day_list_entry.account_id",
                        "hand_over.worker_id",
                        "adjustment.worker_id",
                        "pay_line.worker_id",
                        "payout.worker_id",
                        "payee_name.account_id",
                        "outbox.account_id");
        assertThat(database.number("SELECT COUNT(details) FROM payout WHERE worker_id = ?", worker.accountId()))
                .isZero();
        assertThat(List.of(
                        admin.post(account + "/tokens", Map.of("name", "back")),
                        admin.put("/administrators/" + worker.accountId()),
                        admin.put("/organizations/" + employer.id() + "/coordinators/" + worker.accountId()),
                        admin.patch(account, Map.of("disabled", false)),
                        admin.post(account + "/calendar")))
                .allSatisfy(reply -> reply.expect(409, "account-erased"));
    }

    @Test
    void oneEmployerLearnsNothingOfAnothersJob() {
        Employer other = Employer.on(Cluster.first());
        long theirs = other.shift(50, 54);
        worker.signUp(theirs).expect(201);
        long moved = employer.shift(60, 64);
        long signUp = worker.signUp(moved).id();

        Reply refused = coordinator
                .post("/jobs/" + employer.shift(50, 51) + "/sign-ups", Map.of("workerId", worker.accountId()))
                .expect(409, "overlap");
        coordinator
                .patch("/jobs/" + moved, Map.of("startsAt", Employer.hour(52)))
                .expect(200);

        assertThat(refused.body()).doesNotContain("overlappingJobId", "job " + theirs);
        assertThat(coordinator.get("/sign-ups/" + signUp).body())
                .contains("\"overlaps\":true", "\"overlappingJobId\":null");
        assertThat(coordinator.get("/jobs/" + moved + "/roster.csv").body()).endsWith(",,,yes,\r\n");
        assertThat(worker.get("/sign-ups/" + signUp).number("overlappingJobId")).isEqualTo(theirs);
        assertThat(other.coordinator()
                        .post(
                                "/jobs/" + theirs + "/check-ins",
                                Map.of(
                                        "code",
                                        worker.get("/sign-ups/" + signUp + "/ticket")
                                                .text("code")))
                        .expect(409, "wrong-job")
                        .body())
                .doesNotContain("worker");
    }

    @Test
    void appointingAStrangerByTheirIdTellsACoordinatorNothingAboutThem() {
        Employer other = Employer.on(Cluster.first());
        Owner boss = Owner.on(Cluster.first());
        String coordinators = "/organizations/" + other.id() + "/coordinators/";
        admin.put(coordinators + boss.id()).expect(204);

        other.coordinator().put(coordinators + worker.accountId()).expect(204);

        assertThat(boss.visitor(Cluster.first()).open("/admin/members").body())
                .contains(other.coordinator().email())
                .doesNotContain(worker.email());
        other.walkIn(other.shift(50, 54), boss.id());
        assertThat(Smtp.awaitMail(boss.email(), "You are in").replyTo())
                .isEqualTo(other.coordinator().email());
    }

    @Test
    void noLineOfTheCalendarPasses75Octets() {
        String title = "夜班分拣🚚".repeat(20);
        worker.signUp(employer.job(1, "title", title)).expect(201);
        String feed = anonymous.get(newFeed()).body();
        assertThat(feed.lines()).allMatch(line -> line.getBytes(UTF_8).length <= 75);
        assertThat(feed.replace("\r\n ", "")).contains("SUMMARY:" + title);
    }

    /** With the mark in every text that is about the worker. */
    private void leaveEveryKindOfRecord(String mark, String number) {
        Employer agency = Employer.on(Cluster.first());
        leaveRecordsOfAnAccount(mark, number);
        leaveRecordsOfAMember(agency, mark, number);
        leaveRecordsOfShifts(agency, mark);
        leaveRecordsOfPay(agency, mark);
        worker.put("/me/alerts/" + agency.id(), Map.of("locations", List.of(mark)))
                .expect(200);
        try (var service = new PushService(admin)) {
            worker.post("/me/push-subscriptions", service.subscription()).expect(201);
        }
    }

    private void leaveRecordsOfAnAccount(String mark, String number) {
        Database database = Cluster.database();
        String email = worker.email();
        SmsProviders.storeKey(admin);
        admin.patch(account, Map.of("phone", number)).expect(200);
        anonymous.fromElsewhere().post("/phone-codes", Map.of("phone", number)).expect(202);
        new Owner(email, worker.accountId()).forget(Cluster.first());
        SmsProviders.awaitCode(number, 1);
        await().until(() -> database.number("SELECT COUNT(*) FROM mailed_link WHERE email = ?", email) == 1);
        long token = worker.post(account + "/tokens", Map.of("name", "Script " + mark))
                .expect(201)
                .id();
        admin.post(account + "/login-links").expect(201);
        newFeed();
        // As single sign-on stores them.
        database.update(
                "INSERT INTO outside_identity (identity_key, account_id, issuer, subject, created_at) VALUES (?, ?, 'https://id.example.org', ?, NOW())",
                mark,
                worker.accountId(),
                mark);
        database.update("INSERT INTO provider_login (token_id, logout_url) VALUES (?, ?)", token, mark);
    }

    private void leaveRecordsOfAMember(Employer agency, String mark, String number) {
        worker.post("/join-links/confirm", Map.of("token", agency.poster()));
        agency.coordinator()
                .put(
                        agency.path() + "/members/by-external-id/" + mark,
                        Map.of(
                                "name",
                                "Zoë " + mark,
                                "phone",
                                number,
                                "note",
                                "Note " + mark,
                                "birthDate",
                                "1990-03-24"))
                .expect(200);
        long question = agency.coordinator()
                .post(agency.path() + "/questions", Map.of("label", "Diet", "type", "text"))
                .expect(201)
                .id();
        worker.patch(
                        agency.pathOf(worker.accountId()) + "/answers",
                        Map.of("answers", Map.of(String.valueOf(question), "Answer " + mark)))
                .expect(200);
        agency.grant(worker, agency.qualification("Forklift"), "2099-01-01");
        String member = agency.pathOf(worker.accountId());
        agency.inTeam(agency.team("Bar"), "lead", worker);
        agency.answer(worker, worker.accountId(), agency.question("Badge", "text", "unique", true), mark)
                .expect(200);
        agency.coordinator().patch(member, Map.of("tags", List.of(mark))).expect(200);
        agency.coordinator()
                .post(member + "/credits", Map.of("minutes", 60, "reason", "For " + mark))
                .expect(201);
        long perk = agency.coordinator()
                .post(agency.path() + "/perks", Map.of("name", "Shirt", "afterMinutes", 0))
                .expect(201)
                .id();
        agency.coordinator().post(member + "/perks/" + perk + "/hand-outs").expect(201);
        agency.walkIn(new Agency(agency).job(20), worker.accountId());
        agency.coordinator()
                .post(agency.path() + "/day-list/takings?date=2020-06-20")
                .expect(201);
        String name = worker.get("/me").text("name");
        Stream.of("Then " + mark, name)
                .forEach(next -> worker.patch("/me", Map.of("name", next)).expect(200));
        // As the poster stores one.
        Cluster.database()
                .update(
                        "INSERT INTO poster_claim (organization_id, account_id, check_number, name, password_hash, created_at) VALUES (?, ?, '0000', ?, '', NOW())",
                        agency.id(),
                        worker.accountId(),
                        mark);

        Employer inviting = Employer.on(Cluster.first());
        inviting.coordinator()
                .post(inviting.path() + "/members", Map.of("name", "Given " + mark, "phone", number))
                .expect(201);
        admin.put(Employer.on(Cluster.first()).path() + "/coordinators/" + worker.accountId())
                .expect(204);
    }

    private void leaveRecordsOfShifts(Employer agency, String mark) {
        long rejected = worker.with("Idempotency-Key", mark)
                .signUp(agency.job(1))
                .expect(201)
                .id();
        agency.coordinator()
                .post("/sign-ups/" + rejected + "/reject", Map.of("reason", "Reason " + mark))
                .expect(200);
        long job = agency.job(1, "autoAdmit", true);
        long place = worker.signUp(job).expect(201).id();
        agency.coordinator()
                .post("/jobs/" + job + "/messages", Map.of("subject", "Hello", "text", "Bring gloves"))
                .expect(202);
        worker.post("/sign-ups/" + place + "/hand-overs").expect(201);
        String crew =
                worker.post("/jobs/" + agency.job(5) + "/crews").expect(201).text("token");
        agency.member().post("/crews/join", Map.of("token", crew)).expect(200);
    }

    private void leaveRecordsOfPay(Employer agency, String mark) {
        var books = new Agency(agency);
        books.worked(worker, 1, "shiftRate", "100");
        agency.coordinator()
                .post(
                        agency.path() + "/adjustments",
                        Map.of(
                                "workerId",
                                worker.accountId(),
                                "kind",
                                "bonus",
                                "amount",
                                "5",
                                "currency",
                                "CNY",
                                "label",
                                "Bonus " + mark))
                .expect(201);
        worker.put(
                        agency.pathOf(worker.accountId()) + "/payout",
                        Map.of("holder", "Zoë Holder", "bankAccount", "6222 0210 0111 2233 445"))
                .expect(200);
        var customer = Customer.of(agency);
        customer.billed(worker, 2);
        agency.coordinator()
                .put(customer.path() + "/unwanted/" + worker.accountId())
                .expect(204);
        agency.coordinator()
                .put(agency.pathOf(worker.accountId()) + "/contract", Map.of("personnelNumber", mark))
                .expect(200);
        worker.post(
                        "/pay-runs/" + books.run(1, 1).expect(201).id() + "/statements/" + worker.accountId()
                                + "/queries",
                        Map.of("question", "Why " + mark))
                .expect(201);
    }

    private boolean namesTheWorker(String column) {
        String table = column.substring(0, column.indexOf('.'));
        return Cluster.database()
                        .number("SELECT COUNT(*) FROM `" + table + "` WHERE " + column + " = ?", worker.accountId())
                > 0;
    }

    private String newFeed() {
        return worker.post(account + "/calendar")
                .expect(201)
                .text("url")
                .replace("https://shifts.example.org/api/v1", "");
    }
}
