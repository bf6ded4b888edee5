package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Pay on all terms, adjustments, payout details, and runs in every state with what they left out. The days are of June 2020. */
final class PayRecords {
    private static final String IBAN = "DE02120300000000202051";
    private static final String PAYER_IBAN = "DE89370400440532013000";

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;
    private final Agency agency;
    private final Client ann;
    private final Client wei;

    PayRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("pay");
        coordinator = employer.coordinator();
        agency = new Agency(employer);
        ann = recorder.person("paid in euros");
        wei = recorder.person("paid in yuan");
    }

    void store() {
        long earlier = agency.worked(ann, 1, "hourlyRate", "20", "currency", "EUR");
        agency.worked(wei, 1, "hourlyRate", "24", "paidTime", "scheduled");
        details();
        Map<String, Object> before = Agency.period(1, 1, "EUR");
        before.put("paidElsewhere", true);
        agency.close(run(before), "paid").expect(200);

        long paid = aPaidRun();
        agency.correct(earlier, "breakMinutes", 15).expect(200);
        shiftsToLeaveOut();
        agency.worked(ann, 3, "shiftRate", "99.99", "currency", "EUR");
        agency.close(run(Agency.period(3, 7, "EUR")), "void").expect(200);
        long open = run(Agency.period(3, 7, "EUR"));
        long inYuan = run(Agency.period(1, 1, "CNY"));

        recorder.keep("open adjustment", adjust(ann, "bonus", "7"));
        coordinator.delete(adjust(ann, "deduction", "3")).expect(204);
        recorder.keep("paid run", paid);
        recorder.keep("open run", open);
        recorder.keep("open run in yuan", inYuan);
        recorder.keep("SEPA message", messageIn(coordinator.get("/pay-runs/" + open + "/sepa.xml")));
        ask(paid, open, inYuan);
    }

    static void goOnWorking(Reopened data) {
        var agency = new Agency(data.employer("pay"));
        Client coordinator = agency.employer().coordinator();
        Reply sepa = coordinator.get("/pay-runs/" + data.id("open run") + "/sepa.xml");
        assertThat(messageIn(sepa)).isEqualTo(data.kept("SEPA message"));
        assertThat(sepa.body()).contains(IBAN, PAYER_IBAN);
        coordinator
                .get("/pay-runs/" + data.id("open run in yuan") + "/alipay.xlsx")
                .expect(200);

        assertThat(agency.close(data.id("open run"), "paid").expect(200).text("status"))
                .isEqualTo("PAID");
        assertThat(agency.close(data.id("open run in yuan"), "void").expect(200).text("status"))
                .isEqualTo("VOID");
        assertThat(agency.run(1, 1).expect(201).text("total")).isEqualTo("192.00");
        agency.close(data.id("paid run"), "void").expect(409, "run-paid");
        coordinator.delete(data.kept("paid adjustment")).expect(409, "in-pay-run");
        coordinator.delete(data.kept("open adjustment")).expect(204);

        // A run over other days takes the carried shift, 8 hours at 10, and the difference, 20 pieces at 0.35.
        coordinator.move(data.id("carried sign-up"), "finish").expect(200);
        agency.correct(data.id("paid sign-up"), "pieces", 1223).expect(200);
        assertThat(coordinator
                        .post(agency.runs(), Agency.period(20, 20, "EUR"))
                        .expect(201)
                        .text("total"))
                .isEqualTo("87.00");
    }

    private void details() {
        coordinator
                .put(employer.path() + "/payer", Map.of("name", "Hafen GmbH", "iban", PAYER_IBAN, "bic", "COBADEFFXXX"))
                .expect(200);
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/payout", Map.of("holder", "Ann Müller", "iban", IBAN))
                .expect(200);
        wei.put(employer.pathOf(wei.accountId()) + "/payout", """
                {"holder": "王伟", "alipay": "wei@example.org", "bankAccount": "6222020200112233445", "bankName": "工商银行"}""").expect(200);
    }

    /** With every kind of item and of adjustment. */
    private long aPaidRun() {
        long job = Recorder.job(employer, 2, """
                {"startsAt": "2020-06-02T06:00:00Z", "endsAt": "2020-06-02T17:00:00Z", "autoAdmit": true,
                 "currency": "EUR", "hourlyRate": "18.50", "shiftRate": "10", "pieceRate": "0.35", "pieceUnit": "箱",
                 "allowances": [{"label": "Meal", "amount": "6.50"}], "overtime": [{"afterMinutes": 480, "factor": "1.5"}],
                 "breakMinutes": 30, "paidTime": "within-schedule", "roundingMinutes": 15,
                 "client": "Nordfracht", "billingRate": "31.25"}""");
        long signUp = employer.atWork(job, ann.accountId());
        coordinator
                .post("/sign-ups/" + signUp + "/finish", Map.of("pieces", 1203))
                .expect(200);
        recorder.keep("paid sign-up", signUp);
        recorder.keep("paid adjustment", adjust(ann, "bonus", "25"));
        adjust(ann, "deduction", "4.20");
        adjust(ann, "advance", "50");
        recorder.askAboutJob(coordinator, job);
        return agency.close(run(Agency.period(2, 2, "EUR")), "paid").expect(200).id();
    }

    /** One for each reason. Those that need a review are paid twice, or have odd times. */
    private void shiftsToLeaveOut() {
        recorder.keep(
                "carried sign-up",
                employer.atWork(agency.job(4, "hourlyRate", "10", "currency", "EUR"), ann.accountId()));
        agency.worked(wei, 4, "hourlyRate", "24");
        agency.worked(wei, 5, "currency", null);
        long late = agency.worked(wei, 6, "hourlyRate", "10", "currency", "EUR");
        agency.worked(wei, 7, "hourlyRate", "10", "currency", "EUR");
        agency.correct(late, "finishedAt", "2020-06-07T09:00:00+08:00").expect(200);
        Client indebted = employer.worker();
        agency.worked(indebted, 5, "shiftRate", "10", "currency", "EUR");
        adjust(indebted, "advance", "100");
    }

    private void ask(long... runs) {
        String path = employer.path();
        recorder.ask(coordinator, path + "/pay-runs", path + "/adjustments", path + "/payer", path + "/pay.csv");
        recorder.ask(coordinator, path + "/billing.csv", path + "/changes?limit=500");
        coordinator.all(agency.runs()).forEach(run -> recorder.ask(coordinator, "/pay-runs/" + run.get("id")));
        LongStream.of(runs).forEach(run -> recorder.ask(coordinator, "/pay-runs/" + run + "/payout.csv"));
        recorder.ask(ann, "/pay-runs/" + runs[0] + "/statements/" + ann.accountId());
        for (Client worker : List.of(ann, wei)) {
            String account = "/accounts/" + worker.accountId();
            String member = employer.pathOf(worker.accountId());
            recorder.ask(
                    worker, account + "/statements", account + "/balances", member + "/payout", member + "/balances");
            recorder.askForExport(worker);
        }
    }

    private long run(Map<String, Object> period) {
        return coordinator.post(agency.runs(), period).expect(201).id();
    }

    /** Returns its path. */
    private String adjust(Client worker, String kind, String amount) {
        String adjustments = employer.path() + "/adjustments";
        var draft = Map.of(
                "workerId", worker.accountId(), "kind", kind, "amount", amount, "currency", "EUR", "label", "Für Juni");
        return adjustments + "/"
                + coordinator.post(adjustments, draft).expect(201).id();
    }

    private static String messageIn(Reply sepa) {
        return sepa.expect(200).body().replaceFirst("(?s).*<MsgId>(.*?)</MsgId>.*", "$1");
    }
}
