package io.muster.platform.text;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Reads the URLs of other servers. */
public final class WebAddresses {
    private WebAddresses() {}

    /**
     * The URL with its scheme and host in lower case and no slash at its end.
     *
     * @throws IllegalArgumentException with a message that continues a sentence about the field
     */
    public static URI parseBase(String text) {
        URI url;
        try {
            url = new URI(Texts.tidy(text));
        } catch (URISyntaxException malformed) {
            throw new IllegalArgumentException("must be an http or https URL (" + malformed.getReason() + ")");
        }
        String scheme = requireNonNullElse(url.getScheme(), "").toLowerCase(Locale.ROOT);
        if (!(scheme.equals("http") || scheme.equals("https")) || url.getHost() == null || url.getPort() > 65_535) {
            throw new IllegalArgumentException("must be an http or https URL, such as https://example.org");
        }
        if (url.getRawUserInfo() != null || url.getRawQuery() != null || url.getRawFragment() != null) {
            throw new IllegalArgumentException("must not have a login, a query or a fragment");
        }
        return URI.create(scheme + "://" + url.getRawAuthority().toLowerCase(Locale.ROOT)
                + url.getRawPath().replaceFirst("(?<!/)/+$", ""));
    }

    public static boolean isLoopback(URI url) {
        return url.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]");
    }
}
