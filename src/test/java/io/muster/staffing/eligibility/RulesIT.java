package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesIT extends OverHttp {

    @Test
    void aCertificateThatEndsBeforeTheShiftIsRefusedWithItsNameAndDate() {
        long forklift = employer.qualification("Forklift");
        long job = on("03-04", "requires", List.of(forklift));
        Client worker = employer.member();
        employer.grant(worker, forklift, "2131-03-03");

        Reply refused = worker.signUp(job).expectBarredBy("qualification");
        assertThat(refused.texts("qualification", "validUntil")).containsExactly("Forklift", "2131-03-03");
        assertThat(refused.text("detail")).contains("Forklift", "2131-03-03");
        employer.grant(worker, forklift, "2131-03-04");
        worker.signUp(job).expect(201);

        coordinator.delete(employer.path() + "/qualifications/" + forklift).expect(409, "qualification-in-use");
        coordinator
                .post(employer.path() + "/qualifications", Map.of("name", "FORKLIFT"))
                .expect(409, "qualification-exists");
        Employer other = Employer.on(Cluster.first());
        other.coordinator()
                .post("/jobs", other.draft(1, "requires", List.of(forklift)))
                .expectInvalid("requires");
        other.coordinator()
                .put(other.pathOf(other.member().accountId()) + "/qualifications/" + forklift)
                .expect(404);
    }

    @Test
    void aStrangerIsAskedForTheirBirthDateAndAnswersOnce() {
        long job = on("03-04", "minAge", 18, "opensAt", "2131-03-01T00:00:00Z");
        String question = coordinator
                .post(employer.path() + "/questions", Map.of("label", "Size", "type", "text", "required", true))
                .text("id");
        Client worker = employer.worker();
        String answers = "/jobs/" + job + "/answers";
        assertThat(worker.get("/jobs/" + job + "/eligibility")
                        .texts("eligible", "/objections/0/facts/missing", "/objections/1/rule", "/questions/0/label"))
                .containsExactly("false", "birthDate", "questions", "Size");

        worker.post(answers).expect(200);
        worker.post(answers, Map.of("birthDate", "2999-01-01")).expectInvalid("birthDate");
        assertThat(worker.all("/me/organizations")).isEmpty();
        assertThat(worker.post(answers, Map.of("birthDate", "2000-03-04", "answers", Map.of(question, "M")))
                        .expect(200)
                        .text("eligible"))
                .isEqualTo("true");
        worker.post(answers, Map.of("birthDate", "2000-03-04")).expect(200);
        worker.post(answers, Map.of("birthDate", "1990-03-04")).expect(409, "birth-date-known");

        Function<String, Reply> atAge = day -> worker.signUp(
                employer.job(1, "minAge", 100, "startsAt", day + "T00:30:00+01:00", "endsAt", day + "T08:00:00+01:00"));
        atAge.apply("2100-03-03").expectBarredBy("age");
        atAge.apply("2100-03-04").expect(201);

        worker.delete(employer.pathOf(worker.accountId())).expect(204);
        worker.post(answers, Map.of("birthDate", "1990-03-04")).expect(409, "birth-date-known");
    }

    @Test
    void restIsInRealHoursOnTheNightThatTheClocksGoForward() {
        employer.rules("minRestMinutes", 660);
        Client worker = employer.worker();
        worker.signUp(employer.job(1, "startsAt", "2131-03-25T09:00:00+02:00", "endsAt", "2131-03-25T17:00:00+02:00"))
                .expect(201);

        worker.signUp(employer.job(1, "startsAt", "2131-03-24T14:00:00+01:00", "endsAt", "2131-03-24T22:00:00+01:00"))
                .expectBarredBy("rest");
        worker.signUp(employer.job(1, "startsAt", "2131-03-24T14:00:00+01:00", "endsAt", "2131-03-24T21:00:00+01:00"))
                .expect(201);
    }

    @Test
    void ofFiveShiftsAskedForAtOnceOnTwoNodesOneFitsUnderTheCap() {
        employer.rules("maxMinutesPerWeek", 2400);
        // From Monday: four days, and then two shifts each on Friday and Saturday, and one on Sunday.
        List<Long> booked =
                Stream.of("05", "06", "07", "08").map(day -> on("03-" + day)).toList();
        List<Long> wanted = IntStream.of(0, 10, 24, 34, 48)
                .mapToObj(hour -> Instant.parse("2131-03-09T02:00:00Z").plus(Duration.ofHours(hour)))
                .map(start -> employer.job(20, "startsAt", start, "endsAt", start.plus(Duration.ofHours(8))))
                .toList();
        Node second = Cluster.second();

        for (Client worker : employer.workers(8)) {
            booked.forEach(job -> worker.signUp(job).expect(201));
            List<Reply> replies =
                    Together.times(5, i -> (i % 2 == 0 ? worker : worker.on(second)).signUp(wanted.get(i)));

            assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 1L, "not-eligible", 4L));
            replies.stream()
                    .filter(reply -> reply.status() != 201)
                    .forEach(reply -> reply.expectBarredBy("weekly-hours"));
        }
    }

    @Test
    @Alone
    void inARushOnTwoNodesTheUnqualifiedKeepNoPlaceFromAnybody() throws Exception {
        long forklift = employer.qualification("Forklift");
        long job = employer.job(30, "requires", List.of(forklift));
        List<Client> workers = employer.workers(100);
        List<Client> qualified =
                IntStream.range(0, 20).mapToObj(i -> workers.get(5 * i)).toList();
        String poster = employer.poster();
        qualified.forEach(worker -> worker.post("/join-links/confirm", Map.of("token", poster)));
        assertThat(coordinator
                        .post(
                                employer.path() + "/qualifications/" + forklift + "/grants",
                                Map.of(
                                        "accountIds",
                                        qualified.stream()
                                                .map(Client::accountId)
                                                .toList()))
                        .number("count"))
                .isEqualTo(20);
        Node second = Cluster.second();

        List<Reply> replies;
        try (var slow = Cluster.database().slow("INSERT", "sign_up", 0.03)) {
            replies = Together.times(
                    100, i -> (i % 2 == 0 ? workers.get(i) : workers.get(i).on(second)).signUp(job));
        }

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 20L, "not-eligible", 80L));
        await().until(() -> employer.remaining(job) == 10);
        Cluster.first().assertPlacesAddUp();
    }

    @Test
    void theHeadOfTheLineIsPassedOverAndToldWhyInTheirLanguage() {
        long forklift = employer.qualification("叉车证");
        long job = employer.job(1, "requires", List.of(forklift));
        List<Client> line = Stream.generate(employer::member).limit(4).toList();
        line.forEach(worker -> employer.grant(worker, forklift, null));
        List<Long> ids = line.stream()
                .map(worker -> worker.joinWaitlist(job).expect(201).id())
                .toList();
        line.get(1).patch("/me", Map.of("language", "zh-CN")).expect(200);
        coordinator
                .delete(employer.pathOf(line.get(1).accountId()) + "/qualifications/" + forklift)
                .expect(204);
        coordinator
                .patch(employer.pathOf(line.get(2).accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);

        line.get(0).move(ids.get(0), "cancel").expect(200);

        assertThat(ids.stream().map(employer::statusOf))
                .containsExactly("CANCELLED", "WAITLISTED", "WAITLISTED", "OFFERED");
        assertThat(line.get(1).get("/me/notices").text("/items/0/text")).contains("需要“叉车证”资质", "出示有效证书");
        assertThat(line.get(2).get("/me/notices").text("/items/0/text")).contains("Blocked", "2200-01-01");
    }

    @Test
    void aBlockOutlastsLeavingTheOrganization() {
        Client worker = employer.member();
        long job = employer.job(1);
        coordinator
                .patch(employer.pathOf(worker.accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);
        worker.delete(employer.pathOf(worker.accountId())).expect(204);

        worker.signUp(job).expectBarredBy("blocked");
        worker.post("/jobs/" + job + "/answers").expectBarredBy("blocked");
        worker.signUp(Employer.on(Cluster.first()).job(1)).expect(201);

        String block = employer.path() + "/blocks/" + worker.accountId();
        coordinator.put(block, Map.of("blockedUntil", "2201-01-01")).expect(204);
        assertThat(coordinator.get(employer.path() + "/blocks").text("/items/0/blockedUntil"))
                .isEqualTo("2201-01-01");
        coordinator.delete(block).expect(204);
        worker.signUp(job).expect(201);
        coordinator
                .put(employer.path() + "/blocks/" + employer.worker().accountId(), Map.of("blockedUntil", "2201-01-01"))
                .expect(404);
    }

    @Test
    void aTighterRuleDropsNobodyAndFlagsThemUntilItIsOverridden() {
        Client worker = employer.worker();
        long job = employer.job(2);
        long signUp = worker.signUp(job).expect(201).id();
        String flagged = employer.path() + "/flagged-sign-ups";
        assertThat(coordinator.all(flagged)).isEmpty();

        coordinator
                .patch(employer.pathOf(worker.accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);
        assertThat(coordinator.get(flagged).text("/items/0/flags/0/rule")).isEqualTo("blocked");
        employer.rules("maxMinutesPerDay", 60);
        assertThat(employer.roster(job).get(0).get("flags").findValuesAsString("rule"))
                .containsOnly("blocked", "daily-hours");
        assertThat(employer.statusOf(signUp)).isEqualTo("PENDING");

        coordinator.post("/sign-ups/" + signUp + "/override").expectInvalid("reason");
        worker.post("/sign-ups/" + signUp + "/override", Map.of("reason", "Please"))
                .expect(403);
        worker.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("override", true, "reason", "Please"))
                .expect(403);
        Together.times(
                2,
                i -> coordinator
                        .post("/sign-ups/" + signUp + "/override", Map.of("reason", "Short of hands"))
                        .expect(200));

        assertThat(coordinator.all(flagged)).isEmpty();
        assertThat(coordinator.all("/sign-ups/" + signUp + "/history"))
                .filteredOn(entry -> entry.get("action").asString().equals("overridden"))
                .singleElement()
                .satisfies(entry ->
                        assertThat(entry.toString()).contains("Short of hands", "[\"blocked\",\"daily-hours\"]"));
        assertThat(coordinator.get(employer.path() + "/rules/history").text("/items/0/rules/maxMinutesPerDay"))
                .isEqualTo("60");
    }

    @Test
    void anOverrideFollowsAWorkerOutOfTheLineAndCoversNoOtherBreach() {
        Client worker = employer.member();
        long job = employer.job(1);
        long holder = employer.worker().signUp(job).id();
        long waiting = worker.joinWaitlist(job).id();
        long forklift = employer.qualification("Forklift");
        coordinator.patch("/jobs/" + job, Map.of("requires", List.of(forklift))).expect(200);
        coordinator
                .post("/sign-ups/" + waiting + "/override", Map.of("reason", "In training"))
                .expect(200);

        coordinator
                .post("/sign-ups/" + holder + "/replace", Map.of("workerId", worker.accountId()))
                .expect(201);
        coordinator
                .patch(employer.path() + "/qualifications/" + forklift, Map.of("name", "Fork lift"))
                .expect(200);
        assertThat(coordinator.all(employer.path() + "/flagged-sign-ups")).isEmpty();

        coordinator
                .patch("/jobs/" + job, Map.of("requires", List.of(forklift, employer.qualification("Crane"))))
                .expect(200);
        assertThat(coordinator.all(employer.path() + "/flagged-sign-ups")).hasSize(1);
    }

    @Test
    void hoursThatWereAllowedForOneShiftFlagNoOtherOfThatWeek() {
        employer.rules("maxMinutesPerWeek", 20 * 60);
        Client worker = employer.member();
        Stream.of("03-05", "03-06").forEach(day -> worker.signUp(on(day)).expect(201));

        coordinator
                .post(
                        "/jobs/" + on("03-07") + "/sign-ups",
                        Map.of("workerId", worker.accountId(), "override", true, "reason", "Agreed"))
                .expect(201);

        assertThat(coordinator.all(employer.path() + "/flagged-sign-ups")).isEmpty();
        worker.signUp(on("03-08")).expectBarredBy("weekly-hours");
        coordinator.put(employer.path() + "/rules").expectInvalid("body");
    }

    @Test
    void askingAboutAMemberTellsNothingOfAnotherEmployersJobs() {
        Client worker = employer.member();
        worker.signUp(Employer.on(Cluster.first()).shift(30, 38)).expect(201);
        String question = "/jobs/" + employer.shift(30, 38) + "/eligibility";

        assertThat(worker.get(question).text("/objections/0/code")).isEqualTo("overlap");
        assertThat(coordinator.get(question + "?workerId=" + worker.accountId()).text("eligible"))
                .isEqualTo("true");
    }

    @Test
    void nobodyOverridesCapacityOrWithoutAReason() {
        long job = employer.job(1, "minAge", 18);
        Function<String, Reply> override = reason -> coordinator.post(
                "/jobs/" + job + "/sign-ups",
                Map.of("workerId", employer.member().accountId(), "override", true, "reason", reason));

        override.apply(" ").expectInvalid("reason");
        override.apply("Saw the passport").expect(201);
        override.apply("Saw the passport").expect(409, "job-full");
    }

    @Test
    void afterTheDeadlineAWorkerIsToldWhomToContact() {
        employer.rules("cancelUntilMinutes", 24 * 60, "cancelContact", "Lee, 0100 200");
        Client worker = employer.worker();
        Client waiting = employer.worker();
        long soon = employer.shift(20, 22, "capacity", 1);
        long signUp = worker.signUp(soon).id();

        assertThat(worker.move(signUp, "cancel").expect(409, "too-late").text("contact"))
                .isEqualTo("Lee, 0100 200");
        worker.move(worker.signUp(employer.shift(26, 28)).id(), "cancel").expect(200);
        waiting.move(waiting.joinWaitlist(soon).id(), "cancel").expect(200);
        long offer = waiting.joinWaitlist(soon).id();
        employer.rules("cancelUntilMinutes", 24 * 60);
        assertThat(worker.move(signUp, "cancel").expect(409, "too-late").text("detail"))
                .contains(coordinator.email());
        coordinator.move(signUp, "cancel").expect(200);
        assertThat(employer.statusOf(offer)).isEqualTo("OFFERED");
        waiting.move(offer, "cancel").expect(200);
    }

    @Test
    void doorStaffLearnThatARuleBarsALateArrivalButNotWhich() {
        Client door = employer.member();
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);
        Client worker = employer.worker();
        long signUp = employer.walkIn(employer.shift(-1, 7), worker.accountId());
        coordinator.move(signUp, "no-show").expect(200);
        coordinator
                .patch(employer.pathOf(worker.accountId()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);

        assertThat(door.move(signUp, "check-in").expect(409, "not-eligible").body())
                .doesNotContain("2200", "locked");
        door.post("/sign-ups/" + signUp + "/check-in", Map.of("override", true, "reason", "A friend"))
                .expect(403);
    }

    @Test
    void aWorkerCanListOnlyWhatTheyMayTake() {
        IntStream.range(0, 3).forEach(i -> employer.job(1, "minAge", 18));
        long open = employer.job(1);
        String list = "/jobs?limit=1&eligible=true&organizationId=" + employer.id();

        assertThat(employer.worker().get(list).text("/items/0/id")).isEqualTo(String.valueOf(open));
        anonymous.get(list).expect(401);
    }

    @Test
    void importsAndCopiesCarryRequirementsAndGrants() {
        long forklift = employer.qualification("Forklift");
        long aid = employer.qualification("First aid");
        String file =
                "title,start,end,places,Qualifications,Minimum age,Members only\nDrive,2131-03-04 08:00,2131-03-04 16:00,3,\"first aid, Forklift\",18+,yes\n";
        String imports = employer.path() + "/job-imports?timeZone=UTC";
        assertThat(coordinator
                        .post(imports, file.replace("Forklift", "Crane"))
                        .expect(422)
                        .body())
                .contains("Crane");
        long job = coordinator
                .post(imports, file)
                .expect(201)
                .json()
                .at("/jobs/0/id")
                .asLong();
        long copy = coordinator
                .post("/jobs/" + job + "/repeat", Map.of("dates", List.of("2131-03-11")))
                .expect(201)
                .json()
                .at("/jobs/0/id")
                .asLong();

        assertThat(coordinator.get("/jobs/" + copy).texts("/requires/0", "/requires/1", "minAge", "visibility"))
                .containsExactly(String.valueOf(forklift), String.valueOf(aid), "18", "members");
        assertThat(coordinator.post(imports, file).json().get("warnings")).isEmpty();

        LocalDate soon = LocalDate.now(ZoneOffset.UTC).plusDays(5);
        String members = employer.path() + "/member-imports";
        long ann = coordinator
                .post(members, "name,phone,Forklift,First aid\nAnn," + Employer.newNumber() + "," + soon + ",yes\n")
                .expect(201)
                .json()
                .at("/members/0/accountId")
                .asLong();
        assertThat(coordinator
                        .get(employer.path() + "/ending-certificates")
                        .texts("/items/0/qualification", "/items/0/validUntil", "/items/0/member/name"))
                .containsExactly("Forklift", soon.toString(), "Ann");
        assertThat(coordinator
                        .post(
                                members,
                                "name,phone,Forklift\nAnn,"
                                        + admin.get("/accounts/" + ann).text("phone") + ",no")
                        .json()
                        .get("warnings"))
                .hasSize(1);
        String exported = coordinator.get(employer.path() + "/members.csv").body();
        assertThat(exported).contains("Blocked until,Forklift,First aid", soon + ",yes");
        assertThat(coordinator.post(members + "?dryRun=true", exported).json().get("warnings"))
                .isEmpty();

        assertThat(admin.get("/accounts/" + ann + "/export").body()).contains("First aid", soon.toString());
        admin.post(
                        "/accounts/" + ann + "/anonymise",
                        Map.of("email", admin.get("/accounts/" + ann).text("phone")))
                .expect(204);
        assertThat(Cluster.database().number("SELECT COUNT(*) FROM qualification_grant WHERE account_id = ?", ann))
                .isZero();
    }

    /** Eight hours on a day of 2131. */
    private long on(String day, Object... changes) {
        return employer.job(
                20,
                Stream.concat(
                                Stream.of(
                                        "startsAt",
                                        "2131-" + day + "T08:00:00Z",
                                        "endsAt",
                                        "2131-" + day + "T16:00:00Z"),
                                Stream.of(changes))
                        .toArray());
    }
}
