package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Machine;
import io.muster.testing.Nightly;
import io.muster.testing.OverHttp;
import io.muster.testing.Visitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Nightly
class FestivalJourneyIT extends OverHttp {
    private static final List<String> PLACES =
            List.of("Bar", "Gate", "Stage", "Kitchen", "Camp", "Info", "Parking", "Backstage");

    private String page;
    private Owner boss;

    /** 120 shifts, from Wednesday 4 July 2096 to the Sunday. */
    @BeforeEach
    void planTheFestival() {
        var sheet = new StringBuilder("Title,Location,Role,Date,Start,End,Places,Auto admit\n");
        for (int day = 4; day <= 8; day++) {
            for (String place : PLACES) {
                for (int hour : List.of(10, 14, 18)) {
                    sheet.append("%s %s,%s,%s,2096-07-0%d,%d:00,%d:00,2,yes\n"
                            .formatted(
                                    place,
                                    hour == 18 ? "evening" : "daytime",
                                    place,
                                    place.length() > 4 ? "Runner" : "Host",
                                    day,
                                    hour,
                                    hour + 4));
                }
            }
        }
        coordinator
                .post(employer.path() + "/job-imports?timeZone=Europe/Berlin", sheet.toString())
                .expect(201);
        page = "/o/" + coordinator.get(employer.path()).text("slug");
        boss = Owner.on(Cluster.first(), "name", "Boss");
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
    }

    @Test
    void aVolunteerTakesSaturdayEveningAtTheBarInTwoTapsAndThenSwapsIt() {
        Owner ann = Owner.on(Cluster.first());
        Owner ben = Owner.on(Cluster.first(), "name", "Ben");
        Visitor plain = ben.visitor(Cluster.first());
        assertThat(plain.open(page).expect(200).response().body()).hasSizeLessThan(100_000);
        assertThat(plain.open(page + "?q=evening+gate&on=2096-07-07&free=true")
                        .body()
                        .split("<article", -1))
                .hasSize(2);
        plain.submit("/jobs/" + job("Gate", 7, 2)).expect(303);
        try (Browser phone = Browser.phone(Cluster.first())) {
            phone.logIn(ann.email(), Owner.PASSWORD).open(page);
            look(phone, "festival-page")
                    .press("Sat 7 Jul")
                    .press("Sign up", "Bar evening")
                    .sees("You are in")
                    .press("Search and filter")
                    .press("Bar")
                    .sees("You are in", "Saturday, 7 July", "18:00–22:00");
            look(
                    phone.open(page + "?on=2096-07-07&role=Host&q=evening").sees("Clashes with one of your shifts"),
                    "festival-clash");
            look(phone.open("/me").press("My plan, to print").sees("Plan for Ann", "Bar evening"), "festival-own-plan");
            look(phone.open("/me").press("Hand over or swap"), "festival-new-hand-over")
                    .type("Worker number", "x")
                    .press("Offer it to them")
                    .sees("another member")
                    .inspect("festival-wrong-number", 400);
            String offer = look(phone.press("Ask for a swap").sees("you are still due"), "festival-hand-over")
                    .address();

            phone.logIn(ben.email(), Owner.PASSWORD)
                    .open("/jobs/" + job("Bar", 7, 2))
                    .press("Somebody would swap their place");
            assertThat(phone.address()).isEqualTo(offer);
            look(phone, "festival-propose").press("Propose the swap").sees("You are looking for a swap");
            phone.logIn(ann.email(), Owner.PASSWORD).open("/me").press("A swap is proposed to you: Gate evening");
            look(phone.sees("Offered by Ben"), "festival-swap")
                    .press("Agree to the swap")
                    .sees("Gate evening", "You are in");
            look(
                    phone.open(page).press("Deutsch").sees("Schichten bei", "Mittwoch, 4. Juli 2096", "Anmelden"),
                    "festival-german");
        }
    }

    @Test
    void friendsSignUpTogetherAndAnEntrantChecksADraw() {
        Owner ann = Owner.on(Cluster.first());
        Visitor ben = Owner.on(Cluster.first(), "name", "Ben").visitor(Cluster.first());
        var ballot = Ballot.of(employer, 1);
        try (Browser phone = Browser.phone(Cluster.first())) {
            phone.logIn(ann.email(), Owner.PASSWORD)
                    .open("/jobs/" + job("Camp", 5, 0))
                    .press("Sign up together with others");
            String link = look(phone, "festival-new-crew")
                    .press("Start a crew")
                    .sees("Nobody is signed up yet")
                    .address();
            assertThat(ben.open(link).body()).contains("By joining you agree");
            ben.submit(link, "action", "join").expect(303);
            look(phone.press("See who has joined").sees("Ben"), "festival-crew")
                    .open(link)
                    .press("Sign the crew of 2 up")
                    .sees("The crew has signed up", "Approved");

            look(
                    phone.open("/jobs/" + ballot.jobId())
                            .sees("1 place, by lot")
                            .press("Enter the draw")
                            .sees("You are in the draw"),
                    "festival-entered");
            String seed = ballot.drawSoon().awaitDraw();
            look(
                    phone.open("/jobs/" + ballot.jobId())
                            .press("Result")
                            .sees("You were drawn as number 1: Got a place", seed),
                    "festival-draw");
        }
    }

    @Test
    void aCoordinatorMovesAWholeDayByAnHourInOneActionAndPlansTheRest() {
        List<Client> workers = employer.workers(2);
        workers.forEach(worker -> worker.signUp(job("Bar", 7, 2)).expect(201));
        long place = workers.get(0).signUp(job("Gate", 7, 0)).expect(201).id();
        try (Browser desk = Browser.desktop(Cluster.first())) {
            desk.logIn(boss.email(), Owner.PASSWORD)
                    .press("Shifts")
                    .press("Grid")
                    .press("The next shifts are on Wednesday, 4 July 2096.")
                    .sees("45 open");
            look(desk, "festival-week").press("Move").sees("Tick a shift first");
            desk.type("Which shifts", "Saturday, 7 July 2096")
                    .type("Later by, in minutes", "60")
                    .press("Move")
                    .sees("Shifts moved: 24.", "19:00–23:00");
            assertThat(Stream.of(job("Bar", 7, 2), job("Bar", 8, 2))
                            .map(id -> coordinator.get("/jobs/" + id).text("startsAt")))
                    .containsExactly("2096-07-07T17:00:00Z", "2096-07-08T16:00:00Z");

            look(desk.press("Sat 7 Jul"), "festival-day")
                    .click("//input[starts-with(@aria-label, 'Bar evening')]")
                    .type("Places", "1")
                    .press("Set the places")
                    .sees("No shift was changed, because of Bar evening");
            desk.type("Places", "5").press("Set the places").sees("Shifts with the new number of places: 1.", "2/5");
            desk.click("//input[starts-with(@aria-label, 'Bar evening')]")
                    .type("Which shifts", "The whole day")
                    .script(
                            "document.getElementById('plan:scope').dispatchEvent(new Event('change', {bubbles: true}))");
            desk.press("Close sign-up").sees("The whole day (24): Nobody more").press("No");
            desk.type("Copy, with the first day on", "2096-07-14").press("Copy").sees("Copies made: 24.");
            look(desk.press("By worker").sees("8 h 0 min"), "festival-workers");
            look(
                    desk.press("Door lists")
                            .press("Bar")
                            .sees(
                                    "Bar · Saturday, 7 July",
                                    "Signature",
                                    "#" + workers.get(1).accountId()),
                    "festival-door-list");
            look(desk.press("Gaps"), "festival-gaps")
                    .press("Invite them to all these gaps")
                    .press("Yes")
                    .sees("2 workers are being told", "Invited: Just now");

            coordinator
                    .patch("/jobs/" + job("Gate", 7, 0), Map.of("autoAdmit", false))
                    .expect(200);
            workers.get(1)
                    .post("/hand-overs/"
                            + workers.get(0)
                                    .post("/sign-ups/" + place + "/hand-overs")
                                    .id() + "/take")
                    .expect(201);
            look(desk.open("/admin").press("Hand-overs and swaps to approve"), "festival-approval")
                    .press("Refuse")
                    .press("Yes")
                    .sees("the places are back");
            desk.open("/admin/history?id=" + job("Gate", 7, 0))
                    .sees(
                            "Offered the place to others",
                            "Took the place over",
                            "Hand-over refused",
                            "Free members invited");

            Path sheet = Machine.folder("plan").resolve("plan.csv");
            Machine.unchecked(() -> Files.writeString(
                    sheet,
                    coordinator
                            .get(employer.path() + "/plan.csv?from=2096-07-04&to=2096-07-04")
                            .body()
                            .replaceFirst("Bar evening", "Late bar")
                            .replaceFirst("Gate evening.*\r\n", "")));
            desk.open("/admin/import")
                    .type("File", sheet.toAbsolutePath().toString())
                    .press("Preview")
                    .sees("1 change", "Bar evening → Late bar", "1 row is gone");
            coordinator
                    .patch("/jobs/" + job("Bar", 4, 2), Map.of("title", "Night bar"))
                    .expect(200);
            desk.press("Apply the changes").sees("That has changed since", "Night bar →");
            look(desk, "festival-round-trip")
                    .click("//label[contains(., 'Cancel Gate evening')]")
                    .press("Apply the changes")
                    .sees("The plan is changed", "Late bar");
            assertThat(coordinator.get("/jobs/" + job("Gate", 4, 2)).text("status"))
                    .isEqualTo("CANCELLED");

            long weekly = job("Camp", 8, 0);
            coordinator
                    .patch(
                            "/jobs/"
                                    + coordinator
                                            .post("/jobs/" + weekly + "/repeat", Map.of("until", "2096-07-29"))
                                            .text("/jobs/1/id"),
                            Map.of("capacity", 7))
                    .expect(200);
            desk.open("/admin/edit?id=" + weekly)
                    .type("Role", "Warden")
                    .click("//label[contains(., 'later shifts of this series')]")
                    .press("Save");
            look(desk.sees("Shifts saved: 4.", "Edited by itself"), "festival-series");
        }
    }

    /** At phone and at desk width. */
    private static Browser look(Browser browser, String name) {
        int width = ((Number) browser.script("return innerWidth")).intValue();
        browser.resize(width == 375 ? 1280 : 375, 800);
        browser.inspect(name + (width == 375 ? "-desk" : "-phone")).resize(width, 800);
        return browser.inspect(name);
    }

    private long job(String location, int day, int slot) {
        return coordinator
                .all("/jobs?organizationId=" + employer.id() + "&date=2096-07-0" + day + "&location=" + location)
                .get(slot)
                .get("id")
                .asLong();
    }
}
