package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A coordinator's phone, on a network that drops. */
@Slow
class BadNetworkIT extends OverHttp {
    private Browser phone;

    @BeforeEach
    void logIn() {
        Owner boss = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + boss.id())
                .expect(204);
        phone = Browser.phone(Cluster.first()).logIn(boss.email(), Owner.PASSWORD);
    }

    @AfterEach
    void leave() {
        phone.close();
    }

    @Test
    void everyScanCountsOnceAndHasAnAnswerWithAName() throws Exception {
        long job = employer.shift(-2, 6, "capacity", 6);
        var signUps = new LinkedHashMap<String, Long>();
        var codes = new HashMap<String, String>();
        for (String name : List.of("Ada", "Ben", "Cy", "José Di Maria", "Eve", "Flo")) {
            signUps.put(
                    name,
                    employer.walkIn(
                            job,
                            employer.worker().patch("/me", Map.of("name", name)).id()));
            codes.put(
                    name,
                    coordinator
                                    .get("/sign-ups/" + signUps.get(name) + "/ticket")
                                    .text("code")
                            + Keys.ENTER);
        }
        coordinator.move(signUps.remove("Flo"), "cancel").expect(200);
        phone.open("/admin/door?id=" + job)
                .sees("0 of 5")
                .script(
                        "const start = OscillatorNode.prototype.start; window.tones = []; OscillatorNode.prototype.start = function () { tones.push(this.frequency.value); start.call(this); }");
        phone.typeBlindly(codes.get("Ada")).seesOnScreen("Ada is checked in");

        Instant back;
        try (var away = phone.offline()) {
            phone.typeBlindly(codes.get("Ben") + codes.get("Cy") + codes.get("Ben") + codes.get("Flo"))
                    .press("Check in", "José")
                    .sees(
                            "Ben is checked in. (kept on this phone)",
                            "Not on this phone's list",
                            "Steps not sent yet: 4");
            back = Instant.now();
        }
        phone.sees("Ben is checked in", "Cy is checked in", "José Di Maria is checked in", "Flo: Cancelled", "4 of 5");
        awaitNothingWaiting();
        assertThat(Instant.parse(
                        coordinator.get("/sign-ups/" + signUps.get("Ben")).text("checkedInAt")))
                .as("the time of the scan")
                .isBefore(back);

        // This one reaches Muster, and its answer is lost.
        phone.script(
                "const real = fetch; window.fetch = async (...request) => { window.fetch = real; await real(...request); throw new Error(); }");
        phone.typeBlindly(codes.get("Eve")).sees("Eve is checked in", "5 of 5");
        awaitNothingWaiting();
        assertThat(phone.text()).doesNotContain("Already");
        assertThat(signUps.values())
                .allSatisfy(id -> assertThat(coordinator.all("/sign-ups/" + id + "/history"))
                        .hasSize(2));
        assertThat((List<?>) phone.script("return tones"))
                .filteredOn(pitch -> !pitch.equals(600L))
                .map(Object::toString)
                .contains("1200")
                .containsOnlyOnce("220");

        phone.press("Undo", "Eve").sees("Eve is now: Approved", "4 of 5");
        coordinator
                .post(
                        "/sign-ups/" + signUps.get("Ada") + "/correct",
                        Map.of("checkedInAt", Employer.hour(-2), "reason", "Came on time"))
                .expect(200);
        phone.click("//label[contains(., 'Leaving')]")
                .type("Unpaid break (minutes)", "30")
                .typeBlindly(codes.get("Ada"))
                .sees("Ada has finished", "30 min break")
                .inspect("coordinator-door-scans");
        phone.open(phone.address()).sees("Flo: Cancelled", "Unpaid break", "4 of 5");
        phone.click("//label[contains(., 'Arriving')]").press("Finish", "Ben").sees("Ben has finished", "no break");
        assertThat(
                        phone.type("Name, number or address", "maria JOSE")
                                .script(
                                        "return [...document.querySelectorAll('[data-name]:not([hidden])')].map(row => row.dataset.name)"))
                .isEqualTo(List.of("José Di Maria"));
    }

    @Test
    void aButtonWorksAgainAfterADroppedConnectionAndNeverActsTwice() throws Exception {
        long job = employer.shift(-9, -1);
        long signUp = employer.atWork(job, employer.worker().accountId());
        coordinator.move(signUp, "finish").expect(200);

        phone.open("/admin/edit?id=" + job).type("Hourly rate", "25");
        try (var away = phone.offline()) {
            phone.press("Save").seesOnScreen("Muster does not answer");
        }
        phone.press("Save").sees("keep their old rate").seesOnScreen("Worker").inspect("coordinator-phone-rate");
        phone.click("//thead//div[contains(@class,'ui-chkbox-box')]")
                .press("Pay €25.00 an hour")
                .seesOnScreen("Paid at the shift's rate: 1")
                .sees("€200.00");

        phone.open("/admin/sign-up?id=" + signUp);
        phone.script(
                "const handle = PrimeFaces.ajax.Response.handle; PrimeFaces.ajax.Response.handle = (xml, status, xhr) => { xhr.pfArgs = {}; PrimeFaces.ajax.Response.handle = handle; }");
        phone.press("Undo, back to: Checked in");
        await().until(() -> phone.script("return document.querySelector('.ui-state-loading') == null")
                .equals(true));
        phone.press("Undo, back to: Checked in").seesOnScreen("Your last action had gone through");
        assertThat(employer.statusOf(signUp)).isEqualTo("CHECKED_IN");

        phone.open("/admin/job?id=" + job)
                .click("//thead//div[contains(@class,'ui-chkbox-box')]")
                .press("Reason, time and break")
                .type("Unpaid break (minutes)", "900")
                .press("Reason, time and break")
                .press("Finish")
                .seesOnScreen("no more than were worked");
        phone.open("/account")
                .type("Type its address or number to confirm", "wrong@example.org")
                .press("Erase the account")
                .seesOnScreen("Enter the right address");
    }

    private void awaitNothingWaiting() {
        await().until(() -> !phone.text().contains("Steps not sent yet"));
    }
}
