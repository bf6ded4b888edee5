package io.muster.web.site.shifts;

import io.muster.attendance.door.Door;
import io.muster.attendance.door.QrCodes;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Shows an admitted worker's QR code, by the mailed link or by the sign-up's id and a login. */
@WebServlet(urlPatterns = "/ticket", asyncSupported = true)
public class TicketPage extends LinkPage {
    @Inject
    Door door;

    @Override
    protected PageResponse show(Exchange exchange) {
        boolean own = exchange.fields().textOrNull("id") != null;
        String code = own
                ? door.ticket(visit.caller(), exchange.fields().id("id")).code()
                : token(exchange).strip();
        Door.Holder holder = door.inspect(code);
        visit.prefer(holder.language());

        return new PageResponse.View(
                "ticket", Map.of("job", holder.job(), "holder", holder.name(), "image", QrCodes.dataUrl(code)));
    }
}
