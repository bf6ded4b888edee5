package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.delivery.push.PushService;
import io.muster.people.account.Owner;
import io.muster.platform.json.Json;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Relay;
import io.muster.testing.Slow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@Slow
class WorkersAppIT extends OverHttp {
    private static final String KEPT = "caches.match('/offline').then(page => page !== undefined)";
    private static final String SHOWN =
            "navigator.serviceWorker.ready.then(worker => worker.getNotifications()).then(all => all.map(one => one.title).join())";

    @Test
    void fromTheListToAGateWithoutNetworkAndOffASharedPhone() throws Exception {
        Owner ann = Owner.on(Cluster.first());
        String page = "/o/"
                + coordinator
                        .patch(employer.path(), Map.of("colour", "#ffcc00"))
                        .text("slug");
        long bar = employer.shift(30, 34, "title", "Bar", "role", "Drinks");
        long gate = employer.shift(40, 44, "title", "Gate", "role", "Safety", "capacity", 1);
        Relay network = Relay.to(Cluster.first().port());
        try (var service = new PushService(admin);
                Browser phone = Browser.phoneBehind(network)) {
            phone.dark(true).logIn(ann.email(), Owner.PASSWORD).open(page).inspect("app-list-dark");
            assertThat(phone.text()).contains("Search and filter").doesNotContain("Drinks Safety");
            try (var away = network.refuse()) {
                phone.press("Sign up", "Bar").sees("No connection").forgetLog();
            }
            phone.press("Sign up", "Bar").sees("You are in").finds(KEPT, true).inspect("app-signed-up");
            employer.worker().signUp(gate).expect(201);
            phone.press("Sign up", "Gate")
                    .sees("Every place is taken")
                    .press("Join the waitlist", "Gate")
                    .sees("Waitlisted at position 1")
                    .forgetLog();
            assertThat(phone.address()).isEqualTo(page);

            phone.press("Tell me of new shifts")
                    .tick("Drinks")
                    .press("Turn on")
                    .sees("You will be told")
                    .inspect("app-alert");
            assertThat(anonymous
                            .logIn(ann.email(), Owner.PASSWORD)
                            .get("/me/alerts")
                            .text("/items/0/roles/0"))
                    .isEqualTo("Drinks");
            phone.press("My shifts")
                    .inspect("app-mine")
                    .finds("document.querySelector('.code').getBoundingClientRect().bottom < innerHeight - 60", true);
            Object code = phone.script("return document.querySelector('.code').src");

            // This browser has no push service of its own.
            phone.devTools("Browser.grantPermissions", Map.of("permissions", List.of("notifications")))
                    .open("/notices")
                    .script(
                            "PushManager.prototype.subscribe = async () => JSON.parse(arguments[0])",
                            Json.write(service.subscription()));
            phone.press("Notify me on this phone")
                    .sees("This phone gets your notices")
                    .inspect("app-push");
            coordinator.patch("/jobs/" + bar, Map.of("location", "Pier 9")).expect(200);
            PushService.Message pushed = service.await(1);
            phone.devTools("ServiceWorker.enable", Map.of())
                    .devTools(
                            "ServiceWorker.deliverPushMessage",
                            Map.of(
                                    "origin",
                                    phone.script("return origin"),
                                    "registrationId",
                                    "0",
                                    "data",
                                    Json.write(Map.of(
                                            "title",
                                            pushed.title(),
                                            "body",
                                            pushed.body(),
                                            "path",
                                            pushed.path(),
                                            "tag",
                                            pushed.tag()))))
                    .finds(
                            "caches.match('/offline').then(page => page.text()).then(html => html.includes('Pier 9'))",
                            true)
                    // Only now, when it is shown: Chromium forgets a notification that is asked for while it is on its
                    // way to the screen.
                    .finds(SHOWN, "Changed: Bar");

            try (var away = network.refuse()) {
                for (String address : List.of("/me", "/")) {
                    phone.open(address)
                            .sees("No connection", "Bar", "Pier 9")
                            .finds("document.querySelector('.code').src", code);
                }
                phone.finds("getComputedStyle(document.querySelector('.tabbar')).position", "fixed");
            }

            phone.open("/account")
                    .press("Log out")
                    .sees("Log in")
                    .finds("caches.keys()", List.of())
                    .finds(SHOWN, "");
            assertThat(anonymous.logIn(ann.email(), Owner.PASSWORD).all("/me/push-subscriptions"))
                    .isEmpty();
        }
    }

    @Test
    void thirtyFitTwoPhoneScreensAndAWholeDayOfFiveLocationsFitsADesk() {
        Owner planner = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + planner.id()).expect(204);
        long team = employer.team("Night");
        long job = 0;
        for (int i = 0; i < 15; i++) {
            Instant start = Instant.parse("2099-05-01T00:00:00Z").plus(Duration.ofHours(8L * (i % 3)));
            job = employer.job(
                    30,
                    "timeZone",
                    "UTC",
                    "startsAt",
                    start,
                    "endsAt",
                    start.plus(Duration.ofHours(8)),
                    "location",
                    "Gate " + i / 3,
                    "role",
                    i < 6 ? "Bar" : "Safety",
                    "teamId",
                    i % 3 == 0 ? team : null);
        }
        employer.place(job, employer.members(30));

        try (Browser desk = Browser.desktop(Cluster.first())) {
            desk.logIn(planner.email(), Owner.PASSWORD)
                    .sees("Coming up", "2099")
                    .finds("document.querySelectorAll('.menu a').length", 7L);
            desk.open("/admin/plan?from=2099-05-01&days=1")
                    .dark(true)
                    .inspect("grid-whole-day")
                    .finds(
                            "[...document.querySelectorAll('.slot')].map(slot => slot.getBoundingClientRect()).filter(box => box.right <= innerWidth && box.bottom <= innerHeight).length",
                            15L);
            desk.type("Role", "Bar")
                    .type("Team", "Night")
                    .press("Filter")
                    .finds("document.querySelectorAll('.slot').length", 2L);
            desk.press("Week")
                    .type("Which shifts", "All that are shown")
                    .type("Copy, with the first day on", "2100-04-30")
                    .press("Copy")
                    .sees("Copies made: 2. They stay closed");

            desk.resize(375, 720);
            desk.open("/admin/job?id=" + job)
                    .inspect("roster-of-thirty")
                    .finds(
                            "[...document.querySelectorAll('.roster tbody tr')].filter(row => row.getBoundingClientRect().bottom <= 2 * innerHeight).length",
                            30L);
        }
    }
}
