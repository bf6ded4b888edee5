package io.muster.api.http;

import io.muster.platform.Caller;
import io.muster.platform.Language;
import io.muster.platform.Refusal;
import io.muster.platform.Setting;
import io.muster.platform.Settings;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The request being handled. */
@RequestScoped
public class Call {
    @Inject
    HttpServletRequest request;

    @Inject
    Settings settings;

    private @Nullable Caller caller;

    /** Refuses with 401 if there is none. */
    public Caller caller() {
        if (caller == null) {
            throw Refusal.of(401, "unauthorized", "Send a valid token as 'Authorization: Bearer TOKEN'.");
        }
        return caller;
    }

    /** Names the client's network address, for rate limits. */
    public String client() {
        return settings.get(Setting.TRUSTED_PROXIES)
                .client(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")));
    }

    public Language language() {
        return Language.preferredIn(request.getHeader("Accept-Language"));
    }

    void setCaller(@Nullable Caller caller) {
        this.caller = caller;
    }
}
