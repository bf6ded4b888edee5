package io.muster.web.site;

import io.muster.platform.text.Language;
import io.muster.web.Cookies;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;

/** Switches this browser's language, and goes back. */
@WebServlet("/language")
public class LanguagePage extends SitePage {
    @Inject
    Cookies cookies;

    @Override
    Answer show(Exchange exchange) {
        cookies.write(
                exchange.response(),
                Cookies.Kind.LANGUAGE,
                Language.preferredIn(exchange.fields().text("to")).tag(),
                Cookies.LONG);
        return new Answer.Redirect(exchange.fields().text("next"));
    }
}
