package io.muster.web.site.login;

import io.muster.people.account.Tokens;
import io.muster.people.account.factor.Verifications;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.web.Cookies;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;
import java.util.Optional;

/** A login's second step, and where a login is made fresh before a dear action. */
@WebServlet(urlPatterns = "/verify", asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class VerifyPage extends SitePage {
    @Inject
    Verifications verifications;

    @Inject
    Tokens tokens;

    @Inject
    Cookies cookies;

    @Inject
    ClientAddress client;

    @Inject
    Settings settings;

    @Override
    protected PageResponse show(Exchange exchange) {
        String again = Redirects.toLogin(exchange.fields().text("next"));
        String token = tokenOf(exchange);
        return tokens.entering(token).isEmpty()
                ? new PageResponse.Redirect(again)
                : new PageResponse.View("verify", Map.of("demand", verifications.demandFor(token), "again", again));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        String token = tokenOf(exchange);
        Tokens.Login login = form.textOrNull("passkey") != null
                ? verifications.byPasskey(token, form.text("passkey"))
                : form.values().containsKey("currentPassword")
                        ? verifications.byPassword(client.get(), token, form.text("currentPassword"))
                        : verifications.byCode(new Verifications.CodeForLogin(token, form.text("code")));
        if (!login.token().equals(token)) {
            cookies.write(exchange.response(), Cookies.Kind.LOGIN, login.token(), settings.get(Setting.LOGIN_LIFETIME));
        }
        return new PageResponse.Redirect(Optional.ofNullable(form.textOrNull("next"))
                .or(() -> tokens.authenticate(login.token()).map(Logins::homeOf))
                .orElse("/"));
    }

    private String tokenOf(Exchange exchange) {
        return cookies.read(exchange.request(), Cookies.Kind.LOGIN).orElse("");
    }
}
