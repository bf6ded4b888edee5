package io.muster.web.site;

import io.muster.allocation.Offers;
import io.muster.platform.Refusal;
import io.muster.signup.SignUpStatus;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the two links in an offer. */
@WebServlet(
        urlPatterns = {"/accept-offer", "/decline-offer"},
        asyncSupported = true)
public class OfferPage extends LinkPage {
    @Inject
    Offers offers;

    @Override
    protected Answer show(Exchange exchange) {
        return new Answer.View("offer", Map.of("offer", inspect(exchange), "kind", kindOf(exchange)));
    }

    @Override
    protected Answer submit(Exchange exchange) {
        inspect(exchange);
        offers.answer(token(exchange), kindOf(exchange).equals("accept"));
        return Answer.View.message(kindOf(exchange) + "Done", "/me", "myShifts");
    }

    @Override
    protected Answer deadLink(Refusal refusal) {
        return refusal.facts().get("signUpStatus") instanceof SignUpStatus status
                ? Answer.View.message(status.occupiesPlace() ? "offerTaken" : "offerOver", "/me", "myShifts")
                : super.deadLink(refusal);
    }

    private Offers.Offer inspect(Exchange exchange) {
        Offers.Offer offer = offers.inspect(token(exchange));
        visit.prefer(offer.language());
        return offer;
    }

    private static String kindOf(Exchange exchange) {
        return page(exchange).replace("-offer", "");
    }
}
