package io.muster.web.site;

import io.muster.attendance.Door;
import io.muster.attendance.QrCodes;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Shows an admitted worker's QR code, by the mailed link or by the sign-up's id and a login. */
@WebServlet(urlPatterns = "/ticket", asyncSupported = true)
public class TicketPage extends LinkPage {
    @Inject
    Door door;

    @Override
    protected Answer show(Exchange exchange) {
        boolean own = exchange.fields().textOrNull("id") != null;
        String code = own
                ? door.ticket(visit.caller(), exchange.fields().id("id")).code()
                : token(exchange).strip();
        Door.Holder holder = door.inspect(code);
        visit.prefer(holder.language());
        return new Answer.View(
                "ticket", Map.of("job", holder.job(), "holder", holder.name(), "image", QrCodes.dataUrl(code)));
    }
}
