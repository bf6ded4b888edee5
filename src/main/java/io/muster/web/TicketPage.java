package io.muster.web;

import io.muster.platform.Refusal;
import io.muster.signup.Door;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Base64;
import java.util.Map;

/** Shows an admitted worker's QR code. */
@WebServlet("/ticket")
public class TicketPage extends FormPage {
    @Inject
    Door door;

    @Override
    View form(HttpServletRequest request) {
        String code = value(request, "token");
        Door.TicketText ticket = door.inspect(code);
        String image =
                "data:image/png;base64," + Base64.getEncoder().encodeToString(new Door.Ticket(code.strip()).png());
        return View.message(ticket.language(), "ticket", Map.of("shift", ticket.shift(), "image", image));
    }

    @Override
    void submit(HttpServletRequest request) {
        throw Refusal.deadLink();
    }
}
