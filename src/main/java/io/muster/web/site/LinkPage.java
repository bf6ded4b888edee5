package io.muster.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** A page that a mailed link opens. It needs no login, and refuses once the link is dead. */
abstract class LinkPage extends SitePage {
    @Override
    protected boolean restsOnMailedToken(Exchange exchange) {
        return true;
    }

    static String token(Exchange exchange) {
        return exchange.fields().text("token");
    }

    static String page(Exchange exchange) {
        return exchange.request().getServletPath().substring(1);
    }

    static Answer toLogin(String key, String email) {
        return Answer.View.message(key, "/login?email=" + URLEncoder.encode(email, UTF_8), "logIn");
    }
}
