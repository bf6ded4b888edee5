package io.muster.people.member;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Examples;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who somebody is: their ID number, their name, their age, and that they are one member. */
class RealNamesIT extends OverHttp {

    private static final String ADULT = Examples.chineseId("19900324", 11);

    @Test
    void anIdNumberIsCheckedIsNobodyElsesAndGivesTheBirthDate() {
        long question = employer.question("身份证号", "cn-id");
        Client ann = employer.member();
        Client child = employer.member();
        ann.patch("/me", Map.of("name", "Ann Holder")).expect(200);
        employer.answer(ann, ann.accountId(), question, "123").expectInvalid("answer" + question);
        employer.answer(ann, ann.accountId(), question, ADULT.substring(0, 17) + (ADULT.endsWith("1") ? "2" : "1"))
                .expectInvalid("answer" + question);
        employer.answer(ann, ann.accountId(), question, ADULT).expect(200);
        assertThat(employer.answer(child, child.accountId(), question, ADULT)
                        .expect(409, "answer-taken")
                        .body())
                .doesNotContain("Ann", "workerId");

        LocalDate born = LocalDate.now(ZoneOffset.UTC).minusYears(14);
        employer.answer(
                        child,
                        child.accountId(),
                        question,
                        Examples.chineseId(born.format(DateTimeFormatter.BASIC_ISO_DATE), 1))
                .expect(200);
        assertThat(coordinator.get(employer.pathOf(child.accountId())).text("birthDate"))
                .isEqualTo(born.toString());
        child.signUp(employer.shift(50, 52, "minAge", 16)).expectBarredBy("age");
        employer.answer(child, child.accountId(), question, Examples.chineseId("19800101", 1))
                .expectInvalid("answer" + question);

        Reply file = coordinator.post(
                employer.path() + "/member-imports?dryRun=true",
                ("姓名,手机号,身份证号\n李四," + Employer.newNumber() + "," + ADULT));
        assertThat(file.expect(422).json().at("/errors/0/row").asInt()).isEqualTo(2);
        ann.delete(employer.pathOf(ann.accountId())).expect(204);
        long imported = employer.listed("姓名,手机号,身份证号\n李四," + Employer.newNumber() + "," + ADULT)
                .get(0);
        assertThat(coordinator.get(employer.pathOf(imported)).text("birthDate")).isEqualTo("1990-03-24");
    }

    @Test
    void ofSixWhoGiveOneAnswerAtOnceOnTwoNodesOneHasIt() {
        long badge = employer.question("Badge", "text", "unique", true);
        List<Client> members = Stream.generate(employer::member).limit(6).toList();
        assertThat(Reply.tally(Together.times(
                        6,
                        i -> employer.answer(
                                members.get(i).on(i % 2 == 0 ? Cluster.first() : Cluster.second()),
                                members.get(i).accountId(),
                                badge,
                                i % 2 == 0 ? "ab 1" : "AB1"))))
                .isEqualTo(Map.of("200", 1L, "answer-taken", 5L));

        long locker = employer.question("Locker", "text");
        members.subList(0, 2)
                .forEach(member ->
                        employer.answer(member, member.accountId(), locker, "7").expect(200));
        coordinator
                .patch(employer.path() + "/questions/" + locker, Map.of("unique", true))
                .expect(409, "answers-not-unique");
        employer.answer(coordinator, members.get(1).accountId(), locker, "8").expect(200);
        coordinator
                .patch(employer.path() + "/questions/" + locker, Map.of("unique", true))
                .expect(200);
        employer.answer(coordinator, members.get(2).accountId(), locker, "7").expect(409, "answer-taken");
    }

    @Test
    void afterAShiftALockedAnswerStaysAndSoDoesTheNameOnItsRoster() {
        long question = employer.question("Legal name", "text", "locked", true);
        Client ann = employer.member();
        ann.patch("/me", Map.of("name", "Ann Before")).expect(200);
        employer.answer(ann, ann.accountId(), question, "Ann Before").expect(200);
        long past = coordinator
                .get("/sign-ups/" + new Agency(employer).worked(ann, 1))
                .number("jobId");
        long coming = employer.job(1);
        ann.signUp(coming).expect(201);

        employer.answer(ann, ann.accountId(), question, "Somebody Else").expect(409, "answer-locked");
        employer.answer(ann, ann.accountId(), question, "").expect(409, "answer-locked");
        ann.post("/jobs/" + coming + "/answers", Map.of("answers", Map.of(String.valueOf(question), "Else")))
                .expect(409, "answer-locked");
        ann.delete(employer.pathOf(ann.accountId())).expect(204);
        ann.post(
                        "/join-links/confirm",
                        Map.of("token", employer.poster(), "answers", Map.of(String.valueOf(question), "Else")))
                .expect(409, "answer-locked");
        ann.post("/join-links/confirm", Map.of("token", employer.poster()));
        employer.answer(coordinator, ann.accountId(), question, "Ann B.").expect(200);
        Stream.of("Ann Between", "Ann After")
                .forEach(name -> ann.patch("/me", Map.of("name", name)).expect(200));

        assertThat(employer.roster(past).get(0).get("workerName").asString()).isEqualTo("Ann Before");
        assertThat(coordinator
                        .get(employer.path() + "/day-list.csv?date=2020-06-01")
                        .body())
                .contains("Ann Before");
        assertThat(ann.get(employer.pathOf(ann.accountId()) + "/certificate")
                        .json()
                        .at("/shifts/0/workedAs")
                        .asString())
                .isEqualTo("Ann Before");
        assertThat(employer.roster(coming).get(0).get("workerName").asString()).isEqualTo("Ann After");
    }

    @Test
    void aMinorGetsNoNightIsNeverInvitedToOneAndHasACapOfTheirOwn() {
        Client minor = employer.member();
        Client adult = employer.member();
        employer.rules(
                "minors", Map.of("underAge", 18, "notFrom", "20:00", "notUntil", "06:00", "maxMinutesPerDay", 480));
        LocalDate day = LocalDate.now(ZoneOffset.UTC).plusDays(3);
        BiFunction<String, String, Long> job = (from, until) -> employer.job(
                5, "timeZone", "UTC", "startsAt", day + "T" + from + ":00Z", "endsAt", day + "T" + until + ":00Z");
        long night = job.apply("00:00", "08:00");
        assertThat(adult.signUp(night).expectBarredBy("minor").text("missing")).isEqualTo("birthDate");
        adult.post("/jobs/" + night + "/answers", Map.of("birthDate", "1990-01-01"))
                .expect(200);
        minor.post(
                        "/jobs/" + night + "/answers",
                        Map.of("birthDate", day.minusYears(15).toString()))
                .expect(200);

        assertThat(minor.signUp(night).expectBarredBy("minor").text("detail")).contains("20:00", "06:00");
        assertThat(coordinator
                        .post(employer.path() + "/plan/invite", Map.of("jobs", Map.of("jobIds", List.of(night))))
                        .number("recipients"))
                .isOne();
        assertThat(minor.all("/me/notices")).isEmpty();
        long afternoon = job.apply("12:00", "20:00");
        long morning = job.apply("09:00", "10:00");
        minor.signUp(afternoon).expect(201);
        minor.signUp(morning).expectBarredBy("minor");
        Stream.of(night, afternoon, morning).forEach(id -> adult.signUp(id).expect(201));
        coordinator
                .put(employer.path() + "/rules", Map.of("minors", Map.of("underAge", 18, "notFrom", "20:00")))
                .expectInvalid("minors.notUntil");
    }

    @Test
    void theDaysListHasEachPersonOnceAndShowsWhoCameAfterItWasTaken() {
        long question = employer.question("ID", "cn-id");
        employer.question("Medical", "text");
        var agency = new Agency(employer);
        Client ann = employer.member();
        Client late = employer.member();
        employer.answer(ann, ann.accountId(), question, ADULT).expect(200);
        long job = agency.job(1);
        employer.walkIn(job, ann.accountId());
        employer.walkIn(
                agency.job(1, "startsAt", "2020-06-01T18:00:00+08:00", "endsAt", "2020-06-01T20:00:00+08:00"),
                ann.accountId());
        String list = employer.path() + "/day-list";
        String date = "?date=2020-06-01";

        coordinator.post(list + "/takings" + date).expect(201);
        employer.walkIn(job, late.accountId());
        assertThat(coordinator.get(list + date).json().get("items"))
                .extracting(row -> row.get("workerId").asLong() + " " + row.get("taking"))
                .containsExactlyInAnyOrder(ann.accountId() + " 1", late.accountId() + " null");
        assertThat(coordinator.post(list + "/takings" + date).expect(201).texts("number", "count"))
                .containsExactly("2", "1");
        assertThat(coordinator.get(list + ".csv" + date + "&taking=2").body().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(late.accountId() + ",");
        assertThat(coordinator.get(list + ".csv" + date).body())
                .hasLineCount(3)
                .contains(ADULT, "1990-03-24", "08:00", "20:00")
                .doesNotContain("Medical");
        Client dispatcher = employer.staff("dispatcher");
        dispatcher.post(list + "/takings" + date).expect(403, "forbidden");
        assertThat(dispatcher.get(list + ".csv" + date).expect(200).body()).doesNotContain(ADULT);
    }

    @Test
    void ofFourWhoTakeAListAtOnceOnTwoNodesOneHasTakenIt() {
        long job = new Agency(employer).job(1);
        for (int round = 0; round < 8; round++) {
            employer.walkIn(job, employer.member().accountId());
            assertThat(Reply.tally(Together.times(
                            4,
                            i -> coordinator
                                    .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                                    .post(employer.path() + "/day-list/takings?date=2020-06-01"))))
                    .isEqualTo(Map.of("201", 1L, "nobody-added", 3L));
        }
    }

    @Test
    void grandmotherIsAMemberByNameAloneOnceWhomStaffSignUp() {
        List<Reply> added = Together.times(
                4,
                i -> coordinator
                        .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                        .post(employer.path() + "/members", Map.of("name", "Oma Käthe")));
        assertThat(Reply.tally(added)).isEqualTo(Map.of("201", 1L, "200", 3L));
        long id = added.get(0).number("accountId");
        coordinator
                .post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", id))
                .expect(201);
        assertThat(coordinator.all(employer.pathOf(id) + "/sign-ups")).hasSize(1);
        coordinator
                .post(
                        employer.path() + "/member-imports",
                        coordinator.get(employer.path() + "/members.csv").body())
                .expect(201);
        assertThat(employer.members("q=kathe")).containsExactly(id);
    }

    @Test
    void aTwinsShiftsPayAndDetailsGoToTheMemberWhoIsKept() {
        var agency = new Agency(employer);
        long question = employer.question("ID", "cn-id");
        long team = employer.team("Bar");
        String number = Employer.newNumber();
        long twin = employer.listed("Name,Phone,Team,Tags,ID,Note,Alipay\nAnn Twin," + number + ",Bar,Regular," + ADULT
                        + ",Has a van,ann@example.org")
                .get(0);
        Client kept = employer.member();
        coordinator
                .move(employer.atWork(agency.job(1, "hourlyRate", "10"), twin), "finish")
                .expect(200);
        long run = agency.run(1, 1).expect(201).id();
        agency.worked(kept, 2, "hourlyRate", "10");
        coordinator
                .post(employer.pathOf(twin) + "/credits", Map.of("minutes", 60, "reason", "Signs"))
                .expect(201);
        long perk = coordinator
                .post(employer.path() + "/perks", Map.of("name", "Shirt", "afterMinutes", 0))
                .expect(201)
                .id();
        coordinator
                .post(employer.pathOf(twin) + "/perks/" + perk + "/hand-outs")
                .expect(201);
        long both = employer.job(5);
        long own = kept.signUp(both).expect(201).id();
        employer.walkIn(both, twin);
        String merge = employer.pathOf(kept.accountId()) + "/merge";

        coordinator
                .post(employer.pathOf(twin) + "/merge", Map.of("twinId", kept.accountId()))
                .expect(409, "twin-has-own-account");
        coordinator.post(merge, Map.of("twinId", twin)).expect(409, "twins-overlap");
        kept.move(own, "cancel").expect(200);
        Reply merged = coordinator.post(merge, Map.of("twinId", twin)).expect(200);

        assertThat(merged.texts("shiftsWorked", "minutesWorked", "minutesBooked", "note", "birthDate"))
                .containsExactly("2", "1020", "1500", "Has a van", "1990-03-24");
        assertThat(employer.members("tag=Regular&teamId=" + team + "&answer=" + question + ":" + ADULT))
                .containsExactly(kept.accountId());
        coordinator.get(employer.pathOf(twin)).expect(404);
        coordinator.post(merge, Map.of("twinId", twin)).expect(404);
        coordinator
                .post(employer.pathOf(kept.accountId()) + "/perks/" + perk + "/hand-outs")
                .expect(409, "not-earned");
        assertThat(coordinator.get("/pay-runs/" + run + "/payout.csv").body()).contains("Ann Twin", "ann@example.org");
        kept.get("/pay-runs/" + run + "/statements/" + kept.accountId()).expect(200);
        assertThat(agency.run(1, 2).expect(201).text("total"))
                .as("the twin's shift is not paid again")
                .isEqualTo("80.00");
        assertThat(coordinator
                        .post(
                                employer.path() + "/member-imports",
                                ("Name,Phone\n" + merged.text("name") + "," + number))
                        .number("created"))
                .isZero();
        Cluster.first().assertPayAddsUp();
    }

    @Test
    void twinsInOneRunAreMergedOnlyOnceItIsVoid() {
        var agency = new Agency(employer);
        Client kept = employer.member();
        Client twin = employer.joiner("Twin", Employer.newNumber());
        agency.worked(kept, 1, "hourlyRate", "10");
        agency.worked(twin, 2, "hourlyRate", "10");
        long crew = twin.post("/jobs/" + employer.job(5) + "/crews").expect(201).id();
        long run = agency.run(1, 2).expect(201).id();
        Supplier<Reply> merge = () ->
                coordinator.post(employer.pathOf(kept.accountId()) + "/merge", Map.of("twinId", twin.accountId()));
        merge.get().expect(409, "twins-in-one-run");
        agency.close(run, "void").expect(200);
        merge.get().expect(200);
        assertThat(agency.run(1, 2).expect(201).text("total")).isEqualTo("160.00");
        twin.get("/me").expect(401);
        assertThat(kept.get("/crews/" + crew).expect(200).number("leaderId")).isEqualTo(kept.accountId());
        Cluster.first().assertPayAddsUp();
    }
}
