package io.muster.web;

import io.muster.signup.Offers;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;

/** Behind the two links in an offer. */
@WebServlet({"/accept-offer", "/decline-offer"})
public class OfferPage extends FormPage {
    @Inject
    Offers offers;

    @Override
    View form(HttpServletRequest request) {
        Offers.OfferText offer = offers.inspect(value(request, "token"));
        return new View(
                offer.language(),
                accepts(request) ? "accept" : "decline",
                Map.of("shift", offer.shift(), "deadline", offer.deadline()),
                request.getServletPath().substring(1),
                Map.of());
    }

    @Override
    void submit(HttpServletRequest request) {
        offers.answer(value(request, "token"), accepts(request));
    }

    private static boolean accepts(HttpServletRequest request) {
        return request.getServletPath().equals("/accept-offer");
    }
}
