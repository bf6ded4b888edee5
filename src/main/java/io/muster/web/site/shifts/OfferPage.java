package io.muster.web.site.shifts;

import io.muster.platform.Refusal;
import io.muster.staffing.allocation.Offers;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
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
    protected PageResponse show(Exchange exchange) {
        return new PageResponse.View("offer", Map.of("offer", inspect(exchange), "kind", kindOf(exchange)));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        boolean accepts = kindOf(exchange).equals("accept");
        inspect(exchange).job().requireTerms(accepts ? exchange.fields().textOrNull("terms") : null);
        offers.answer(token(exchange), accepts);
        return PageResponse.View.message(kindOf(exchange) + "Done", "/me", "myShifts");
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return refusal.facts().get("signUpStatus") instanceof SignUpStatus status
                ? PageResponse.View.message(status.occupiesPlace() ? "offerTaken" : "offerOver", "/me", "myShifts")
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
