package io.muster.web.site.login;

import io.muster.people.account.Enrolment;
import io.muster.people.proof.Purpose;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.LinkPage;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in a registration, an invitation, or the mail that proves an address. */
@WebServlet(
        urlPatterns = {"/register", "/invitation", "/confirm-address"},
        asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class EnrolmentPage extends LinkPage {
    @Inject
    Enrolment enrolment;

    @Inject
    ClientAddress client;

    @Inject
    Logins logins;

    @Override
    protected PageResponse show(Exchange exchange) {
        Enrolment.Offer offer = inspect(exchange);
        if (offer.holder() == Enrolment.Holder.PROVEN && purposeOf(exchange) == Purpose.REGISTRATION) {
            exchange.request().removeAttribute("complaint");
            return toLogin("emailTaken", offer.to().email(), offer.next());
        }
        visit.prepareForms(exchange.response());
        return new PageResponse.View("enrol", Map.of("offer", offer, "kind", page(exchange)));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Enrolment.Offer offer = inspect(exchange);
        Fields form = exchange.fields();
        boolean own = form.text("action").equals("own");
        if (own && form.textOrNull("name") == null) {
            throw Refusal.invalid("name", "must be given");
        }
        Enrolment.Enrolled enrolled = enrolment.confirm(
                client.get(),
                purposeOf(exchange),
                new Enrolment.Confirmation(
                        token(exchange),
                        exchange.request().getParameter(own ? "newPassword" : "password"),
                        form.textOrNull("name"),
                        form.flag("newAccount")),
                // Only from Muster's own form, or another site could log this browser in to an account of its choice.
                visit.sentByOwnForm());
        if (enrolled.login() == null) {
            return visit.loggedIn()
                    ? PageResponse.View.message(page(exchange) + "Done", "/", "toShifts")
                    : toLogin(page(exchange) + "Done", enrolled.account().login(), offer.next());
        }
        logins.begin(exchange, enrolled.login().token());
        return new PageResponse.Redirect(
                offer.role() == null ? Redirects.noting(Redirects.local(offer.next()), page(exchange)) : "/admin");
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadLink", "/login", "logIn");
    }

    private Enrolment.Offer inspect(Exchange exchange) {
        Enrolment.Offer offer = enrolment.inspect(purposeOf(exchange), token(exchange));
        visit.prefer(offer.to().language());
        return offer;
    }

    private static Purpose purposeOf(Exchange exchange) {
        return switch (page(exchange)) {
            case "register" -> Purpose.REGISTRATION;
            case "invitation" -> Purpose.INVITATION;
            default -> Purpose.PROOF;
        };
    }
}
