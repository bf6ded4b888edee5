package io.muster.web.site;

import static java.util.Objects.requireNonNullElse;

import io.muster.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.web.Fields;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Logs in and out. */
@WebServlet(
        urlPatterns = {"/login", "/logout"},
        asyncSupported = true)
public class LoginPage extends SitePage {
    @Inject
    ClientAddress client;

    @Inject
    Tokens tokens;

    @Inject
    Logins logins;

    @Inject
    Settings settings;

    @Override
    protected Answer show(Exchange exchange) {
        if (exchange.request().getServletPath().equals("/logout")) {
            return visit.loggedIn() ? new Answer.View("logout", Map.of()) : new Answer.Redirect("/");
        }
        visit.prepareForms(exchange.response());
        return new Answer.View(
                "login",
                Map.of(
                        "open",
                        settings.get(Setting.REGISTRATION).equals("open"),
                        "join",
                        joinLink(exchange.fields().text("next"))));
    }

    @Override
    protected Answer submit(Exchange exchange) {
        Fields form = exchange.fields();
        if (exchange.request().getServletPath().equals("/logout")) {
            logins.end(exchange);
            return new Answer.Redirect("/");
        }
        Caller caller = logins.begin(
                exchange,
                tokens.logIn(client.get(), new Tokens.Credentials(form.text("email"), null, form.text("password")))
                        .token());
        return new Answer.Redirect(requireNonNullElse(
                form.textOrNull("next"),
                caller.manages() ? "/admin" : caller.doors().isEmpty() ? "/" : "/admin/doors"));
    }

    /** Somebody who came for a shift is led back to it after registering. */
    private static String joinLink(String next) {
        return next.matches("/jobs/\\d{1,18}") ? next.replace("/jobs/", "/join?job=") : "/join";
    }
}
