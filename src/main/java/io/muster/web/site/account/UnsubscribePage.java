package io.muster.web.site.account;

import io.muster.delivery.mail.Unsubscribing;
import io.muster.people.account.Contacts;
import io.muster.platform.text.Contact;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Turns notices to an address or a number off, for a person or for their mail program. */
@WebServlet(urlPatterns = Unsubscribing.PAGE, asyncSupported = true)
public class UnsubscribePage extends LinkPage {
    @Inject
    Unsubscribing unsubscribing;

    @Inject
    Contacts contacts;

    @Override
    protected PageResponse show(Exchange exchange) {
        return new PageResponse.View("unsubscribe", Map.of("email", unsubscribing.addressIn(token(exchange))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        contacts.stop(new Contact(unsubscribing.addressIn(token(exchange))));
        return PageResponse.View.message("unsubscribed", "/contacts", "contactsTitle");
    }
}
