package io.muster.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import io.muster.platform.config.Settings;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.net.URLEncoder;

/** The address behind a mail program's own "Unsubscribe" (RFC 8058). Its token is the recipient, sealed. */
@ApplicationScoped
public class Unsubscribing {
    public static final String PAGE = "/unsubscribe";
    private static final String CONTEXT = "unsubscribe";

    @Inject
    Encryption encryption;

    @Inject
    Settings settings;

    public String addressIn(String token) {
        return encryption.decrypt(CONTEXT, token).orElseThrow(Refusal::deadLink);
    }

    /** For an address or a number. */
    public String urlFor(String recipient) {
        return settings.publicUrl().toASCIIString() + PAGE + "?token="
                + URLEncoder.encode(encryption.encrypt(CONTEXT, recipient), UTF_8);
    }

    void offerIn(MimeMessage message, String recipient) throws MessagingException {
        message.setHeader("List-Unsubscribe", "<" + urlFor(recipient) + ">");
        if (settings.publicUrl().getScheme().equals("https")) {
            message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
        }
    }
}
