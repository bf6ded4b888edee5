package io.muster.platform.http;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;

/** Names the network address of the current request's client, for rate limits. */
@ApplicationScoped
public class ClientAddress {

    @Inject
    Settings settings;

    public String get() {
        return settings.get(Setting.TRUSTED_PROXIES)
                .client(
                        CurrentRequest.get().getRemoteAddr(),
                        Collections.list(CurrentRequest.get().getHeaders("X-Forwarded-For")));
    }
}
