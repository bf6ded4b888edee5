package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Slow
class PayJourneyIT extends OverHttp {

    @Test
    void aDayOfThreeJobsIsSettled() {
        Owner boss = Owner.on(Cluster.first(), "name", "Demo Coordinator");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        List<Owner> workers = Stream.of("Amara", "Chen", "Dana", "Emil")
                .map(name -> Owner.on(Cluster.first(), "name", name))
                .toList();
        Owner chen = workers.get(1);
        var agency = new Agency(employer);
        long hourly = agency.job(1, "title", "Packing", "hourlyRate", "24", "client", "Quayside", "billingRate", "32");
        long daily = agency.job(1, "title", "Loading");
        long pieces = agency.job(1, "title", "Sorting", "pieceRate", "0.35", "pieceUnit", "box");
        List<Long> jobs = List.of(hourly, daily, pieces, pieces);
        IntStream.range(0, 4)
                .forEach(i -> employer.atWork(jobs.get(i), workers.get(i).id()));
        try (Browser desk = Browser.desktop(Cluster.first());
                Browser phone = Browser.phone(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .open("/admin/edit?id=" + daily)
                    .press("More terms")
                    .type("Rate for the shift", "280")
                    .type("Allowances", "Meal")
                    .press("Save")
                    .seesBeside("Allowances", "such as Meal: 15");
            desk.type("Allowances", "Meal: 15")
                    .inspect("pay-terms")
                    .press("Save")
                    .sees("280.00 a shift")
                    .press("History")
                    .sees("Meal: 15.00");
            phone.logIn(chen.email(), Owner.PASSWORD).open("/jobs/" + daily).sees("280.00 a shift", "Meal: CN¥15.00");

            desk.press("End of shift").press("Finish the ticked").sees("They are finished", "295.00");
            desk.open("/admin/finish?id=" + hourly);
            desk.script(
                    "document.querySelector('[aria-label=\"In: Amara\"]').value = '8.10'; document.querySelector('[aria-label=\"Out: Amara\"]').value = 'late'");
            desk.press("Finish the ticked").sees("Nobody was finished. Amara: Enter a time");
            desk.script("document.querySelector('[aria-label=\"Out: Amara\"]').value = '16:10'");
            desk.press("Finish the ticked").sees("They are finished", "08:10–16:10", "192.00");
            desk.open("/admin/finish?id=" + pieces);
            desk.script("document.querySelector('input.down').value = '1203'");
            desk.inspect("pay-finish");
            desk.script("document.querySelector('input.down').value = '1,203'");
            desk.press("Tick all").press("Finish the ticked").sees("Nobody was finished. Dana");
            assertThat(desk.script("return document.querySelector('input.down').value"))
                    .isEqualTo("1,203");
            desk.script("document.querySelector('input.down').value = '1203'");
            desk.script("document.querySelector('[aria-label$=\"(minutes): Emil\"]').value = 'soon'");
            desk.press("Finish the ticked").sees("Nobody was finished. Emil");
            desk.click("//label[contains(., 'Emil')]")
                    .press("Finish the ticked")
                    .sees("They are finished", "421.05");
            desk.open("/admin/finish?id=" + pieces).press("Finish the ticked").sees("421.05", "Pieces not counted");

            desk.open("/admin/worker-pay?id=" + chen.id())
                    .type("Kind", "advance")
                    .type("Amount", "100")
                    .type("What for; the worker can read it", "Bus fare")
                    .press("Add")
                    .sees("195.00")
                    .inspect("pay-worker");
            phone.open("/me")
                    .press("Statements, what is still open, and where my pay goes")
                    .sees("Advance: Bus fare")
                    .press("Change where my pay goes")
                    .type("Account holder", "Chen Jun")
                    .type("Alipay account", "chen")
                    .press("Save")
                    .seesBeside("Alipay account", "phone number or e-mail")
                    .inspect("pay-details", 400);
            phone.type("Alipay account", "chen@example.org").press("Save").sees("Saved", "chen@example.org");

            desk.press("Pay")
                    .press("Pay runs")
                    .press("Preview the run")
                    .sees("Shifts before this period are in no run")
                    .press("They were paid without Muster")
                    .sees("only records what was paid", "Record these as paid elsewhere");
            desk.press("Pay runs")
                    .press("Preview the run")
                    .press("They are unpaid: include them")
                    .sees("808.05", "Needs a review", "Workers whom no transfer can reach: 2", "Advance: Bus fare")
                    .inspect("pay-preview");
            desk.press("Emil")
                    .type("Pieces", "1000")
                    .type("Reason (they see it)", "Counted")
                    .press("Save")
                    .sees("350.00");
            desk.open("/admin/pay-runs")
                    .type("From", "2020-06-01")
                    .type("To", "2020-06-01")
                    .press("Preview the run")
                    .sees("1,158.05");
            agency.adjust(admin.as(chen.id(), ""), "bonus", "20").expect(201);
            desk.press("Make this run")
                    .sees("The total has changed", "1,178.05")
                    .press("Make this run")
                    .sees("Not paid yet", "With Alipay: 1 of 4")
                    .inspect("pay-run");
            assertThat(desk.press("CSV")
                            .downloaded("pay-run-" + desk.address().replaceFirst(".*id=(\\d+).*", "$1") + ".csv"))
                    .asString(StandardCharsets.UTF_8)
                    .contains("Chen Jun", "215.00");
            coordinator
                    .put(
                            employer.pathOf(workers.get(0).id()) + "/payout",
                            Map.of("holder", "Amara", "alipay", "amara@example.org"))
                    .expect(200);
            desk.open(desk.address()).sees("Payout details have changed since: Amara");
            desk.press("Mark as paid").press("Yes").sees("Amara is in no file: say whether they were paid");
            desk.script("document.querySelector('[aria-label=\"Payment: Dana\"]').value = 'UNPAID'");
            desk.type("Those in no file", "Paid by hand")
                    .press("Mark as paid")
                    .press("Yes")
                    .sees("open for the next run: 1");
            desk.press("Report a failed transfer", "Emil")
                    .press("Yes")
                    .sees("Their pay is open again")
                    .inspect("pay-run-paid");
            assertThat(agency.preview(2, 2, "CNY").json().get("workers").findValuesAsString("workerName"))
                    .containsExactly("Dana", "Emil");

            phone.open("/notices")
                    .sees("You have been paid 215.00 CNY")
                    .open("/pay")
                    .sees("Loading", "Meal = CN¥15.00", "215.00")
                    .inspect("pay-statement");
            desk.open("/admin/pay?from=2020-06-01&to=2020-06-01")
                    .sees("For Quayside, without the margin")
                    .inspect("pay-hours");
        }
    }

    @Test
    void aMistypedTimeIsFlaggedAndItsReviewShowsThePunch() {
        Owner boss = Owner.on(Cluster.first(), "name", "Demo Coordinator");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        long job = new Agency(employer).job(1, "title", "Packing", "hourlyRate", "24");
        long signUp =
                employer.atWork(job, Owner.on(Cluster.first(), "name", "Amara").id());
        try (Browser desk = Browser.desktop(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .open("/admin/finish?id=" + job)
                    .sees("Amara");
            desk.script("document.querySelector('[aria-label=\"Out: Amara\"]').value = '1900'");
            desk.press("Finish the ticked")
                    .sees("needs your review")
                    .open("/admin/sign-up?id=" + signUp)
                    .sees("Longer than scheduled", "19:00")
                    .inspect("review");
        }
    }
}
