package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.people.account.factor.OneTimePasswords;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.FakeProvider;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Visitor;
import java.time.Instant;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** In a browser, on a node whose public URL is its own, as passkeys need. */
@OwnNodes
@Slow
class GuardsJourneyIT {
    private final int providersPort = Machine.freePort();

    @Test
    void aCoordinatorGuardsTheirOrganizationAndThenPasswordsAreTurnedOff() throws Exception {
        try (Node node =
                new Node("guards").with(FakeProvider.settings(providersPort)).start()) {
            Employer employer = Employer.on(node);
            Owner owner = Owner.on(node);
            node.admin().put(employer.path() + "/coordinators/" + owner.id()).expect(204);
            employer.member();
            try (Browser browser = Browser.withPasskeys(node)) {
                browser.logIn(owner.email(), Owner.PASSWORD)
                        .open("/admin/safeguards")
                        .click("//label[contains(., 'Staff need a second factor')]")
                        .press("Save")
                        .sees("Add a second factor to your own account first");
                browser.press("Your own second factor")
                        .inspect("security")
                        .type("Name of the device (optional)", "Phone")
                        .press("Add a passkey")
                        .sees("shown only once")
                        .inspect("recovery-codes");
                String recovery = (String) browser.script("return document.querySelector('li code').textContent");
                browser.press("I have saved them")
                        .sees("Passkey: Phone")
                        .press("Add an authenticator app")
                        .inspect("new-app")
                        .type("Code from the app", "000")
                        .press("Save")
                        .sees("That code is wrong")
                        .inspect("new-app-wrong", 400);
                String secret = ((String) browser.script("return document.querySelector('.inset code').textContent"))
                        .replace(" ", "");
                browser.type("Code from the app", OneTimePasswords.codeAt(secret, Instant.now()))
                        .press("Save")
                        .sees("Passkey: Phone", "Recovery codes left: 10");

                logOut(browser).press("Use a passkey").sees("Overview");
                logOut(browser)
                        .type("E-mail address or phone number", owner.email())
                        .type("Password", Owner.PASSWORD)
                        .click("//button[.='Log in']")
                        .sees("Confirm that it is you")
                        .inspect("verify")
                        .press("Use a passkey")
                        .sees("Overview");
                logOut(browser)
                        .type("E-mail address or phone number", owner.email())
                        .type("Password", Owner.PASSWORD)
                        .click("//button[.='Log in']")
                        .type("Code from your app, or a recovery code", recovery)
                        .press("Continue")
                        .sees("Overview");

                browser.open("/admin/safeguards")
                        .click("//label[contains(., 'Staff need a second factor')]")
                        .press("Save")
                        .sees("Saved");
                employer.coordinator().get(employer.path() + "/members").expect(403, "second-factor-required");
                browser.open("/admin/retention")
                        .press("Close the event…")
                        .sees("nothing is saved yet", "1 person is forgotten")
                        .inspect("retention-preview")
                        .press("Ask everybody now")
                        .sees("In the next 30 days")
                        .press("Take the closing back")
                        .sees("Close for good…");
                browser.open("/admin/access-log")
                        .sees("Logged in · passkey", "Recovery code used", "Closing taken back");
            }
            withoutPasswords(node, owner);
        }
    }

    private void withoutPasswords(Node node, Owner owner) {
        Owner other = Owner.on(node);
        Client earlier = node.anonymous().logIn(other.email(), Owner.PASSWORD);
        String link =
                node.admin().post("/accounts/" + other.id() + "/login-links").text("url");
        node.kill();
        node.with("MUSTER_PASSWORDS", false).start();

        earlier.get("/me").expect(401);
        node.anonymous().tryLogIn(other.email(), Owner.PASSWORD).expect(403, "sso-only");
        node.anonymous()
                .post("/login-links/confirm", Map.of("token", link.replaceFirst(".*=", "")))
                .expect(403, "sso-only");
        assertThat(node.anonymous().get("//login").body()).doesNotContain("type=\"password\"", "data-passkey");
        try (var provider = new FakeProvider(providersPort)) {
            BiFunction<Owner, Boolean, Reply> logIn = (who, verified) -> {
                var visitor = new Visitor(node.anonymous());
                return visitor.open(provider.logIn(
                        visitor.open("/sso").expect(303).header("Location"),
                        "sub",
                        who.email(),
                        "email",
                        who.email(),
                        "email_verified",
                        verified));
            };
            logIn.apply(other, false).expect(409);
            assertThat(logIn.apply(other, true).header("Location")).isEqualTo("/");
            assertThat(logIn.apply(owner, true).header("Location")).isEqualTo("/verify");
        }
    }

    private static Browser logOut(Browser browser) {
        return browser.open("/logout").press("Log out").open("/login");
    }
}
