package io.muster.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** A page that a mailed link opens. It needs no login, and refuses once the link is dead. */
public abstract class LinkPage extends SitePage {
    @Override
    protected boolean restsOnMailedToken(Exchange exchange) {
        return true;
    }

    protected static String token(Exchange exchange) {
        return exchange.fields().text("token");
    }

    protected static String page(Exchange exchange) {
        return exchange.request().getServletPath().substring(1);
    }

    protected static PageResponse toLogin(String key, String email) {
        return PageResponse.View.message(key, "/login?email=" + URLEncoder.encode(email, UTF_8), "logIn");
    }
}
