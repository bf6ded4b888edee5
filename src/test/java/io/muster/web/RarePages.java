package io.muster.web;

import static org.awaitility.Awaitility.await;

import io.muster.money.billing.Customer;
import io.muster.people.account.Owner;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The site's pages that the demo's worker does not come to. Each call makes an organization and a member of its own, whom it changes. */
final class RarePages {
    private final Node node;
    private final Employer employer;
    private final Owner owner;
    private final Client ann;
    private final Browser browser;
    private final EveryLook look;

    private RarePages(Node node, Browser browser, EveryLook look) {
        this.node = node;
        this.browser = browser;
        this.look = look;
        employer = Employer.on(node);
        owner = Owner.on(node, "language", look.language());
        ann = node.admin().withEveryRight(owner.id());
        ann.post("/join-links/confirm", Map.of("token", employer.poster()));
    }

    static void inspect(Node node, EveryLook look) {
        try (Browser browser = Browser.withPasskeys(node)) {
            var pages = new RarePages(node, browser, look);
            browser.open("/language?to=" + look.language());
            pages.ofStrangers();
            browser.logIn(pages.owner.email(), Owner.PASSWORD);
            pages.ofPlaces();
            pages.ofTheAccount();
        }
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
        look.at(browser, mailed("/still-coming"), 200);
        look.at(browser, mailed("/unsubscribe"), 200);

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

        var closing = Employer.on(node);
        ann.post("/join-links/confirm", Map.of("token", closing.poster()));
        closing.coordinator()
                .post(closing.path() + "/close", Map.of("forGood", false))
                .expect(200);
        look.at(browser, mailed("/stay"), 200);

        look.at(browser, "/security", 200);
        look.named("new-app", browser.open("/security?app=true"));
        browser.open("/security")
                .click("//button[@data-passkey='create']")
                .finds("!!document.querySelector('li code')", true);
        look.named("recovery-codes", browser);
        look.at(browser, "/verify", 200);
    }

    private String mailed(String page) {
        Client admin = employer.admin();
        return await().until(
                        () -> admin.all("/mails?recipient=" + owner.email()).stream()
                                .flatMap(mail -> Pattern.compile(page + "\\?token=[\\w.-]+")
                                        .matcher(admin.get("/mails/" + mail.get("id"))
                                                .text("text"))
                                        .results())
                                .map(MatchResult::group)
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }
}
