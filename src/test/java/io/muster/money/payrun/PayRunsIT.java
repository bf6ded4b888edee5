package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PayRunsIT extends OverHttp {

    private Agency agency;
    private Client worker;

    @BeforeEach
    void hire() {
        agency = new Agency(employer);
        worker = employer.member();
    }

    @Test
    void theTermsOfAJobGiveItsItemsAndOutlastItsEdits() {
        long job = agency.job(1, "hourlyRate", "24", "breakMinutes", 30, "paidTime", "within-schedule");
        long signUp = employer.walkIn(job, worker.accountId());
        coordinator
                .post("/sign-ups/" + signUp + "/check-in", Map.of("at", "2020-06-01T07:20:00+08:00"))
                .expect(200);
        assertThat(coordinator
                        .post("/sign-ups/" + signUp + "/finish", Map.of("at", "2020-06-01T16:10:00+08:00"))
                        .texts("/pay/paidMinutes", "/pay/amount", "/pay/items/0/kind"))
                .containsExactly("450", "180.00", "hourly");

        coordinator
                .patch("/jobs/" + job, Map.of("paidTime", "actual", "shiftRate", "10"))
                .expect(200);
        assertThat(agency.correct(signUp, "hourlyRate", "30").text("/pay/amount"))
                .isEqualTo("225.00");
        assertThat(agency.correct(signUp, "jobTerms", true).text("/pay/amount")).isEqualTo("210.00");
        coordinator
                .patch("/jobs/" + job, Map.of("allowances", List.of(Map.of("label", "Meal"))))
                .expectInvalid("allowances");
        coordinator.patch("/jobs/" + job, "{\"overtime\": [null]}").expectInvalid("overtime");
    }

    @Test
    void anAdvanceComesOffThePayoutAndTheWorkerHasAStatement() {
        long signUp = agency.worked(
                worker, 1, "shiftRate", "280", "allowances", List.of(Map.of("label", "Meal", "amount", "15")));
        agency.adjust(worker, "advance", "100").expect(201);
        agency.adjust(worker, "advance", "1.000").expectInvalid("amount");
        coordinator
                .delete(employer.path() + "/adjustments/"
                        + agency.adjust(worker, "bonus", "999").id())
                .expect(204);
        assertThat(agency.preview(1, 1, "CNY").texts("id", "total")).containsExactly("0", "195.00");

        Reply run = agency.run(1, 1).expect(201);
        assertThat(run.texts("status", "total", "/workers/0/amount")).containsExactly("OPEN", "195.00", "195.00");
        assertThat(worker.get("/sign-ups/" + signUp).texts("/pay/amount", "/pay/payRunId"))
                .containsExactly("295.00", run.text("id"));
        Together.times(2, i -> agency.close(run.id(), "paid").expect(200));

        assertThat(worker.get("/pay-runs/" + run.id() + "/statements/" + worker.accountId())
                        .texts("status", "/lines/0/items/1/label", "/lines/1/amount"))
                .containsExactly("PAID", "Meal", "-100.00");
        assertThat(worker.all("/me/notices"))
                .filteredOn(notice -> notice.get("kind").asString().equals("paid"))
                .singleElement()
                .asString()
                .contains("195.00 CNY");
        assertThat(worker.get("/accounts/" + worker.accountId() + "/balances").texts("/items/0/paid", "/items/0/open"))
                .containsExactly("195.00", "0.00");
    }

    @Test
    @Alone
    void tenCoordinatorsOnTwoNodesMakeOneRun() throws Exception {
        agency.worked(worker, 1, "shiftRate", "100");
        Node second = Cluster.second();

        try (var slow = Cluster.database().slow("INSERT", "pay_run", 0.3)) {
            assertThat(Reply.tally(Together.times(
                            10,
                            i -> (i % 2 == 0 ? coordinator : coordinator.on(second))
                                    .post(agency.runs(), Agency.period(1, 1, "CNY")))))
                    .isEqualTo(Map.of("201", 1L, "nothing-to-pay", 9L));
        }
        assertThatThrownBy(() -> Cluster.database()
                        .update(
                                "INSERT INTO pay_line (run_id, worker_id, kind, sign_up_id, currency, revision, live, work_day, label, amount) SELECT 0, worker_id, kind, sign_up_id, currency, revision, live, work_day, label, amount FROM pay_line WHERE worker_id = ?",
                                worker.accountId()))
                .hasStackTraceContaining("shift_paid_once");
    }

    @Test
    void aCorrectionAndAnUndoArriveAsDifferences() {
        long signUp = agency.worked(worker, 1, "hourlyRate", "18.50");
        long run = agency.run(1, 1).id();
        String paid = agency.close(run, "paid").expect(200).body();

        assertThat(agency.correct(signUp, "finishedAt", "2020-06-01T17:00:00+08:00")
                        .text("/pay/amount"))
                .isEqualTo("166.50");
        coordinator.move(signUp, "approve").expect(200);
        assertThat(agency.preview(9, 9, "CNY")
                        .texts("total", "/workers/0/lines/0/kind", "/workers/0/lines/0/paidMinutes"))
                .containsExactly("18.50", "difference", "540");
        coordinator.move(signUp, "undo").expect(200);
        assertThat(agency.preview(9, 9, "CNY").texts("total", "/leftOut/0/reason"))
                .containsExactly("0.00", "not-finished");
        assertThat(worker.get("/accounts/" + worker.accountId() + "/balances").text("/items/0/open"))
                .isEqualTo("0.00");
        Stream.of("undo", "no-show")
                .forEach(step -> coordinator.move(signUp, step).expect(200));
        assertThat(agency.preview(9, 9, "CNY").texts("/leftOut/0/reason", "/leftOut/0/amount"))
                .containsExactly("negative", "-148.00");
        agency.worked(worker, 9, "shiftRate", "200");

        assertThat(agency.run(9, 9).text("total")).isEqualTo("52.00");
        worker.patch("/me", Map.of("name", "Another Name")).expect(200);
        assertThat(coordinator.get("/pay-runs/" + run).body()).isEqualTo(paid);
        assertThat(notices(worker, "pay-changed"))
                .satisfiesExactly(
                        newest -> assertThat(newest).contains("from 148.00 CNY to 0.00 CNY"),
                        first -> assertThat(first).contains("from 148.00 CNY to 166.50 CNY", "Mended"));
    }

    @Test
    void anAdvanceThatIsLargerThanTheEarningsIsCarriedOnWithThem() {
        agency.worked(worker, 1, "shiftRate", "100");
        agency.adjust(worker, "advance", "150").expect(201);
        agency.run(1, 1).expect(409, "nothing-to-pay");
        agency.worked(worker, 2, "shiftRate", "100");

        assertThat(agency.run(2, 2).expect(201).text("total")).isEqualTo("50.00");
    }

    @Test
    void aVoidRunsLinesAreOpenAgainAndAPaidRunStays() {
        agency.worked(worker, 1, "shiftRate", "100");
        long bonus = agency.adjust(worker, "bonus", "5").id();
        long first = agency.run(1, 1).id();
        coordinator.delete(employer.path() + "/adjustments/" + bonus).expect(409, "in-pay-run");

        agency.close(first, "void").expect(200);
        agency.close(first, "paid").expect(409, "run-void");
        coordinator.get("/pay-runs/" + first + "/payout.csv").expect(409, "run-void");
        Map<String, Object> stale = Agency.period(1, 1, "CNY");
        stale.put("expectedTotal", "100");
        coordinator.post(agency.runs(), stale).expect(409, "total-changed");
        Reply second = agency.run(1, 1).expect(201);
        agency.close(second.id(), "paid").expect(200);

        assertThat(second.text("total")).isEqualTo("105.00");
        agency.close(second.id(), "void").expect(409, "run-paid");
    }

    @Test
    void whatIsLeftOutIsNamedAndArrivesInALaterRunOnceMended() {
        agency.worked(employer.member(), 1, "shiftRate", "1");
        long uncounted = agency.worked(worker, 2, "pieceRate", "0.35");
        long unfinished = employer.atWork(agency.job(3, "shiftRate", "10"), worker.accountId());
        agency.worked(worker, 4, "shiftRate", "10", "currency", "EUR");
        long unrated = agency.worked(worker, 1);

        assertThat(agency.run(1, 4).json().get("leftOut").findValuesAsString("reason"))
                .containsExactly("needs-review", "not-finished", "other-currency", "no-rate");
        agency.correct(unrated, "hourlyRate", "1").expect(200);
        agency.correct(uncounted, "pieces", 1203).expect(200);
        coordinator.move(unfinished, "finish").expect(200);

        assertThat(agency.run(20, 20).text("total")).isEqualTo("439.05");
    }

    @Test
    void aShiftThatWasWorthNothingIsPaidLaterAndOneOfAVoidRunsDaysIsNamed() {
        long nothing = agency.worked(worker, 1, "shiftRate", "0");
        long uncounted = agency.worked(worker, 2, "pieceRate", "1");
        agency.adjust(worker, "bonus", "1").expect(201);
        long first = agency.run(2, 2).expect(201).id();
        agency.adjust(worker, "bonus", "2").expect(201);
        agency.run(1, 1).expect(201);
        agency.adjust(worker, "bonus", "4").expect(201);
        agency.run(3, 3).expect(201);
        agency.close(first, "void").expect(200);

        agency.correct(nothing, "shiftRate", "400").expect(200);
        agency.correct(uncounted, "pieces", 20).expect(200);

        assertThat(agency.run(9, 9).texts("total", "/leftOut/0/reason", "/leftOut/0/amount"))
                .containsExactly("401.00", "earlier", "20.00");
    }

    @Test
    void aRosterIsFinishedInOneStepWithItsPieces() {
        long job = agency.job(1, "pieceRate", "0.35");
        List<Long> ids = List.of(
                employer.atWork(job, worker.accountId()),
                employer.walkIn(job, employer.worker().accountId()),
                coordinator
                        .move(employer.atWork(job, employer.worker().accountId()), "finish")
                        .id());
        Function<Integer, Reply> finish = pause -> coordinator.post(
                "/jobs/" + job + "/sign-ups/finish",
                Map.of(
                        "entries",
                        ids.stream()
                                .map(id -> Map.of(
                                        "signUpId",
                                        id,
                                        "pieces",
                                        100,
                                        "breakMinutes",
                                        id.equals(ids.get(1)) ? pause : 0))
                                .toList()));

        assertThat(finish.apply(481).expectInvalid("breakMinutes").number("signUpId"))
                .isEqualTo(ids.get(1));
        assertThat(ids.stream().map(employer::statusOf)).containsExactly("CHECKED_IN", "ADMITTED", "FINISHED");
        finish.apply(0).expect(200);
        finish.apply(0).expect(200);
        finish.apply(60).expect(409, "changed-meanwhile");

        assertThat(agency.run(1, 1).text("total")).isEqualTo("105.00");
    }

    @Test
    @Alone
    void anErasedWorkerWasWarnedAndTheTotalsStay() {
        Owner ann = Owner.on(Cluster.first());
        Client own = anonymous.logIn(ann.email(), Owner.PASSWORD);
        agency.worked(own, 1, "shiftRate", "100");
        agency.adjust(own, "bonus", "5").expect(201);
        own.put(
                        employer.pathOf(ann.id()) + "/payout",
                        Map.of("holder", "Ann Quillfeather", "bankAccount", "6222 0210 0111 2233 445"))
                .expect(200);
        long run = agency.run(1, 1).id();
        assertThat(own.get("/accounts/" + ann.id() + "/export").body())
                .contains("6222021001112233445", "Agreed with", "105.00");
        assertThat(Cluster.database().columnsWith("quillfeather|6222021001112233445"))
                .isEmpty();
        assertThat(ann.visitor(Cluster.first()).open("/account").body())
                .contains("not recorded as paid", "105.00", "in its pay records also the name");
        agency.adjust(own, "advance", "500").expect(201);
        String name = own.get("/me").text("name");

        own.post("/accounts/" + ann.id() + "/anonymise", Map.of("email", ann.email()))
                .expect(204);

        assertThat(coordinator.get("/pay-runs/" + run).texts("total", "/workers/0/payable", "/workers/0/workerName"))
                .containsExactly("105.00", "false", name);
        assertThat(agency.preview(2, 2, "CNY").texts("/leftOut/0/workerName", "/leftOut/0/amount"))
                .containsExactly(name, "-500.00");
        assertThat(coordinator.get("/pay-runs/" + run + "/payout.csv").body())
                .contains("105.00")
                .doesNotContain("Quillfeather");
        assertThat(Cluster.database().columnsWith("agreed with " + ann.id() + "$"))
                .isEmpty();
    }

    @Test
    @Alone
    void theCheckAndItsMetricFindAShiftThatChangedBehindARunsBack() {
        long signUp = agency.worked(worker, 1, "shiftRate", "100");
        agency.run(1, 1).expect(201);
        Cluster.database().update("UPDATE sign_up SET amount = amount + 1 WHERE id = ?", signUp);
        try {
            assertThat(admin.get("/pay-check").texts("ok", "/violations/0/workerId"))
                    .containsExactly("false", String.valueOf(worker.accountId()));
            assertThat(Cluster.first().metric("muster_pay_violations")).isOne();
        } finally {
            Cluster.database().update("UPDATE sign_up SET amount = amount - 1 WHERE id = ?", signUp);
        }
    }

    @Test
    void theImportAndARepeatCarryTheTerms() {
        String file =
                "岗位,开始,结束,名额,日薪,计件单价,计件单位,补贴,休息分钟,客户,结算单价\n装卸,2131-03-04 08:00,2131-03-04 16:00,3,280元/天,0.35,箱,餐补15；车补: 10,30分钟,港务局,45\n";
        String imports = employer.path() + "/job-imports?timeZone=Asia/Shanghai";
        String job = coordinator.post(imports, file).expect(201).text("/jobs/0/id");
        String copy = coordinator
                .post("/jobs/" + job + "/repeat", Map.of("dates", List.of("2131-03-11")))
                .text("/jobs/0/id");

        assertThat(coordinator
                        .get("/jobs/" + copy)
                        .texts(
                                "currency",
                                "shiftRate",
                                "pieceRate",
                                "pieceUnit",
                                "/allowances/1/amount",
                                "breakMinutes",
                                "client",
                                "billingRate"))
                .containsExactly("CNY", "280.00", "0.35", "箱", "10.00", "30", "港务局", "45.00");
        assertThat(coordinator.post(imports, file).json().get("warnings")).isEmpty();
        assertThat(coordinator
                        .post(
                                imports + "&dryRun=true",
                                file.replace("结算单价", "时薪").replace("装卸", "分拣"))
                        .texts("/jobs/0/hourlyRate", "/jobs/0/shiftRate", "/warnings/0/column"))
                .containsExactly("45.00", "", "日薪");
        assertThat(coordinator
                        .post(imports, file.replace("餐补15", "管饭"))
                        .expect(422)
                        .body())
                .contains("补贴");
    }

    @Test
    void aShiftThatIsFinishedAfterItsRunIsInTheNextAndAnOlderOneIsNamedForEver() {
        agency.worked(worker, -400, "shiftRate", "7");
        agency.worked(worker, 3, "shiftRate", "100");
        agency.close(agency.run(3, 9).id(), "paid").expect(200);
        agency.worked(worker, 8, "shiftRate", "200");
        agency.worked(worker, 10, "shiftRate", "400");
        agency.worked(worker, 17, "shiftRate", "800");

        assertThat(agency.preview(10, 16, "CNY").texts("unsettledSince", "unsettledUntil"))
                .containsExactly("2019-04-27", "2020-06-02");
        Reply next = agency.run(10, 16).expect(201);

        assertThat(next.texts("total", "/leftOut/0/reason", "/leftOut/0/amount"))
                .containsExactly("600.00", "earlier", "7.00");
        assertThat(next.json().get("leftOut")).hasSize(1);
    }

    @Test
    void aRunIsPaidPersonByPerson() {
        List<Client> three = List.of(worker, employer.member(), employer.member());
        three.forEach(one -> agency.worked(one, 1, "shiftRate", "100"));
        agency.adjust(worker, "advance", "30").expect(201);
        long run = agency.run(1, 1).id();
        Function<Client, Reply> unpaid =
                one -> coordinator.post("/pay-runs/" + run + "/paid", Map.of("unpaid", List.of(one.accountId())));

        unpaid.apply(employer.member()).expectInvalid("unpaid");
        unpaid.apply(worker).expect(200);
        Together.times(2, again -> unpaid.apply(three.get(1)).expect(200));
        agency.close(run, "paid").expect(200);

        assertThat(three)
                .extracting(
                        one -> notices(one, "paid").size(),
                        one -> notices(one, "transfer-failed").size())
                .containsExactly(tuple(0, 1), tuple(1, 1), tuple(1, 0));
        assertThat(worker.get("/accounts/" + worker.accountId() + "/balances").texts("/items/0/paid", "/items/0/open"))
                .containsExactly("0.00", "70.00");
        assertThat(worker.all("/accounts/" + worker.accountId() + "/statements"))
                .isEmpty();
        assertThat(coordinator.get("/pay-runs/" + run + "/payout.csv").body().lines())
                .hasSize(2);
        assertThat(agency.run(9, 9).json().get("workers").findValuesAsString("amount"))
                .containsExactly("70.00", "100.00");
    }

    @Test
    void aWorkerSeesWhatIsOwedBeforeTheFirstRun() {
        Owner ann = Owner.on(Cluster.first());
        agency.worked(admin.as(ann.id(), ""), 1, "shiftRate", "185.17");

        assertThat(ann.visitor(Cluster.first()).open("/pay").body()).contains("185.17", "has made no pay run here yet");
    }

    private static List<String> notices(Client of, String kind) {
        return of.all("/me/notices").stream()
                .filter(notice -> notice.get("kind").asString().equals(kind))
                .map(Object::toString)
                .toList();
    }
}
