package io.muster.web.site.login;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.sso.SingleSignOn;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.http.Problem;
import io.muster.platform.text.Texts;
import io.muster.web.Cookies;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.Duration;

/** Leads to the identity provider and back: by a link to log in, and by the account page's form to connect. */
@WebServlet(
        urlPatterns = {"/sso", SingleSignOn.CALLBACK},
        asyncSupported = true)
// The identity provider has a lane of its own, under a name that no credential can have.
@Lane(
        value = Workload.PARTNERS,
        name = "/sso",
        methods = {"GET", "POST"})
public class SsoPage extends SitePage {
    @Inject
    SingleSignOn sso;

    @Inject
    Logins logins;

    @Inject
    Cookies cookies;

    @Override
    protected PageResponse show(Exchange exchange) {
        try {
            if (exchange.refusal() != null) {
                throw exchange.refusal();
            }
            String next = exchange.fields().text("next");
            return exchange.request().getServletPath().equals(SingleSignOn.CALLBACK)
                    ? arrive(exchange)
                    : leave(exchange, sso.logIn(next.isEmpty() ? "" : Redirects.local(Texts.shorten(next, 1000))));
        } catch (Refusal refusal) {
            if (refusal.kind() == RefusalCode.Kind.ABSENT || refusal.is(RefusalCode.SECOND_FACTOR_NEEDED)) {
                throw refusal;
            }
            exchange.response()
                    .setStatus(
                            refusal.kind() == RefusalCode.Kind.NOT_LOGGED_IN ? 403 : Problem.statusOf(refusal.code()));
            return PageResponse.View.message(
                    "ssoRefused",
                    requireNonNullElse(texts.explain(refusal).above(), ""),
                    visit.loggedIn() ? "/account" : "/login",
                    visit.loggedIn() ? "account" : "logIn");
        }
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        return leave(exchange, sso.connect(visit.caller(), Redirects.noting("/account", "connected")));
    }

    private PageResponse leave(Exchange exchange, SingleSignOn.Departure departure) {
        cookies.write(exchange.response(), Cookies.Kind.SSO, departure.sealed(), SingleSignOn.TIME_TO_LOG_IN);
        return new PageResponse.Away(departure.address(), "toProvider", sso.name());
    }

    private PageResponse arrive(Exchange exchange) {
        SingleSignOn.Arrival arrival = sso.finish(
                visit.identify(),
                cookies.read(exchange.request(), Cookies.Kind.SSO).orElse(""),
                exchange.fields().text("state"),
                exchange.fields().text("code"),
                visit.language());
        cookies.write(exchange.response(), Cookies.Kind.SSO, "", Duration.ZERO);
        exchange.fields().set("next", arrival.next());
        String home = arrival.token() == null ? "/" : Logins.homeOf(logins.begin(exchange, arrival.token()));
        return new PageResponse.Redirect(arrival.next().isEmpty() ? home : arrival.next());
    }
}
