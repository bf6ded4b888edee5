package io.muster.people.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MembersIT extends OverHttp {
    @Test
    void whoeverSignsUpIsAMemberUntilTheyLeave() {
        Client worker = employer.worker();
        String member = employer.pathOf(worker.accountId());
        coordinator.get(member).expect(404, "not-found");
        coordinator
                .move(employer.atWork(employer.shift(-30, -26), worker.accountId()), "finish")
                .expect(200);
        coordinator
                .move(employer.walkIn(employer.shift(-20, -16), worker.accountId()), "no-show")
                .expect(200);
        Employer other = Employer.on(Cluster.first());
        other.coordinator()
                .move(other.atWork(other.shift(-10, -6), worker.accountId()), "finish")
                .expect(200);
        Reply edited = coordinator
                .patch(member, Map.of("note", "Forklift", "birthDate", "1990-03-24", "role", "door"))
                .expect(200);
        assertThat(edited.texts("status", "role", "note", "birthDate", "shiftsWorked", "noShows"))
                .containsExactly("ACTIVE", "door", "Forklift", "1990-03-24", "1", "1");
        coordinator.patch(member, Map.of("birthDate", "2990-01-01")).expectInvalid("birthDate");
        coordinator.patch(member, Map.of("role", "boss")).expectInvalid("role");

        worker.delete(member).expect(204);
        worker.delete(member).expect(204);
        coordinator
                .post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", worker.accountId()))
                .expect(403, "forbidden");
        assertThat(coordinator.all(employer.path() + "/members")).hasSize(1);
        worker.signUp(employer.job(1)).expect(201);
        assertThat(coordinator.get(member).body()).contains("\"role\":\"worker\"", "\"birthDate\":null", "Forklift");
        assertThat(coordinator.all(member + "/history"))
                .extracting(change -> change.get("action").asString() + " "
                        + change.get("detail").asString())
                .containsExactly("joined sign-up", "left ", "role door", "edited birthDate note", "accepted ");
    }

    @Test
    void aFileMakesTheUnknownInvitesTheKnownAndIsSafeToRepeat() {
        Client stranger = employer.worker();
        stranger.patch("/me", Map.of("name", "Secret Name")).expect(200);
        admin.patch("/accounts/" + stranger.accountId(), Map.of("phone", Employer.newNumber()))
                .expect(200);
        long size = ask("T恤尺码", "choice", "S", "M");
        String file = "姓名,手机号,邮箱,备注,T恤尺码\n王伟," + Employer.newNumber().substring(3) + ",,叉车,m\nAs typed,,"
                + stranger.email() + ",,\n";

        assertThat(imported("?dryRun=true", file)
                        .expect(200)
                        .texts("created", "/members/0/outcome", "/members/1/outcome"))
                .containsExactly("0", "CREATED", "INVITED");
        assertThat(coordinator.all(employer.path() + "/members")).hasSize(1);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        assertThat(Together.times(
                        2,
                        i -> coordinator
                                .on(nodes.get(i))
                                .post(employer.path() + "/member-imports", file)
                                .expect(201)
                                .number("created")))
                .containsExactlyInAnyOrder(0L, 1L);
        Reply again = imported("", file.replace(",m", ",S")).expect(201);
        assertThat(again.text("/warnings/0/message")).contains("left as it is");
        assertThat(coordinator
                        .get(employer.pathOf(Long.parseLong(again.text("/members/0/accountId"))) + "/answers")
                        .texts("/items/0/question/id", "/items/0/value"))
                .containsExactly(String.valueOf(size), "M");

        String member = employer.pathOf(stranger.accountId());
        assertThat(coordinator.get(member).body()
                        + coordinator.get(employer.path() + "/members.csv").body())
                .contains("INVITED", "As typed")
                .doesNotContain("Secret Name", stranger.get("/me").text("phone"));
        assertThat(coordinator.all(employer.path() + "/members?q=Secret")).isEmpty();
        coordinator
                .post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", stranger.accountId()))
                .expect(403, "forbidden");
        coordinator.patch(member, Map.of("role", "coordinator")).expect(409, "only-invited");
        coordinator.post(member + "/accept").expect(403, "forbidden");
        assertThat(stranger.all("/me/notices"))
                .singleElement()
                .extracting(notice -> notice.get("kind").asString())
                .isEqualTo("invited");
        coordinator.delete(member).expect(204);
        imported("", file).expect(201);
        assertThat(stranger.all("/me/notices")).hasSize(1);
        stranger.post(member + "/accept").expect(204);
        assertThat(coordinator.all(employer.path() + "/members?q=Secret")).hasSize(1);

        assertThat(imported(
                                "",
                                coordinator
                                        .get(employer.path() + "/members.csv")
                                        .body())
                        .expect(201)
                        .body())
                .doesNotContain("CREATED", "INVITED", "left as it is");
        stranger.delete(member).expect(204);
        assertThat(imported("", file).text("/members/1/outcome")).isEqualTo("LEFT");
        imported("", file + "Bo,1.38E+10,,,\nCy," + Employer.newNumber() + ",,,\n")
                .expect(422, "import-refused");
        assertThat(coordinator.all(employer.path() + "/members")).hasSize(2);
    }

    @Test
    @Alone
    void oneFileOfNewPeopleOnTwoNodesAtOnceMakesEachOnce() throws Exception {
        String file = "name,phone\nAnn," + Employer.newNumber();
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());

        try (var slow = Cluster.database().slow("INSERT", "account", 1)) {
            assertThat(Together.times(
                            2,
                            i -> coordinator
                                    .on(nodes.get(i))
                                    .post(employer.path() + "/member-imports", file)
                                    .expect(201)
                                    .number("created")))
                    .containsExactlyInAnyOrder(0L, 1L);
        }
    }

    @Test
    void answersAreAskedOnceSealedAndOnRostersOnlyIfMarked() {
        long size = ask("=Size", "choice", "S", "M");
        long card = ask("ID number", "text");
        coordinator
                .post(employer.path() + "/questions", Map.of("label", "id NUMBER", "type", "date"))
                .expect(409, "question-exists");
        coordinator
                .post(employer.path() + "/questions", Map.of("label", "Diet", "type", "choice"))
                .expectInvalid("options");
        String number = Employer.newNumber();
        String poster = "/join-link?token=" + employer.poster();
        var page = new Visitor(anonymous.fromElsewhere());
        page.open(poster);
        Function<String, Reply> join = answer -> page.submit(
                poster,
                "name",
                "Ann",
                "phone",
                number,
                "password",
                Owner.PASSWORD,
                "answer" + size,
                answer,
                "answer" + card,
                "110101199003240011");
        assertThat(join.apply("").expect(400).body()).contains("Choose or type an answer", "110101199003240011");
        join.apply("M").expect(303);
        assertThat(page.open("/me").body()).doesNotContain("has questions for you");

        Client worker = anonymous.logIn(number, Owner.PASSWORD);
        long job = employer.job(1);
        worker.signUp(job).expect(201);
        Stream.of("/jobs/" + job, employer.path())
                .forEach(of -> assertThat(coordinator.get(of + "/roster.csv").body())
                        .contains(number)
                        .doesNotContain("Size", "1101011990"));
        Stream.of(size, card)
                .forEach(id -> coordinator
                        .patch(employer.path() + "/questions/" + id, Map.of("onRosters", true))
                        .expect(200));
        String roster = coordinator.get("/jobs/" + job + "/roster.csv").body();
        assertThat(roster)
                .contains(",Overlaps,Phone,\"\t=Size\",ID number\r\n")
                .endsWith("\"\t" + number + "\",M,\"\t110101199003240011\"\r\n");
        assertThat(Cluster.database().column("SELECT sealed FROM answer WHERE account_id = ?", worker.accountId()))
                .hasSize(2)
                .noneMatch(stored -> stored.contains("1101011990") || stored.equals("M"));
        String answers = employer.pathOf(worker.accountId()) + "/answers";
        worker.patch(answers, Map.of("answers", Map.of(size, "XL"))).expectInvalid("answer" + size);
        Employer other = Employer.on(Cluster.first());
        worker.signUp(other.job(1)).expect(201);
        other.coordinator()
                .patch(other.pathOf(worker.accountId()) + "/answers", Map.of("answers", Map.of(size, "S")))
                .expectInvalid("answers");
        coordinator.delete(employer.path() + "/questions/" + card).expect(204);
        assertThat(Cluster.database().number("SELECT COUNT(*) FROM answer WHERE question_id = ?", card))
                .isZero();
        ask("Diet", "yes-no");
        assertThat(page.open("/me").body()).contains("has questions for you");
    }

    @Test
    void everyListTellsTwoOfOneNameApart() {
        Owner boss = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        Visitor desk = boss.visitor(Cluster.first());
        List<String> numbers = List.of(Employer.newNumber(), Employer.newNumber());
        List<Long> ids = numbers.stream()
                .map(number -> coordinator
                        .post(employer.path() + "/members", Map.of("name", "王伟", "phone", number))
                        .expect(201)
                        .number("accountId"))
                .toList();
        long job = employer.shift(-6, -2);
        long full = employer.job(0);
        for (long id : ids) {
            coordinator.move(employer.atWork(job, id), "finish").expect(200);
            coordinator
                    .post("/jobs/" + full + "/sign-ups", Map.of("workerId", id, "waitlist", true))
                    .expect(201);
        }
        String day = coordinator.get("/jobs/" + job).text("date");
        for (String list : List.of(
                "members",
                "job?id=" + job,
                "waitlist?id=" + full,
                "pick?id=" + employer.job(1),
                "pay?from=" + day + "&to=" + day,
                "download?job=" + job,
                "download?organization=" + employer.id(),
                "download?members=" + employer.id())) {
            assertThat(desk.open("/admin/" + list).expect(200).body()).as(list).contains(numbers);
        }
        assertThat(desk.open("/admin/history?id=" + job).body()).contains("#" + ids.get(0), "#" + ids.get(1));
        assertThat(desk.open("/admin/passage?job=" + job).body())
                .contains("\"workerId\":" + ids.get(0), "\"workerId\":" + ids.get(1));
    }

    @Test
    @Alone
    void exportAndErasureCoverEverythingAboutAMember() {
        SmsProviders.storeKey(admin);
        String number = Employer.newNumber();
        String secret = UUID.randomUUID().toString();
        Client worker = employer.joiner("Ann " + secret, number);
        String member = employer.pathOf(worker.accountId());
        coordinator
                .patch(member, Map.of("note", "Note " + secret, "birthDate", "1990-03-24"))
                .expect(200);
        worker.patch(member + "/answers", Map.of("answers", Map.of(ask("ID number", "text"), "Answer " + secret)))
                .expect(200);
        coordinator.post(member + "/login-links").expect(201);
        worker.post("/me/contacts", Map.of("phone", number, "code", SmsProviders.awaitCode(number, 1)))
                .expect(200);
        Employer other = Employer.on(Cluster.first());
        other.coordinator()
                .post(other.path() + "/members", Map.of("name", "Given " + secret, "phone", number))
                .expect(201);
        long job = employer.job(1, "autoAdmit", true);
        long signUp = worker.signUp(job).id();
        coordinator
                .with("Idempotency-Key", secret.substring(9))
                .post(
                        "/jobs/" + job + "/check-ins",
                        Map.of(
                                "code",
                                worker.get("/sign-ups/" + signUp + "/ticket").text("code")))
                .expect(200);
        coordinator
                .post("/jobs/" + job + "/messages", Map.of("subject", "Hello", "text", "Message " + secret))
                .expect(202);

        String account = "/accounts/" + worker.accountId();
        assertThat(worker.get(account + "/export").expect(200).body())
                .contains(
                        number,
                        "1990-03-24",
                        "Note " + secret,
                        "Answer " + secret,
                        "Given " + secret,
                        "Message " + secret,
                        "link-issued",
                        "\"bySms\":true");
        worker.post(account + "/anonymise", Map.of("phone", Employer.newNumber()))
                .expectInvalid("email");
        worker.post(account + "/anonymise", Map.of("phone", number.substring(3)))
                .expect(204);

        Database database = Cluster.database();
        assertThat(database.columnsWith(secret + "|" + number.substring(3))).isEmpty();
        assertThat(
                        database.column(
                                "SELECT table_name FROM information_schema.columns WHERE table_schema = DATABASE() AND column_name = 'account_id'"))
                .contains("answer", "login_link")
                .allSatisfy(table -> assertThat(database.number(
                                "SELECT COUNT(*) FROM " + table + " WHERE account_id = ?", worker.accountId()))
                        .as(table)
                        .isZero());
        employer.joiner("Back again", number);
    }

    @Test
    void aWebhookHearsOfMembersOnlyIfItAsks() {
        try (var partner = new FakePartner(admin)) {
            List<Long> webhooks = Stream.of(List.of("member.joined", "member.left"), List.of())
                    .map(events -> partner.subscribeTo(employer, "events", events))
                    .toList();
            Client worker = employer.worker();
            worker.post("/join-links/confirm", Map.of("token", employer.poster()))
                    .expect(201);
            coordinator.delete(employer.pathOf(worker.accountId())).expect(204);
            assertThat(await().until(() -> partner.requestsTo("/hook"), all -> all.size() == 2))
                    .allMatch(delivery ->
                            delivery.json().at("/data/member/accountId").asLong() == worker.accountId());
            assertThat(admin.all("/deliveries?webhookId=" + webhooks.get(1))).isEmpty();
            webhooks.forEach(id -> admin.delete("/webhooks/" + id).expect(204));
        }
    }

    @Test
    void anotherNameOnAKnownAddressIsAWarningAndThePreviewHasAllDetails() {
        Reply preview = imported(
                        "?dryRun=true",
                        "Name,Email,Birth date\nSomebody Else,"
                                + employer.member().email() + ",1990-03-24")
                .expect(200);

        assertThat(preview.text("/warnings/0/message")).contains("is called Worker");
        assertThat(preview.text("/members/0/birthDate")).isEqualTo("1990-03-24");
    }

    private Reply imported(String query, String file) {
        return coordinator.post(employer.path() + "/member-imports" + query, file);
    }

    private long ask(String label, String type, String... options) {
        return coordinator
                .post(
                        employer.path() + "/questions",
                        Map.of("label", label, "type", type, "required", true, "options", List.of(options)))
                .expect(201)
                .id();
    }
}
