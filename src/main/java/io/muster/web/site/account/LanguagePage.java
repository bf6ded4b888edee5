package io.muster.web.site.account;

import io.muster.people.account.Accounts;
import io.muster.platform.text.Language;
import io.muster.web.Cookies;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;

/** Switches the language of this browser, and of the mails to whoever is logged in, and goes back. */
@WebServlet(urlPatterns = "/language", asyncSupported = true)
public class LanguagePage extends SitePage {
    @Inject
    Cookies cookies;

    @Inject
    Accounts accounts;

    @Override
    protected PageResponse show(Exchange exchange) {
        Language language = Language.preferredIn(exchange.fields().text("to"));
        cookies.write(exchange.response(), Cookies.Kind.LANGUAGE, language.tag(), Cookies.LONG);
        // A link on another site must not change an account.
        if (!"cross-site".equals(exchange.request().getHeader("Sec-Fetch-Site"))) {
            visit.identify().ifPresent(caller -> accounts.speak(caller, language));
        }
        return new PageResponse.Redirect(exchange.fields().text("next"));
    }
}
