package io.muster.web.site.account;

import io.muster.attendance.thanks.HourCertificates;
import io.muster.platform.Caller;
import io.muster.web.Fields;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** A certificate of hours, to print. Staff open a member's. */
@WebServlet(urlPatterns = "/certificate", asyncSupported = true)
public class CertificatePage extends SitePage {

    @Inject
    HourCertificates certificates;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Fields address = exchange.fields();
        return new PageResponse.View(
                "certificate",
                Map.of(
                        "certificate",
                        certificates.of(
                                caller,
                                address.id("organization"),
                                address.textOrNull("member") == null ? caller.accountId() : address.id("member"),
                                address.date("from").orElse(null),
                                address.date("to").orElse(null))));
    }
}
