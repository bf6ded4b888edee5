package io.muster.platform.http;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;

/** Names the network address of the current request's client, for rate limits. */
@ApplicationScoped
public class ClientAddress {
    @Inject
    HttpServletRequest request;

    @Inject
    Settings settings;

    public String get() {
        return settings.get(Setting.TRUSTED_PROXIES)
                .client(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")));
    }
}
