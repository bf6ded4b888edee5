package io.muster.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Redirects within this site. They name no host or scheme, which behind a proxy the server would get wrong. */
public final class Redirects {
    private static final Pattern LOCAL = Pattern.compile("/(?!/)[!-~&&[^\\\\<>\"]]{0,2000}");

    private Redirects() {}

    /** The address if it is a path on this site, or else the front page. */
    public static String local(@Nullable String address) {
        return address != null && LOCAL.matcher(address).matches() ? address : "/";
    }

    public static String toLogin(String next) {
        return leadingOn("/login", next);
    }

    /** Where somebody shows who they are, if that is what the refusal asks for. */
    public static Optional<String> toVerify(Refusal refusal, String here) {
        return refusal.is(RefusalCode.SECOND_FACTOR_NEEDED)
                ? Optional.of(leadingOn("/verify", (String) refusal.facts().get("next")))
                : Optional.of(leadingOn("/verify", here)).filter(address -> refusal.is(RefusalCode.FRESH_LOGIN_NEEDED));
    }

    /** One of the ways in, which ends at the page {@code next}. */
    public static String leadingOn(String address, @Nullable String next) {
        return next == null || next.isEmpty()
                ? address
                : address + (address.contains("?") ? "&" : "?") + "next=" + URLEncoder.encode(next, UTF_8);
    }

    /** The address, showing the text {@code done.KEY} at the top of its page. */
    public static String noting(String address, String key) {
        return address + (address.contains("?") ? "&" : "?") + "done=" + key;
    }

    /** Also answers a Faces Ajax request, whose browser would otherwise follow the redirect out of sight. */
    public static void send(HttpServletRequest request, HttpServletResponse response, String address)
            throws IOException {
        if ("partial/ajax".equals(request.getHeader("Faces-Request"))) {
            response.setContentType("text/xml;charset=UTF-8");
            response.getWriter()
                    .write("<?xml version=\"1.0\" encoding=\"UTF-8\"?><partial-response><redirect url=\""
                            + local(address).replace("&", "&amp;") + "\"/></partial-response>");
        } else {
            response.setStatus(HttpServletResponse.SC_SEE_OTHER);
            response.setHeader("Location", local(address));
        }
    }
}
