package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Slow
class BillJourneyIT extends OverHttp {
    @Test
    void fromAClientsOrderToTheirPaidBill() {
        Owner boss = Owner.on(Cluster.first(), "name", "Demo Coordinator");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        List<Owner> workers = Stream.of("Amara", "Chen")
                .map(name -> Owner.on(Cluster.first(), "name", name))
                .toList();
        new Agency(employer)
                .job(
                        1,
                        "title",
                        "Unloading",
                        "hourlyRate",
                        "20",
                        "currency",
                        "EUR",
                        "timeZone",
                        "UTC",
                        "client",
                        "Quayside");
        try (Browser desk = Browser.desktop(Cluster.first());
                Browser phone = Browser.phone(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .open("/admin/clients")
                    .press("Quayside")
                    .type("Tax, in percent", "190")
                    .type("Billed to the client, per hour", "28")
                    .tick("Bill a shift only after")
                    .press("Save")
                    .seesBeside("Tax, in percent", "0 to 100");
            desk.type("Tax, in percent", "19")
                    .press("Save")
                    .sees("Saved")
                    .press("Make a link")
                    .sees("shown only now")
                    .inspect("bill-client");
            String link = desk.script("return document.querySelector('.answer code').textContent")
                    .toString()
                    .replaceFirst(".*/", "/");

            LocalDate today = LocalDate.now(ZoneOffset.UTC);
            phone.open(link)
                    .type("What work", "Unloading")
                    .type("How many people", "2")
                    .type("Day", today.plusDays(1).toString())
                    .type("From", "08:00")
                    .type("Until", "08:00")
                    .press("Send the order")
                    .seesBeside("Until", "such as 16:00")
                    .inspect("bill-order-refused", 400);
            phone.type("Until", "16:00")
                    .press("Send the order")
                    .sees("Your order is sent", "2 for Unloading")
                    .inspect("bill-order");
            desk.open("/admin")
                    .click("//a[contains(., 'orders')]")
                    .sees("Quayside: 2 for Unloading", "20.00 an hour")
                    .inspect("bill-orders")
                    .press("Make the shift")
                    .sees("Created");

            // The day passes.
            long job = Long.parseLong(desk.address().replaceFirst(".*id=(\\d+).*", "$1"));
            coordinator
                    .patch(
                            "/jobs/" + job,
                            Map.of(
                                    "startsAt",
                                    today.minusDays(1) + "T08:00:00Z",
                                    "endsAt",
                                    today.minusDays(1) + "T16:00:00Z"))
                    .expect(200);
            List<Long> shifts = workers.stream()
                    .map(worker -> employer.atWork(job, worker.id()))
                    .toList();
            phone.open(link).sees("Accepted", "2 of 2 came");
            shifts.forEach(shift -> coordinator.move(shift, "finish").expect(200));
            phone.press("Unloading").press("This is not right", "Chen");
            phone.script("document.querySelector('details[open] [name=dispute]').value = 'Left at three'");
            phone.press("Dispute this line", "Chen")
                    .sees("Disputed", "Left at three")
                    .inspect("bill-sign-off")
                    .type("Your name", "Site manager")
                    .click("//form[@class='card']//button")
                    .sees("The hours are signed off");

            desk.open("/admin/clients")
                    .sees("Left at three")
                    .open("/admin/bills")
                    .type("From", today.minusDays(1).toString())
                    .press("Preview the bill")
                    .sees("266.56", "has not signed it off")
                    .inspect("bill-preview");
            new Agency(employer)
                    .correct(shifts.get(1), "finishedAt", today.minusDays(1) + "T15:00:00Z")
                    .expect(200);
            desk.open("/admin/sign-off?id=" + job)
                    .type("Who agreed, at the client", "Site manager, by phone")
                    .press("Record their consent to 1")
                    .sees("The hours are signed off");
            desk.open("/admin/bills")
                    .type("From", today.minusDays(1).toString())
                    .press("Preview the bill")
                    .press("Issue the bill")
                    .sees("Bill 1", "420.00", "499.80", "no tax invoice")
                    .inspect("bill");
            desk.press("Mark as paid").sees("marked as paid");
            phone.open(link)
                    .press("Bill 1")
                    .sees("Paid", "499.80")
                    .press("Every line")
                    .sees("7:00 × 28.00")
                    .inspect("bill-for-client");
            assertThat(phone.text()).doesNotContain("20.00 ", "160.00");
            desk.open("/admin/reports")
                    .sees("100%", "420.00", "300.00", "120.00")
                    .inspect("bill-figures");
        }
    }

    @Test
    void premiumsAContractAndAQuery() {
        Owner boss = Owner.on(Cluster.first(), "name", "Demo Coordinator");
        Owner chen = Owner.on(Cluster.first(), "name", "Chen");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        var agency = new Agency(employer);
        long shift = employer.atWork(agency.job(1, "hourlyRate", "20"), chen.id());
        try (Browser desk = Browser.desktop(Cluster.first());
                Browser phone = Browser.phone(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .open("/admin/premiums")
                    .press("China")
                    .sees("+200%")
                    .type("New premium", "Early")
                    .type("Percent", "10")
                    .type("From", "05:00")
                    .press("Add the premium")
                    .seesBeside("Until", "such as 16:00");
            desk.type("Until", "09:00")
                    .tick("Mon")
                    .press("Add the premium")
                    .sees("Early +10%", "Mon, 05:00–09:00")
                    .type("Dates, such as 2031-12-25, 2031-12-26", "2190-10-01, 2190-10-02")
                    .press("Add the holidays")
                    .sees("2190")
                    .inspect("premiums");
            assertThat(coordinator.move(shift, "finish").text("/pay/amount")).isEqualTo("162.00");
            desk.open("/admin/worker-pay?id=" + chen.id())
                    .type("Personnel number", "P-7")
                    .press("Save the contract")
                    .sees("Saved")
                    .press("Make a pay run for this worker alone")
                    .type("From", "2020-06-01")
                    .press("Preview the run")
                    .sees("Not for everybody", "162.00")
                    .press("Make this run")
                    .sees("For payroll");

            phone.logIn(chen.email(), Owner.PASSWORD)
                    .open("/pay")
                    .sees("Early +10% for 60 min")
                    .press("Query a line");
            phone.script("document.querySelector('[name=question]').value = 'Was Monday no holiday?'");
            phone.press("Send the query").sees("No answer yet").inspect("pay-query");
            desk.open("/admin")
                    .press("Queries about pay")
                    .press("Send the answer")
                    .sees("Type the answer first")
                    .type("Answer", "It was not")
                    .press("Send the answer")
                    .sees("No query is here");
            phone.open("/pay").sees("It was not");
        }
    }
}
