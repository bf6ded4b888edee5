package io.muster.web.site.look;

import io.muster.people.organization.Organizations;
import io.muster.platform.Refusal;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** An organization's imprint or privacy notice. */
@WebServlet(
        urlPatterns = {"/imprint", "/privacy"},
        asyncSupported = true)
public class SmallPrintPage extends SitePage {
    @Inject
    Organizations organizations;

    @Override
    protected PageResponse show(Exchange exchange) {
        Organizations.OrganizationDetails organization =
                organizations.get(showFor(exchange.fields().id("organization")).id());
        boolean imprint = exchange.request().getServletPath().equals("/imprint");
        String text = imprint ? organization.imprint() : organization.privacyNotice();
        if (text == null) {
            throw Refusal.notFound("page", "at this address");
        }
        return new PageResponse.View(
                "small-print", Map.of("heading", imprint ? "label.imprint" : "label.privacyNotice", "text", text));
    }
}
