package io.muster.web;

import static java.util.Objects.requireNonNullElse;

import io.muster.account.Enrolment;
import io.muster.account.Purpose;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;

/** Behind the link in a registration or an invitation mail. */
@WebServlet({"/register", "/invitation"})
public class EnrolmentPage extends FormPage {
    @Inject
    Enrolment enrolment;

    @Override
    View form(HttpServletRequest request) {
        Enrolment.Offer offer = enrolment.inspect(purposeOf(request), value(request, "token"));
        String page = request.getServletPath().substring(1);
        Map<String, String> fields = offer.accountExists() && purposeOf(request) == Purpose.INVITATION
                ? Map.of()
                : Map.of(
                        "name",
                        requireNonNullElse(
                                request.getParameter("name"), offer.to().name()),
                        "password",
                        "");
        return new View(
                offer.to().language(),
                page,
                Map.of("email", offer.to().email(), "organization", offer.organization()),
                page,
                fields);
    }

    @Override
    void submit(HttpServletRequest request) {
        enrolment.confirm(
                purposeOf(request),
                new Enrolment.Confirmation(
                        value(request, "token"), request.getParameter("password"), request.getParameter("name")));
    }

    private static Purpose purposeOf(HttpServletRequest request) {
        return request.getServletPath().equals("/register") ? Purpose.REGISTRATION : Purpose.INVITATION;
    }
}
