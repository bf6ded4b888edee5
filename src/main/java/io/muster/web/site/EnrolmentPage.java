package io.muster.web.site;

import io.muster.account.Enrolment;
import io.muster.account.Profile;
import io.muster.account.Purpose;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in a registration or an invitation mail. */
@WebServlet({"/register", "/invitation"})
public class EnrolmentPage extends LinkPage {
    @Inject
    Enrolment enrolment;

    @Override
    Answer show(Exchange exchange) {
        Enrolment.Offer offer = inspect(exchange);
        if (offer.accountExists() && purposeOf(exchange) == Purpose.REGISTRATION) {
            exchange.request().removeAttribute("complaint");
            return toLogin("emailTaken", offer.to().email());
        }
        return new Answer.View("enrol", Map.of("offer", offer, "kind", page(exchange)));
    }

    @Override
    Answer submit(Exchange exchange) {
        inspect(exchange);
        Profile account = enrolment.confirm(
                purposeOf(exchange),
                new Enrolment.Confirmation(
                        token(exchange),
                        exchange.request().getParameter("password"),
                        exchange.fields().textOrNull("name")));
        return toLogin(page(exchange) + "Done", account.email());
    }

    @Override
    Answer deadLink() {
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
