package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Nightly;
import io.muster.testing.OverHttp;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;

@Nightly
class RulesJourneyIT extends OverHttp {

    @Test
    void aCoordinatorSetsRulesAndAWorkerSeesWhatStandsInTheirWay() {
        Owner boss = Owner.on(Cluster.first(), "name", "Boss");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        Owner ann = Owner.on(Cluster.first());
        long job = employer.shift(30, 38, "title", "Driving");
        employer.shift(60, 62, "title", "Sweeping");
        try (Browser desk = Browser.desktop(Cluster.first());
                Browser phone = Browser.phone(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .press("Settings")
                    .press("Rules")
                    .press("Germany")
                    .sees("They hold once you save");
            desk.type("Workers can cancel until, in hours before the start", "soon")
                    .press("Save the rules")
                    .seesBeside("Workers can cancel until, in hours before the start", "Enter hours");
            desk.type("Workers can cancel until, in hours before the start", "47,5")
                    .type("Whom to contact after that", "Lee, 0100 200")
                    .press("Save the rules")
                    .sees("Least rest, in hours: 11");
            assertThat(coordinator.get(employer.path() + "/rules").texts("minRestMinutes", "cancelUntilMinutes"))
                    .containsExactly("660", "2850");
            desk.type("New qualification", "Forklift")
                    .press("Add qualification")
                    .sees("Tick the members");
            desk.open("/admin/edit?id=" + job)
                    .press("Who may take it")
                    .type("Minimum age", "18")
                    .click("//label[normalize-space()='Forklift']")
                    .inspect("rules-job-form")
                    .press("Save")
                    .sees("Saved");
            desk.open("/admin/history?id=" + job).sees("Required qualifications: – → Forklift");

            phone.logIn(ann.email(), Owner.PASSWORD)
                    .open("/?organization=" + employer.id())
                    .sees("You cannot take this shift", "Needs “Forklift”")
                    .inspect("rules-list");
            assertThat(phone.press("Show only shifts that I may take")
                            .sees("Show all shifts", "Sweeping")
                            .text())
                    .doesNotContain("Driving");
            phone.open("/jobs/" + job)
                    .sees("only a coordinator can cancel")
                    .inspect("rules-shift")
                    .type("Birth date", "1990-03-24")
                    .press("Save");
            assertThat(phone.sees("Saved", "Needs “Forklift”").text()).doesNotContain("Needs an age");

            desk.open("/admin/pick?id=" + job)
                    .type("Name, number or address", "Ann")
                    .press("Find")
                    .press("Choose", "Ann")
                    .sees("Ann does not meet the rules", "Needs “Forklift”")
                    .inspect("rules-override");
            desk.press("Settings")
                    .press("Rules")
                    .press("Forklift")
                    .type("Last valid day", "2200-01-01")
                    .click("//tr[contains(., 'Ann')]//div[contains(@class,'ui-chkbox-box')]")
                    .press("Grant to the ticked")
                    .sees("valid until 2200-01-01")
                    .inspect("rules-qualification");
            phone.open("/jobs/" + job).press("Sign up").sees("too late to cancel", "Lee, 0100 200");

            desk.press("Ann")
                    .type("Last valid day", LocalDate.now(ZoneOffset.UTC).toString())
                    .press("Grant")
                    .sees("Qualification granted: Forklift");
            coordinator
                    .patch("/jobs/" + job, Map.of("startsAt", Employer.hour(50), "endsAt", Employer.hour(58)))
                    .expect(200);
            phone.open("/me").sees("Your place is kept", "the certificate ends on");
            desk.open("/admin")
                    .press("Places in the next two weeks that break a rule")
                    .sees("the certificate ends on")
                    .inspect("rules-flagged")
                    .press("Ann", "Driving");
            desk.press("Override and keep").seesBeside("Reason, needed to override; the worker can read it", "");
            coordinator
                    .patch(employer.pathOf(ann.id()), Map.of("blockedUntil", "2199-01-01"))
                    .expect(200);
            desk.type("Reason, needed to override; the worker can read it", "Unseen")
                    .press("Override and keep")
                    .sees("nothing was done", "2199-01-01");
            desk.type("Reason, needed to override; the worker can read it", "Renewal is booked")
                    .press("Override and keep")
                    .sees("The rules are overridden");
            desk.press("Block this worker from new shifts")
                    .type("Blocked until", "2200-01-01")
                    .press("Block")
                    .sees("They are blocked");
            desk.press("Settings")
                    .press("Rules")
                    .sees("Blocked until 2200-01-01")
                    .press("Lift the block")
                    .sees("The block is lifted");
            desk.open("/admin/history?id=" + job).sees("Overridden", "Qualification", "Renewal is booked");

            desk.open("/admin/pick?id="
                            + employer.job(
                                    1, "minAge", 100, "startsAt", Employer.hour(200), "endsAt", Employer.hour(202)))
                    .type("Name, number or address", "Ann")
                    .press("Find")
                    .press("Choose", "Ann")
                    .type("Reason, needed to override; the worker can read it", "Looks the part")
                    .press("Override and give the place")
                    .sees("1 / 1");
        }
    }
}
