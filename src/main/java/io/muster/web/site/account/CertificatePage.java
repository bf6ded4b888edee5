package io.muster.web.site.account;

import io.muster.attendance.thanks.HourCertificates;
import io.muster.platform.Caller;
import io.muster.web.Fields;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A certificate of hours, to print. Staff open a member's. */
@WebServlet(urlPatterns = "/certificate", asyncSupported = true)
public class CertificatePage extends SitePage {

    @Inject
    HourCertificates certificates;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Fields address = exchange.fields();
        var period = new HashMap<String, LocalDate>();
        Stream.of("from", "to").forEach(end -> address.date(end).ifPresent(day -> period.put(end, day)));
        if (period.size() == 2) {
            // The two days may be typed in either order.
            period.putAll(Map.of("from", Collections.min(period.values()), "to", Collections.max(period.values())));
        }
        long accountId = address.textOrNull("member") == null ? caller.accountId() : address.id("member");
        return new PageResponse.View(
                "certificate",
                Map.of(
                        "period",
                        period,
                        "certificate",
                        certificates.of(
                                caller,
                                showFor(address.id("organization")).id(),
                                accountId,
                                period.get("from"),
                                period.get("to"))));
    }
}
