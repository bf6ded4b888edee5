package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Nightly;
import io.muster.testing.OverHttp;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Nightly
class PeopleJourneyIT extends OverHttp {

    private static final String ALL = "//label[starts-with(normalize-space(), 'All ')]";

    @Test
    void aManagerAcceptsAHundredApplicantsAndWritesToAllUnderTargetInEightClicks() {
        Owner boss = Owner.on(Cluster.first(), "name", "Boss");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        employer.rules("targetMinutes", 240);
        String poster = coordinator
                .post(employer.path() + "/join-links", Map.of("needsAcceptance", true))
                .expect(201)
                .text("token");
        List<Client> applicants = Stream.generate(employer::worker).limit(100).toList();
        applicants.forEach(one -> one.post("/join-links/confirm", Map.of("token", poster)));
        applicants.get(0).signUp(employer.shift(90, 94)).expect(201);

        try (Browser desk = Browser.desktop(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD);
            desk.press("Members")
                    .press("Applicants")
                    .sees("All 100 in this list")
                    .inspect("members-applicants");
            Client afterwards = employer.worker();
            afterwards.post("/join-links/confirm", Map.of("token", poster));
            desk.click(ALL).press("Accept").sees("Accepted and told: 100.");
            desk.press("Under target")
                    .click(ALL)
                    .press("Write")
                    .sees("To 99 members", "By push, mail or SMS it reaches 99")
                    .inspect("members-write");
            desk.type("Subject", "Four hours, please")
                    .type("Text", "The bar needs you.")
                    .press("Send")
                    .sees("Sent to 99");
            assertThat(employer.members("accepted=false"))
                    .as("who applied after the list was drawn")
                    .containsExactly(afterwards.accountId());

            desk.click(ALL)
                    .click("(//td[contains(@class, 'tick')]//input)[1]")
                    .press("More steps")
                    .press("Remove from the organization")
                    .sees("Remove from the organization: 98 members")
                    .inspect("members-remove");
            desk.press("Cancel");
            assertThat(employer.members("underTarget=true&accepted=true")).hasSize(99);
        }
        assertThat(applicants.get(0).all("/me/notices").toString()).doesNotContain("Four hours");
        assertThat(applicants.get(99).all("/me/notices").toString()).contains("Four hours", "You are accepted");
    }

    @Test
    void aLeadRunsTheirOwnShiftWithoutMeetingARefusal() {
        long bar = employer.team("Bar");
        Owner lee = Owner.on(Cluster.first(), "name", "Lee");
        Client own = anonymous.fromElsewhere().logIn(lee.email(), Owner.PASSWORD);
        own.post("/join-links/confirm", Map.of("token", employer.poster()));
        employer.inTeam(bar, "lead", admin.as(lee.id(), ""));
        List<Long> people = employer.listed("Name,Phone,Team\nBea,%s,Bar\nCem,%s,Bar\nDora,%s,Bar\nGwen,%s,"
                .formatted(Stream.generate(Employer::newNumber).limit(4).toArray()));
        long job = employer.shift(-1, 3, "title", "Taps", "teamId", bar);
        employer.shift(-1, 3, "title", "Wristbands", "teamId", employer.team("Gate"));
        people.subList(0, 2).forEach(id -> employer.walkIn(job, id));

        try (Browser phone = Browser.phone(Cluster.first())) {
            phone.logIn(lee.email(), Owner.PASSWORD)
                    .open("/admin/jobs?from=2020-01-01")
                    .sees("Taps")
                    .inspect("lead-jobs");
            assertThat(phone.text()).doesNotContain("Wristbands", "Rules", "Import");
            phone.press("Taps").press("Add a worker").sees("Dora");
            assertThat(phone.text()).doesNotContain("Gwen");
            phone.tick("Dora")
                    .press("Add the ticked")
                    .sees("They are signed up")
                    .sees("Dora")
                    .inspect("lead-roster");
            phone.press("Door").press("Check in", "Bea").sees("Bea").press("Check in", "Dora");
            await().until(() -> employer.roster(job).stream()
                            .filter(entry -> entry.get("status").asString().equals("CHECKED_IN"))
                            .count()
                    == 2);
            phone.open("/admin/job?id=" + job)
                    .press("Cem")
                    .press("No-show")
                    .press("Yes")
                    .sees("No-show");
            phone.open("/admin/message?id=" + job)
                    .type("Subject", "Ice")
                    .type("Text", "Fetch ice.")
                    .press("Send")
                    .sees("2");
            phone.open("/admin/edit?id=" + job)
                    .type("Places", "4")
                    .inspect("lead-edit")
                    .press("Save")
                    .sees("Saved");
            phone.open("/admin/finish?id=" + job)
                    .click("//form[@id='sheet']//button[@type='submit' and not(@hidden)]")
                    .sees("Finished");
            phone.press("Bea")
                    .type(
                            "Checked in",
                            LocalDateTime.ofInstant(Employer.hour(-1), ZoneId.of("Europe/Berlin"))
                                    .toString())
                    .type("Unpaid break (minutes)", "5")
                    .type("Reason (they see it)", "Smoke")
                    .press("Save")
                    .sees("Saved")
                    .inspect("lead-sign-up");
            phone.open("/admin/new?date=2150-01-01")
                    .type("Title", "Rinsing")
                    .type("Places", "2")
                    .press("Create the shift")
                    .sees("Rinsing", "Bar");
            phone.press("Members")
                    .sees("Bea")
                    .inspect("lead-members")
                    .press("Bea")
                    .sees("Shifts and hours", "Taps")
                    .inspect("lead-member");
        }
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("status").asString())
                .containsExactly("FINISHED", "NO_SHOW", "FINISHED");
        assertThat(coordinator.get("/jobs/" + job).texts("capacity", "hourlyRate"))
                .containsExactly("4", "20.00");
    }

    @Test
    void aCoordinatorSetsUpTeamsPerksAndMinorsAndServesTheDesk() {
        Owner boss = Owner.on(Cluster.first(), "name", "Boss");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        long skills = employer.question("Skills", "choices", "options", List.of("Taps", "Till", "Stage"));
        String number = Employer.newNumber();
        long bea = employer.listed("Name,Phone\nBea Listed," + number).get(0);

        try (Browser desk = Browser.desktop(Cluster.first());
                Browser phone = Browser.phone(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .open("/admin/teams")
                    .type("New team", "Bar")
                    .press("Create")
                    .sees("Saved")
                    .inspect("teams");
            desk.press("Perks")
                    .type("New perk", "Meal")
                    .type("After so many hours (0 for everybody)", "4")
                    .click("//label[normalize-space()='Again each time']")
                    .press("Create")
                    .sees("for every 4 h")
                    .inspect("perks");
            desk.press("Settings")
                    .press("Rules")
                    .type("No minor works from", "20:00")
                    .press("Save the rules")
                    .sees("give the age");
            desk.type("A minor is under the age of", "18")
                    .type("No minor works until", "06:00")
                    .type("Hours that each member is to give", "16")
                    .press("Save the rules")
                    .sees("Saved");
            desk.press("Members").type("Name", "Bea Twin").press("Invite").sees("They are a member now");
            desk.press("Hours credited by hand")
                    .type("Hours (negative takes away)", "4,5")
                    .type("For what (the member sees this)", "Signs")
                    .press("Credit")
                    .sees("4 h 30")
                    .type("Hours (negative takes away)", "-1")
                    .type("For what (the member sees this)", "Left early")
                    .press("Credit")
                    .sees("3 h 30")
                    .press("Remove", "Left early")
                    .press("Yes")
                    .sees("Removed")
                    .inspect("member-work");

            phone.open("/join-link?token=" + employer.poster())
                    .type("Name", "Bea")
                    .type("Phone number", number)
                    .type("Password (8 characters or more)", Owner.PASSWORD)
                    .click("//label[normalize-space()='Taps']")
                    .click("//label[normalize-space()='Stage']")
                    .press("Join")
                    .sees("Show a coordinator this number")
                    .inspect("poster-waiting", 409);
            desk.press("Members")
                    .sees("on your list as Bea Listed")
                    .inspect("members-waiting")
                    .press("Let in")
                    .sees("Bea can log in now");
            phone.type("Password (8 characters or more)", Owner.PASSWORD)
                    .press("Join")
                    .sees("Harbour Logistics");

            desk.click("//input[@aria-label='Bea']")
                    .click("//input[@aria-label='Bea Twin']")
                    .press("More steps")
                    .type("Tag", "Regular")
                    .press("Add the tag")
                    .sees("Tagged: 2.");
            desk.click("//input[@aria-label='Bea Twin']")
                    .press("Welcome")
                    .sees("Welcome: 1 member")
                    .press("Yes")
                    .sees("Slips to print: 1")
                    .open("/admin/slips")
                    .sees("Bea Twin")
                    .inspect("slips");
            desk.open("/admin/members?column=tag&column=answer:" + skills + "&answer=" + skills + ":Stage")
                    .sees("All 1 in", "Taps; Stage")
                    .press("Show")
                    .sees("All 1 in", "Taps; Stage")
                    .inspect("members-columns");
            coordinator
                    .patch(
                            employer.path() + "/questions/" + skills,
                            Map.of("options", List.of("Beer taps", "Till", "Stage")))
                    .expect(200);
            phone.open("/organizations")
                    .click("//label[normalize-space()='Till']")
                    .click("//form[.//label[normalize-space()='Till']]//button")
                    .sees("Saved");
            assertThat(coordinator.get(employer.pathOf(bea) + "/answers").body())
                    .contains("Till; Stage; Taps");
            desk.open("/admin/members?answer=0:Gone").sees("no longer does");
            desk.press("Everybody")
                    .click("//input[@aria-label='Bea']")
                    .click("//input[@aria-label='Bea Twin']")
                    .press("More steps")
                    .press("Merge two")
                    .inspect("merge");
            desk.click("//section[.//a[normalize-space()='Bea']]//button")
                    .press("Yes")
                    .sees("They are one member now", "Signs");

            desk.open("/admin/desk")
                    .type("Name or code", "bea")
                    .press("Find")
                    .press("Mark as arrived")
                    .sees("Bea has arrived")
                    .press("Hand out")
                    .sees("Handed out to Bea: Meal", "To collect: 0")
                    .inspect("desk");
            phone.open("/organizations")
                    .sees("11 h 30 min still to book", "had 1")
                    .press("My code for the desk")
                    .inspect("own-hours")
                    .press("Certificate of hours")
                    .sees("Signs")
                    .inspect("certificate");
        }
        assertThat(coordinator.get(employer.pathOf(bea)).number("minutesWorked"))
                .isEqualTo(270);
    }
}
