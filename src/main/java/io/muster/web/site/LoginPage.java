package io.muster.web.site;

import static java.util.Objects.requireNonNullElse;

import io.muster.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.web.Cookies;
import io.muster.web.Fields;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Logs in and out. The cookie holds a login's token, which is a row in the database. */
@WebServlet({"/login", "/logout"})
public class LoginPage extends SitePage {
    @Inject
    ClientAddress client;

    @Inject
    Tokens tokens;

    @Inject
    Cookies cookies;

    @Inject
    Settings settings;

    @Override
    Answer show(Exchange exchange) {
        if (exchange.request().getServletPath().equals("/logout")) {
            return visit.loggedIn() ? new Answer.View("logout", Map.of()) : new Answer.Redirect("/");
        }
        visit.prepareForms(exchange.response());
        return new Answer.View(
                "login", Map.of("open", settings.get(Setting.REGISTRATION).equals("open")));
    }

    @Override
    Answer submit(Exchange exchange) {
        Fields form = exchange.fields();
        String next = "/";
        if (exchange.request().getServletPath().equals("/logout")) {
            cookies.write(exchange.response(), Cookies.Kind.LOGIN, "", Duration.ZERO);
        } else {
            String token = tokens.logIn(client.get(), new Tokens.Credentials(form.text("email"), form.text("password")))
                    .token();
            cookies.write(exchange.response(), Cookies.Kind.LOGIN, token, settings.get(Setting.LOGIN_LIFETIME));
            boolean manages = tokens.authenticate(token).filter(Caller::manages).isPresent();
            next = requireNonNullElse(form.textOrNull("next"), manages ? "/admin" : "/");
        }
        // Nothing of the login that this browser had before is left behind.
        visit.identify().ifPresent(before -> tokens.revoke(before, before.accountId(), before.tokenId()));
        Optional.ofNullable(exchange.request().getSession(false)).ifPresent(HttpSession::invalidate);
        return new Answer.Redirect(next);
    }
}
