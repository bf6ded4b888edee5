package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Slow;
import io.muster.testing.Visitor;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** {@code server-config/run --demo} on the embedded database. With {@code -Dscreenshots}, it also inspects every page in each language, at both widths, light and dark. */
@OwnNodes
@Slow
class DemoIT {
    @Test
    void theDemoFillsAWeekAndItsRushFillsThirtyPlaces() {
        try (Node node = new Node("demo").arguments("--demo").start();
                Browser browser = Browser.desktop(node)) {
            String password = node.printed("Demo password");
            String rushed = URI.create(node.printed("Watch a rush")).getQuery();
            browser.logIn(node.printed("Demo coordinator"), password).sees("Harbour Staffing", "to approve");
            browser.open("/admin/job?" + rushed)
                    .sees("0 / 30")
                    .press("Simulate a rush")
                    .sees("100 workers", "30 / 30", "Pending 30", "Waitlisted");
            Client admin = node.admin();
            long job = Long.parseLong(rushed.replace("id=", ""));
            assertThat(admin.all("/jobs/" + job + "/sign-ups"))
                    .filteredOn(entry -> entry.get("status").asString().equals("PENDING"))
                    .hasSize(30);
            node.assertPlacesAddUp();
            node.assertPayAddsUp();
            assertThat(Visitor.loggedIn(node, node.printed("Demo worker"), password)
                            .open("/pay")
                            .body())
                    .contains("Cash for the train", "Meal");

            JsonNode sms = await().until(() -> admin.all("/sms?state=SENT"), sent -> !sent.isEmpty())
                    .get(0);
            assertThat(admin.get("/sms/" + sms.get("id")).text("text"))
                    .matches("(Harbour Staffing|Riverside Festival): .*");
            assertThat(Visitor.loggedIn(node, node.printed("Demo door staff"), password)
                            .open("/admin/doors")
                            .body())
                    .contains("Warehouse packing");

            browser.open("/admin/board")
                    .sees("Unloading", "3 missing", "Replace 3", "1 over", "1 open")
                    .inspect("demo-board");
            browser.open("/admin/rules?organization=1")
                    .sees("Forklift driving", "the certificate ends on")
                    .inspect("demo-rules");
            browser.open(node.printed("The festival's grid").replaceFirst("^.*?/admin", "/admin"))
                    .sees("Main stage", "open")
                    .inspect("demo-grid");
            browser.click("(//table//th/a)[4]").sees("Headliner's pit").inspect("demo-grid-day");
            Map<String, String> links = mailedLinks(node, job);
            Visitor root = Visitor.loggedIn(node, node.printed("Administrator"), node.printed("Password"));
            // The agency has no perks, so those pages are the festival's.
            List<String> everyAdminPage = AdminViews.addresses(admin, job, 1, 2).stream()
                    .map(address -> address.contains("?")
                            ? address
                            : address + "?organization=" + (address.matches("/admin/(perks|desk)") ? 2 : 1))
                    .toList();
            List<String> addresses = Stream.concat(
                            everyAdminPage.stream(),
                            Stream.concat(
                                    links.values().stream(),
                                    Stream.of(
                                            "/",
                                            "/me",
                                            "/jobs/" + job,
                                            "/notices",
                                            "/contacts",
                                            "/organizations",
                                            "/pay",
                                            "/code",
                                            "/my-plan",
                                            "/o/riverside-festival")))
                    .toList();
            for (String language : List.of("de", "zh-CN")) {
                root.open("/language?to=" + language);
                addresses.forEach(
                        address -> assertThat(root.open(address).expect(200).body())
                                .containsPattern("<html[^>]* lang=\"" + language + "\""));
            }

            var pages = new SoftAssertions();
            for (String language :
                    System.getProperty("screenshots") == null ? List.<String>of() : List.of("zh-CN", "de", "en")) {
                var looks = new EveryLook(pages, language);
                BiConsumer<String, Integer> look = (address, status) -> looks.at(browser, address, status);
                browser.logIn(node.printed("Administrator"), node.printed("Password"))
                        .open("/language?to=" + language);
                everyAdminPage.forEach(address -> look.accept(address, 200));
                browser.logIn(node.printed("Demo worker"), password).open("/language?to=" + language);
                Stream.concat(
                                links.values().stream(),
                                Stream.of(
                                        "/",
                                        "/jobs/" + job,
                                        "/o/riverside-festival",
                                        "/me",
                                        "/my-plan",
                                        "/offline",
                                        "/account",
                                        "/notices",
                                        "/alerts",
                                        "/alerts?organization=2",
                                        "/contacts",
                                        "/organizations",
                                        "/pay",
                                        "/certificate?organization=1",
                                        "/imprint?organization=2",
                                        "/crew?job=" + job,
                                        "/code",
                                        "/login",
                                        "/join",
                                        "/forgot-password",
                                        "/logout",
                                        node.printed("Demo client").replaceFirst("http://[^/]+", ""),
                                        node.printed("Apply to the festival").replaceFirst("http://[^/]+", "")))
                        .forEach(address -> look.accept(address, 200));
                look.accept("/register?token=dead", 400);
                look.accept("/nowhere", 404);
            }
            pages.assertAll();
            assertThat(node.log()).doesNotContain("\tat ");
        }
    }

    /** One link to each page that a mail can lead to, read from the outbox. */
    private static Map<String, String> mailedLinks(Node node, long job) {
        Client admin = node.admin();
        // Each mail is caused here, because which of the demo's own are among the newest depends on timing.
        List<JsonNode> pending = admin.all("/jobs/" + job + "/sign-ups").stream()
                .filter(entry -> entry.get("status").asString().equals("PENDING"))
                .toList();
        admin.move(pending.get(0).get("id").asLong(), "reject").expect(200);
        admin.move(pending.get(1).get("id").asLong(), "admit").expect(200);
        admin.post("/organizations/1/invitations", Map.of("email", "invited@example.org"))
                .expect(202);
        admin.post("/registrations", Map.of("email", "new@example.org", "name", "Ann"))
                .expect(202);
        admin.post("/password-resets", Map.of("email", node.printed("Demo worker")))
                .expect(202);
        var links = new TreeMap<String, String>();
        await().untilAsserted(() -> {
            for (JsonNode mail : admin.get("/mails?limit=20").json().get("items")) {
                Pattern.compile("(/([a-z-]+)\\?token=[\\w-]+)")
                        .matcher(admin.get("/mails/" + mail.get("id")).text("text"))
                        .results()
                        .forEach(link -> links.put(link.group(2), link.group(1)));
            }
            assertThat(links)
                    .containsKeys(
                            "accept-offer", "decline-offer", "invitation", "register", "reset-password", "ticket");
        });
        return links;
    }
}
