package io.muster.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Machine;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A coordinator at a desk, and at the door. */
@Slow
class CoordinatorJourneyIT extends OverHttp {
    private static final String ALL = "//th//*[@role='checkbox']";

    private Owner boss;

    @BeforeEach
    void appoint() {
        boss = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + boss.id())
                .expect(204);
    }

    @Test
    void importsAdmitsChecksInFinishesAndExports() throws IOException {
        Path rota = Machine.folder("rota").resolve("rota.csv");
        String header = "Title;Date;Start;End;Places;Rate (EUR)\n";
        try (Browser desk = Browser.desktop(Cluster.first()).logIn(boss.email(), Owner.PASSWORD)) {
            desk.sees("Harbour Logistics", "No shifts today")
                    .inspect("coordinator-empty")
                    .press("Shifts")
                    .press("Import");
            Files.write(rota, new byte[13_000_000]);
            desk.type("File", rota.toString());
            assertThat(desk.script("return document.querySelector('[type=file]').validationMessage"))
                    .isEqualTo("Choose a file of up to 10 MB.");
            Files.writeString(rota, header + ";".repeat(1_100_000));
            desk.type("File", rota.toString())
                    .type("Time zone", "Europe/Berlin")
                    .press("Preview")
                    .sees("A row or a cell takes more than 1 MB");
            Files.writeString(rota, header + "Sorting;03/04/2099;8:00;12:00;many;12,50\n");
            desk.type("File", rota.toString())
                    .type("Time zone", "Europe/Berlin")
                    .press("Preview")
                    .sees("Nothing was imported", "Places", "many")
                    .inspect("coordinator-import-errors");
            Files.writeString(rota, header + "Équipe;2099-04-03;8:00;12:00;2;12,50\n", ISO_8859_1);
            desk.type("File", rota.toString())
                    .press("Preview")
                    .sees("was read as windows-1252")
                    .press("蓂uipe (GB18030)")
                    .sees("was read as GB18030", "Équipe (");
            desk.type("File", rota.toString()).press("Preview").sees("was read as windows-1252");
            Files.writeString(rota, header + "Sorting;03/04/2099;8:00;12:00;2;12,50\n");
            desk.type("File", rota.toString()).press("Preview").sees("Nothing was imported");
            desk.type("Dates are written", "dmy")
                    .press("Preview")
                    .sees("3 Apr 2099 · 08:00–12:00 CEST")
                    .seesOnScreen("1 new")
                    .inspect("coordinator-import-preview");
            assertThat(coordinator.all("/jobs?organizationId=" + employer.id())).isEmpty();
            desk.press("Import 1 shift")
                    .sees("The shifts are imported")
                    .press("Sorting")
                    .sees("0 / 2");

            long job = Long.parseLong(desk.address().replaceAll("\\D", ""));
            employer.workers(3).forEach(worker -> worker.joinWaitlist(job).expect(201));
            desk.sees("2 / 2", "Pending 2", "Waitlisted 1", "@example.org");
            desk.press("Approve").sees("Tick at least one row");
            desk.click(ALL)
                    .press("Finish")
                    .sees("Worker is Pending")
                    .press("Approve")
                    .sees("Approved: 2");
            desk.click(ALL)
                    .press("Reason, time and break")
                    .type("Time", "2099-04-03T08:00")
                    .press("Check in")
                    .sees("Checked in: 2");
            desk.click(ALL)
                    .press("Reason, time and break")
                    .type("Time", "2099-04-03T12:00")
                    .type("Unpaid break (minutes)", "600")
                    .press("Finish")
                    .seesBeside("Unpaid break (minutes)", "no more than");
            desk.type("Unpaid break (minutes)", "30")
                    .press("Finish")
                    .sees("Finished: 2", "€43.75")
                    .inspect("coordinator-finished");

            desk.press("Worker")
                    .type("Finished", "2099-04-03T13:00")
                    .press("Save")
                    .seesBeside("Reason (they see it)", "Give a reason");
            desk.type("Reason (they see it)", "Stayed on")
                    .press("Save")
                    .sees("€56.25")
                    .press("History")
                    .sees("Corrected", "Stayed on", "€56.25 (30 min break · €12.50 an hour)");
            assertThat(
                            desk.script(
                                    "return [...document.querySelectorAll('tbody tr')].find(row => row.innerText.includes('Stayed on')).cells[2].innerText"))
                    .as("whose hours were corrected")
                    .asString()
                    .startsWith("Worker #");

            desk.press("Pay")
                    .type("From", "2099-04-01")
                    .type("To", "2099-04-30")
                    .press("Show")
                    .sees("8 h 0 min", "€100.00")
                    .press("CSV");
            assertThat(desk.downloaded("pay-" + employer.id() + "-from-2099-04-01-to-2099-04-30.csv"))
                    .isEqualTo(coordinator
                            .get("/organizations/" + employer.id() + "/pay.csv")
                            .response()
                            .body());
            assertThat(new String(
                            desk.downloaded("pay-" + employer.id() + "-from-2099-04-01-to-2099-04-30.csv"), UTF_8))
                    .contains(",43.75,", ",56.25,");
            desk.press("Worker").sees("Correct the times").script("history.back()");
            desk.sees("€100.00", "30 min break").press("中文").sees("€100.00").press("Excel");
            assertThat(new ReadableWorkbook(new ByteArrayInputStream(
                                    desk.downloaded("pay-" + employer.id() + "-from-2099-04-01-to-2099-04-30.xlsx")))
                            .getFirstSheet()
                            .read()
                            .get(0)
                            .getCellText(0))
                    .isEqualTo("班次编号");
        }
    }

    @Test
    void createsEditsRepeatsAndCancelsAJob() {
        try (Browser desk = Browser.desktop(Cluster.first()).logIn(boss.email(), Owner.PASSWORD)) {
            desk.press("One shift in detail")
                    .press("Create the shift")
                    .seesBeside("Title", "Enter a title")
                    .seesBeside("Places", "whole number")
                    .inspect("coordinator-job-errors");
            desk.type("Title", "Sorting")
                    .type("Places", "3")
                    .type("Time zone", "Europe/Berlin")
                    .type("Starts", "2099-03-29T02:30")
                    .type("Ends", "2099-03-29T06:00");
            desk.press("Create the shift").seesBeside("Starts", "exists in this time zone");
            desk.type("Starts", "2099-03-28T22:00").press("Create the shift").sees("Created", "22:00–06:00 (+1)");
            long job = Long.parseLong(desk.address().replaceAll("\\D", ""));

            desk.press("Edit").type("Where", "Dock 4");
            coordinator.patch("/jobs/" + job, Map.of("capacity", 7)).expect(200);
            desk.press("Preview").sees("→ Dock 4");
            desk.press("Save").sees("Dock 4", "0 / 7");

            Client first = employer.worker();
            Client second = employer.worker();
            first.signUp(job).expect(201);
            second.signUp(employer.job(1)).expect(201);
            desk.press("Worker")
                    .press("Replace")
                    .tick(second.email())
                    .press("Replace with the ticked")
                    .sees("The places have passed", second.email());
            desk.press("Write")
                    .type("Subject", "Gloves")
                    .type("Text", "Bring them.")
                    .press("Send")
                    .sees("1 worker is being told");

            // As after a restart, or on another node.
            desk.press("Copy and repeat").forgetCookie("JSESSIONID");
            desk.press("Repeat").sees("The page had to be loaded again");
            desk.press("Repeat").sees("The copies are made", "25 Apr 2099");
            desk.open("/admin/repeat?id=" + job)
                    .press("Preview")
                    .seesOnScreen("0 new, 4 there already")
                    .press("Repeat")
                    .sees("Nothing was made");
            desk.open("/admin/jobs?from=2099-04-25")
                    .press("Sorting")
                    .press("Delete the shift")
                    .sees("Yes")
                    .script("""
                            document.querySelector('.ui-confirmdialog-yes').click();
                            Object.values(PrimeFaces.widgets).find(widget => widget instanceof PrimeFaces.widget.Poll).cfg.fn();
                            addEventListener('pagehide', () => sessionStorage.polled = sent);
                            let sent = 0;
                            $(document).on('pfAjaxSend', () => { sent++; });
                            return true""");
            assertThat(desk.sees("The shift is deleted").script("return sessionStorage.polled"))
                    .as("polls sent behind the deletion")
                    .isEqualTo("0");
            assertThat(desk.press("Members").text())
                    .contains(coordinator.email())
                    .doesNotContain("Account " + coordinator.accountId());
            admin.delete("/organizations/" + employer.id() + "/coordinators/" + coordinator.accountId())
                    .expect(204);
            desk.press("Members")
                    .press("Remove", boss.email())
                    .sees("You lose your rights", "last coordinator")
                    .press("No");
            admin.put("/organizations/" + employer.id() + "/coordinators/" + coordinator.accountId())
                    .expect(204);

            desk.open("/admin/job?id=" + job)
                    .press("Cancel the shift")
                    .sees("cannot be undone")
                    .inspect("coordinator-confirm")
                    .press("Yes")
                    .sees("The shift is cancelled");
            assertThat(coordinator.get("/jobs/" + job).text("status")).isEqualTo("CANCELLED");
            desk.press("Settings")
                    .type("Time zone", "Asia/Shanghai")
                    .press("Save")
                    .sees("Saved");
            assertThat(desk.open("/admin/new").valueOf("Time zone")).isEqualTo("Asia/Shanghai");
        }
    }

    @Test
    void aRosterThatIsFinishedHoursLatePaysUntilTheShiftsEnd() {
        Instant end = Instant.now().minus(Duration.ofHours(3));
        Instant start = end.minus(Duration.ofHours(2));
        long job = employer.job(1, "startsAt", start, "endsAt", end, "autoAdmit", true);
        long signUp = employer.walkIn(job, employer.worker().accountId());
        coordinator
                .post("/sign-ups/" + signUp + "/check-in", Map.of("at", start))
                .expect(200);
        try (Browser phone = Browser.phone(Cluster.first()).logIn(boss.email(), Owner.PASSWORD)) {
            phone.sees("1 not finished")
                    .press("Packing")
                    .click("//thead//div[contains(@class,'ui-chkbox-box')]")
                    .press("Finish")
                    .sees("Finished: 1")
                    .inspect("coordinator-phone-roster");
        }
        assertThat(coordinator.get("/sign-ups/" + signUp).text("/pay/paidMinutes"))
                .isEqualTo("120");
    }

    @Test
    void aLongRosterIsPagedAndSearched() {
        long job = employer.job(60);
        List<Client> workers = employer.workers(51);
        workers.forEach(worker -> worker.signUp(job).expect(201));
        String last = workers.get(50).email();
        try (Browser desk = Browser.desktop(Cluster.first()).logIn(boss.email(), Owner.PASSWORD)) {
            assertThat(desk.open("/admin/job?id=" + job).sees("Page 1").text()).doesNotContain(last);
            desk.press("Next").sees("Page 2", last);
            desk.type("Name, number or address", "%").press("Show").sees("Nobody here");
            desk.type("Name, number or address", last.toUpperCase(Locale.ROOT))
                    .press("Show")
                    .sees(last);
        }
    }
}
