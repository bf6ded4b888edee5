package io.muster.web.site.shifts;

import io.muster.attendance.confirmation.Confirmations;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in "Still coming?". */
@WebServlet(urlPatterns = "/still-coming", asyncSupported = true)
public class StillComingPage extends LinkPage {
    @Inject
    Confirmations confirmations;

    @Override
    protected PageResponse show(Exchange exchange) {
        Confirmations.Asked asked = confirmations.inspect(token(exchange));
        visit.prefer(asked.language());
        return new PageResponse.View("still-coming", Map.of("job", asked.job(), "signUp", asked.signUp()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        confirmations.answer(
                token(exchange),
                exchange.fields().flag("coming"),
                exchange.fields().textOrNull("terms"));
        return show(exchange);
    }
}
