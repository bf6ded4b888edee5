package io.muster.web.site.look;

import io.muster.people.organization.Logos;
import io.muster.people.organization.Masthead;
import io.muster.platform.Refusal;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;

/** An organization's logo. An old address, as in a mail, gives the one that it has now. */
@WebServlet(urlPatterns = Logos.PATH + "*", asyncSupported = true)
public class LogoPage extends SitePage {
    @Inject
    Logos logos;

    @Override
    protected PageResponse show(Exchange exchange) {
        Masthead organization = showFor(idInPath(exchange));
        byte[] png = logos.of(organization).orElseThrow(() -> Refusal.notFound("logo", organization.id()));
        return new PageResponse.Asset("image/png", () -> png, visit.here().equals(organization.logoPath()));
    }
}
