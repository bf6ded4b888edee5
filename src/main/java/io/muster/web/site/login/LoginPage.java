package io.muster.web.site.login;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.AccountMails;
import io.muster.people.account.Tokens;
import io.muster.people.account.factor.Passkeys;
import io.muster.people.account.factor.Verifications;
import io.muster.people.account.sso.SingleSignOn;
import io.muster.people.joining.JoinLinks;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.net.URI;
import java.util.Map;
import java.util.Optional;

/** Logs in and out. */
@WebServlet(
        urlPatterns = {"/login", "/logout"},
        asyncSupported = true)
@Lane(value = Workload.PASSWORDS, only = "/login")
public class LoginPage extends SitePage {
    @Inject
    Verifications verifications;

    @Inject
    Passkeys passkeys;

    @Inject
    ClientAddress client;

    @Inject
    Tokens tokens;

    @Inject
    Logins logins;

    @Inject
    Settings settings;

    @Inject
    SingleSignOn sso;

    @Override
    protected PageResponse show(Exchange exchange) {
        if (exchange.request().getServletPath().equals("/logout")) {
            return visit.loggedIn() ? new PageResponse.View("logout", Map.of()) : new PageResponse.Redirect("/");
        }
        visit.prepareForms(exchange.response());
        String next = exchange.fields().text("next");
        return new PageResponse.View(
                "login",
                Map.of(
                        "open",
                        settings.takesStrangers(),
                        "provider",
                        sso.name(),
                        "passwords",
                        settings.get(Setting.PASSWORDS),
                        "passkeyOptions",
                        passkeys.optionsToLogIn(),
                        "ssoLink",
                        Redirects.leadingOn("/sso", next),
                        "forgot",
                        Redirects.leadingOn(AccountMails.FORGOT_PAGE, next),
                        "join",
                        Redirects.leadingOn(
                                visit.site().openJoining()
                                        ? JoinLinks.PAGE + "?organization="
                                                + visit.site().id()
                                        : "/join",
                                next)));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        if (exchange.request().getServletPath().equals("/logout")) {
            Optional<URI> atProvider = visit.identify().flatMap(sso::logOutOf);
            logins.end(exchange);
            return atProvider
                    .<PageResponse>map(address -> new PageResponse.Away(address, "loggedOut", sso.name()))
                    .orElse(new PageResponse.Redirect("/"));
        }
        Tokens.Login login = form.textOrNull("passkey") != null
                ? verifications.logInByPasskey(form.text("passkey"))
                : tokens.logIn(
                        client.get(), new Tokens.Credentials(form.text("email"), null, form.text("password"), null));
        Caller caller = logins.begin(exchange, login.token());
        return new PageResponse.Redirect(requireNonNullElse(form.textOrNull("next"), Logins.homeOf(caller)));
    }
}
