package io.muster.web.site;

import io.muster.account.Enrolment;
import io.muster.account.Profile;
import io.muster.account.Purpose;
import io.muster.account.Tokens;
import io.muster.platform.Refusal;
import io.muster.platform.http.ClientAddress;
import io.muster.web.Redirects;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in a registration or an invitation mail. */
@WebServlet(
        urlPatterns = {"/register", "/invitation"},
        asyncSupported = true)
public class EnrolmentPage extends LinkPage {
    @Inject
    Enrolment enrolment;

    @Inject
    ClientAddress client;

    @Inject
    Tokens tokens;

    @Inject
    Logins logins;

    @Override
    Answer show(Exchange exchange) {
        Enrolment.Offer offer = inspect(exchange);
        if (offer.accountExists() && purposeOf(exchange) == Purpose.REGISTRATION) {
            exchange.request().removeAttribute("complaint");
            return toLogin("emailTaken", offer.to().email());
        }
        visit.prepareForms(exchange.response());
        return new Answer.View("enrol", Map.of("offer", offer, "kind", page(exchange)));
    }

    @Override
    Answer submit(Exchange exchange) {
        Enrolment.Offer offer = inspect(exchange);
        Profile account = enrolment.confirm(
                client.get(),
                purposeOf(exchange),
                new Enrolment.Confirmation(
                        token(exchange),
                        exchange.request().getParameter("password"),
                        exchange.fields().textOrNull("name")));
        // Only from Muster's own form, or another site could log this browser in to an account of its choice.
        if ((offer.accountExists() && !offer.needsPassword()) || !visit.sentByOwnForm()) {
            return visit.loggedIn()
                    ? Answer.View.message(page(exchange) + "Done", "/", "toShifts")
                    : toLogin(page(exchange) + "Done", account.email());
        }
        logins.begin(exchange, tokens.logInAs(account.id()));
        return new Answer.Redirect(
                Redirects.noting(offer.jobId() == null ? "/" : "/jobs/" + offer.jobId(), page(exchange)));
    }

    @Override
    Answer deadLink(Refusal refusal) {
        return Answer.View.message("deadLink", "/login", "logIn");
    }

    private Enrolment.Offer inspect(Exchange exchange) {
        Enrolment.Offer offer = enrolment.inspect(purposeOf(exchange), token(exchange));
        visit.prefer(offer.to().language());
        return offer;
    }

    private static Purpose purposeOf(Exchange exchange) {
        return page(exchange).equals("register") ? Purpose.REGISTRATION : Purpose.INVITATION;
    }
}
