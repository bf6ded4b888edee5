package io.muster.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.web.Redirects;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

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

    protected static PageResponse toLogin(String key, String email, @Nullable String next) {
        return PageResponse.View.message(
                key, Redirects.leadingOn("/login?email=" + URLEncoder.encode(email, UTF_8), next), "logIn");
    }
}
