package io.muster.web;

import static org.awaitility.Awaitility.await;

import io.muster.money.billing.Customer;
import io.muster.people.account.Owner;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Inspects the site's pages that {@link DemoIT}'s worker does not come to, in each language, at both widths, light and dark. */
@OwnNodes
class RarePagesCheck {
    private Node node;
    private Employer employer;
    private Owner owner;
    private Client ann;
    private Browser browser;
    private EveryLook look;

    @Test
    void eachPassesInEveryLook() {
        var findings = new SoftAssertions();
        try (Node started = new Node("rare-pages").start()) {
            node = started;
            for (String language : List.of("zh-CN", "de", "en")) {
                look = new EveryLook(findings, language);
                employer = Employer.on(node);
                owner = Owner.on(node, "language", language);
                ann = node.admin().withEveryRight(owner.id());
                ann.post("/join-links/confirm", Map.of("token", employer.poster()));
                try (Browser opened = Browser.withPasskeys(node)) {
                    browser = opened.open("/language?to=" + language);
                    ofStrangers();
                    browser.logIn(owner.email(), Owner.PASSWORD);
                    ofPlaces();
                    ofTheAccount();
                }
            }
        }
        findings.assertAll();
    }

    private void ofStrangers() {
        look.named("poster-form", browser.open("/join-link?token=" + employer.poster()));
        String link = employer.admin()
                .post("/accounts/" + owner.id() + "/login-links")
                .text("url");
        look.at(browser, link.replaceFirst(".*/", "/"), 200);

        var customer = Customer.of(employer);
        long bill = customer.billed(employer.worker(), 1);
        String home = customer.link();
        look.named("client-bill", browser.open(home + "&bill=" + bill));
        long job = employer.startingIn(10, 2, "clientId", customer.id());
        employer.place(job, employer.members(2));
        look.named("client-job", browser.open(home + "&job=" + job));
    }

    private void ofPlaces() {
        long ballot = employer.shift(100, 102, "drawAt", Employer.hour(5));
        look.at(browser, "/ballot?id=" + ballot, 200);
        look.named(
                "crew-invited",
                browser.open("/crew?token="
                        + Friends.gather(employer.job(3), employer.workers(1)).token()));

        long later = employer.startingIn(1200, 1);
        long place = ann.signUp(later).expect(201).id();
        look.at(browser, "/hand-over?id=" + place, 200);
        employer.coordinator()
                .patch("/jobs/" + later, Map.of("confirmMinutes", 4000))
                .expect(200);
        look.at(browser, mailed(owner.email(), "/still-coming"), 200);

        Client giver = employer.member();
        long offer = giver.post("/sign-ups/"
                        + giver.signUp(employer.job(1, "autoAdmit", true)).id() + "/hand-overs")
                .expect(201)
                .id();
        look.named("hand-over-offered", browser.open("/hand-overs/" + offer));

        long now = employer.startingIn(10, 1, "selfCheckIn", true);
        ann.signUp(now).expect(201);
        look.at(
                browser,
                "/here?code="
                        + employer.coordinator()
                                .get("/jobs/" + now + "/site-code?printed=true")
                                .text("code"),
                200);
    }

    private void ofTheAccount() {
        look.named("calendar-link", browser.open("/me").click("//button[@value='calendar']"));

        String listed = Employer.newAddress();
        List<Long> ben = employer.listed("Name,Email\nBen," + listed);
        employer.coordinator()
                .post(
                        employer.path() + "/messages",
                        Map.of("members", Map.of("accountIds", ben), "subject", "Boots", "text", "Bring them."))
                .expect(200);
        look.at(browser, mailed(listed, "/unsubscribe"), 200);

        var closing = Employer.on(node);
        ann.post("/join-links/confirm", Map.of("token", closing.poster()));
        closing.coordinator()
                .post(closing.path() + "/close", Map.of("forGood", false))
                .expect(200);
        look.at(browser, mailed(owner.email(), "/stay"), 200);

        look.at(browser, "/security", 200);
        look.named("new-app", browser.open("/security?app=true"));
        browser.open("/security")
                .click("//button[@data-passkey='create']")
                .finds("!!document.querySelector('li code')", true);
        look.named("recovery-codes", browser);
        look.at(browser, "/verify", 200);
    }

    private String mailed(String recipient, String page) {
        Client admin = employer.admin();
        return await().until(
                        () -> admin.all("/mails?recipient=" + recipient).stream()
                                .flatMap(mail -> Pattern.compile(page + "\\?token=\\S+")
                                        .matcher(admin.get("/mails/" + mail.get("id"))
                                                .text("text"))
                                        .results())
                                .map(MatchResult::group)
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }
}
