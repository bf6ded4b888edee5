package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.attendance.confirmation.Silence;
import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Nightly;
import io.muster.testing.OverHttp;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Nightly
class DayJourneyIT extends OverHttp {
    @Test
    void aDispatcherReplacesThreeAbsenteesInFiveTapsAndTheBoardKeepsUp() throws Exception {
        Owner dispatcher = staff("dispatcher");
        long job = employer.startingIn(-30, 5, "title", "Unloading");
        List<Long> places = employer.place(job, named("Ann", "Ben", "Cem", "Dora", "Eve"));
        Cluster.database().update("UPDATE sign_up SET created_at = '2020-01-01' WHERE job_id = ?", job);
        coordinator.move(places.get(0), "check-in").expect(200);
        List<Client> free = named("Finn", "Gwen", "Hugo", "Ida");

        try (Browser phone = Browser.phone(Cluster.first())) {
            phone.logIn(dispatcher.email(), Owner.PASSWORD).open("/admin/board").sees("Unloading", "4 missing");
            coordinator.move(places.get(1), "check-in").expect(200);
            phone.sees("3 missing").inspect("board-phone");

            phone.press("Replace 3")
                    .tick("Finn")
                    .tick("Gwen")
                    .tick("Hugo")
                    .inspect("picker-phone")
                    .press("Replace with the ticked");

            phone.sees("The places have passed", "Finn", "just booked");
            assertThat(employer.roster(job).stream()
                            .map(entry -> entry.get("workerName").asString() + " "
                                    + entry.get("status").asString()))
                    .containsExactly(
                            "Ann CHECKED_IN",
                            "Ben CHECKED_IN",
                            "Cem NO_SHOW",
                            "Dora NO_SHOW",
                            "Eve NO_SHOW",
                            "Finn ADMITTED",
                            "Gwen ADMITTED",
                            "Hugo ADMITTED");
            phone.click("//button[@data-name='Hugo']")
                    .sees("Hugo: Mark as absent?")
                    .press("Yes")
                    .sees("1 open");
            phone.press("Find people")
                    .tick("Ida")
                    .press("Urgent call")
                    .type("Your own words (optional)", "Gate B")
                    .press("Send the call")
                    .press("Yes");
            phone.sees("1 worker is being told", "An urgent call is running")
                    .inspect("picker-calling")
                    .open("/admin/board")
                    .sees("Urgent call running");
            assertThat(free.get(3).notices()).containsExactly("call");
            try (var lost = phone.offline()) {
                phone.sees("This board is not current");
            }
        }
    }

    @Test
    void aCoordinatorSetsUpTheDayAndAWorkerConfirmsAndChecksIn() {
        Owner lead = staff("coordinator");
        Owner ann = staff("worker");
        employer.step("tag", Map.of("accountIds", List.of(ann.id())), "tag", "Regulars");
        long job = employer.startingIn(50, 2, "title", "Sorting", "opensAt", Employer.hour(-1));
        long place = employer.walkIn(job, ann.id());

        try (Browser browser = Browser.phone(Cluster.first())) {
            browser.logIn(lead.email(), Owner.PASSWORD).open("/admin/edit?id=" + job);
            browser.press("Who may take it")
                    .type("Early access", "Regualrs: 2020-01-01 18:00")
                    .press("Who turns up")
                    .type("People needed", "1")
                    .type("Ask “Still coming?” so many minutes before", "120")
                    .tick("check themselves in")
                    .press("Save")
                    .seesBeside("Early access", "a tag that members have")
                    .type("Early access", "Regulars: 2020-01-01 18:00")
                    .inspect("job-form-day")
                    .press("Save")
                    .sees("Needs 1 of 2", "Regulars from");
            browser.press("Site code").sees("changes every 30 seconds").inspect("site-code");
            browser.press("Print a code instead")
                    .type("The site's position", "Hamburg")
                    .press("Make the sheet")
                    .seesBeside("The site's position", "latitude");
            browser.type("The site's position", "53.5453, 9.9661")
                    .press("Make the sheet")
                    .sees("Only the distance")
                    .inspect("site-poster");

            Silence.sweep(Cluster.first());
            browser.logIn(ann.email(), Owner.PASSWORD)
                    .open("/me")
                    .inspect("still-coming")
                    .press("Yes, I am coming")
                    .sees("you are expected");
            browser.open("/here?code="
                            + coordinator
                                    .get("/jobs/" + job + "/site-code?latitude=53.5453&longitude=9.9661")
                                    .text("code"))
                    .inspect("here");
            browser.locate(53.5462, 9.9661).press("Check in").sees("You are checked in");
            assertThat(coordinator
                            .get("/sign-ups/" + place + "/punches")
                            .texts("/items/0/source", "/items/0/distanceMeters"))
                    .containsExactly("poster", "100");
        }
    }

    private Owner staff(String role) {
        Owner owner = Owner.on(Cluster.first());
        anonymous
                .fromElsewhere()
                .logIn(owner.email(), Owner.PASSWORD)
                .post("/join-links/confirm", Map.of("token", employer.poster()));
        coordinator.patch(employer.pathOf(owner.id()), Map.of("role", role)).expect(200);
        return owner;
    }

    private List<Client> named(String... names) {
        return Stream.of(names)
                .map(name -> employer.joiner(name, Employer.newNumber()))
                .toList();
    }
}
