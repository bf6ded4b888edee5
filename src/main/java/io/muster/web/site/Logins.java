package io.muster.web.site;

import io.muster.people.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.web.Cookies;
import io.muster.web.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.util.Optional;

/** Logs a browser in and out. The cookie holds a login's token, which is a row in the database. */
@ApplicationScoped
public class Logins {
    @Inject
    Visit visit;

    @Inject
    Tokens tokens;

    @Inject
    Cookies cookies;

    @Inject
    Settings settings;

    /** The account keeps its language, whatever was chosen in this browser: the phone may be somebody else's. A login that is pending is refused, which leads to its second step. */
    public Caller begin(SitePage.Exchange exchange, String token) {
        leaveNothing(exchange);
        cookies.write(exchange.response(), Cookies.Kind.LOGIN, token, settings.get(Setting.LOGIN_LIFETIME));
        return tokens.authenticate(token)
                .orElseThrow(() -> tokens.entering(token).isPresent()
                        ? Refusal.of(RefusalCode.SECOND_FACTOR_NEEDED)
                                .with("next", exchange.fields().text("next"))
                        : Refusal.of(RefusalCode.LOGIN_JUST_ENDED));
    }

    /** Where somebody goes who has logged in and asked for no page. */
    public static String homeOf(Caller caller) {
        if (caller.limits().awaitsSecondFactor()) {
            return "/security";
        }
        return caller.maySomewhere(Right.READ) ? "/admin" : caller.maySomewhere(Right.DOOR) ? "/admin/doors" : "/";
    }

    public void end(SitePage.Exchange exchange) {
        leaveNothing(exchange);
        cookies.write(exchange.response(), Cookies.Kind.LOGIN, "", Duration.ZERO);
    }

    private void leaveNothing(SitePage.Exchange exchange) {
        visit.identify().ifPresent(before -> {
            tokens.revoke(before, before.accountId(), before.tokenId());
            cookies.write(exchange.response(), Cookies.Kind.LANGUAGE, "", Duration.ZERO);
        });
        Optional.ofNullable(exchange.request().getSession(false)).ifPresent(HttpSession::invalidate);
    }
}
