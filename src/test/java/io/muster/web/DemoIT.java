package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Node;
import java.net.URI;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** {@code server-config/run --demo} on the embedded database. With {@code -Dscreenshots}, its tour is also made in English. */
class DemoIT {
    @Test
    void theDemoFillsAWeekAndItsRushFillsThirtyPlaces() {
        try (Node node = new Node("demo").arguments("--demo").start();
                Browser browser = Browser.desktop(node)) {
            String password = node.printed("Demo password");
            String rushed = URI.create(node.printed("Watch a rush")).getQuery();
            browser.logIn(node.printed("Demo coordinator"), password).sees("Harbour Staffing", "to admit");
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

            for (String language :
                    System.getProperty("screenshots") == null ? List.of("zh-CN") : List.of("zh-CN", "en")) {
                browser.open("/language?to=" + language).resize(1280, 800);
                browser.logIn(node.printed("Administrator"), node.printed("Password"));
                SoftAssertions.assertSoftly(pages -> AdminViews.addresses(job, 1, 2)
                        .forEach(address -> pages.check(() -> browser.open(address)
                                .sees(address.endsWith("/api") ? "Sign-ups" : "Muster")
                                .inspect(language + "-" + AdminViews.nameOf(address)))));
                browser.resize(375, 720);
                browser.open("/admin")
                        .inspect(language + "-phone-admin")
                        .open("/admin/job?" + rushed)
                        .inspect(language + "-phone-job");
                browser.logIn(node.printed("Demo worker"), password);
                for (String page :
                        List.of("/", "/jobs/" + job, "/me", "/account", "/login", "/join", "/forgot-password")) {
                    browser.open(page).inspect(language + "-site" + page.replace('/', '-'));
                }
            }
            assertThat(node.log()).doesNotContain("\tat ");
        }
    }
}
