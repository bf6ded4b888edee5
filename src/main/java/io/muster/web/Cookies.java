package io.muster.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Muster's cookies. All are HttpOnly and SameSite, and under an https public URL also Secure and tied to the host. */
@ApplicationScoped
public class Cookies {
    /** What is kept in the browser. */
    public enum Kind {
        LOGIN,
        FORM,
        LANGUAGE,
        ORGANIZATION,
        SSO
    }

    public static final Duration LONG = Duration.ofDays(365);

    @Inject
    Settings settings;

    private final Supplier<Map<Kind, String>> names = Suppliers.memoize(() ->
            Maps.toMap(List.of(Kind.values()), kind -> (secure() ? "__Host-" : "") + "muster-" + Texts.slug(kind)));

    public Optional<String> read(HttpServletRequest request, Kind kind) {
        String name = nameOf(kind);
        return Stream.of(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie -> cookie.getName().equals(name))
                .map(Cookie::getValue)
                .filter(value -> value != null && !value.isEmpty())
                .findFirst();
    }

    /** The value must be safe in a header. A life of zero removes the cookie. */
    public void write(HttpServletResponse response, Kind kind, String value, Duration life) {
        // Lax, so that a link in a mail opens a page logged in.
        response.addHeader(
                "Set-Cookie",
                nameOf(kind) + "=" + value + "; Max-Age=" + life.toSeconds() + "; Path=/; HttpOnly; SameSite=Lax"
                        + (secure() ? "; Secure" : ""));
    }

    boolean secure() {
        return settings.publicUrl().getScheme().equals("https");
    }

    public String nameOf(Kind kind) {
        return requireNonNull(names.get().get(kind));
    }
}
