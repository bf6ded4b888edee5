package io.muster.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.outbox.Courier;
import io.muster.outbox.DeliveryFailure;
import io.muster.outbox.OutboxEntry;
import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.UnsupportedEncodingException;
import java.net.IDN;
import java.util.Date;

/** Composes a mail, and sends it. */
@ApplicationScoped
class SmtpCourier implements Courier {
    @Inject
    MailServer server;

    @Inject
    Settings settings;

    @Override
    public String kind() {
        return Mails.KIND;
    }

    @Override
    public boolean enabled() {
        return server.configured();
    }

    @Override
    public Trace keeps() {
        return Trace.ENTRY;
    }

    @Override
    public void deliver(OutboxEntry entry, String content) throws DeliveryFailure {
        boolean sent = false;
        try (Transport transport = server.connect()) {
            MimeMessage message = compose(entry, Json.read(content, Letter.class));
            transport.sendMessage(message, message.getAllRecipients());
            sent = true;
        } catch (MessagingException | UnsupportedEncodingException failure) {
            // A server that took the mail and then fails at QUIT must not get it twice.
            if (!sent) {
                boolean noSuchAddress = failure instanceof SendFailedException refused
                        && refused.getInvalidAddresses() != null
                        && refused.getInvalidAddresses().length > 0;
                String reason = Causes.summary(failure);
                throw noSuchAddress ? DeliveryFailure.permanent(reason) : DeliveryFailure.temporary(reason);
            }
        }
    }

    private MimeMessage compose(OutboxEntry entry, Letter letter)
            throws MessagingException, UnsupportedEncodingException, DeliveryFailure {
        String sender = settings.get(Setting.MAIL_FROM);
        int bracket = sender.indexOf('<');
        InternetAddress from = address(bracket < 0 ? sender : sender.substring(bracket + 1, sender.length() - 1));
        if (bracket > 0) {
            from.setPersonal(sender.substring(0, bracket).strip().replaceAll("^\"|\"$", ""), UTF_8.name());
        }
        var message = new MimeMessage(server.session());
        message.setHeader("From", from.toString());
        message.setRecipient(Message.RecipientType.TO, address(entry.recipient()));
        message.setSubject(entry.subject(), UTF_8.name());
        message.setSentDate(Date.from(entry.createdAt()));
        message.setHeader("Auto-Submitted", "auto-generated");
        message.setContent(new MimeMultipart("alternative", part(letter.text(), "plain"), part(letter.html(), "html")));
        message.saveChanges();
        // After saveChanges, which makes up a new one each time.
        message.setHeader(
                "Message-ID",
                "<" + entry.messageId()
                        + from.getAddress().substring(from.getAddress().indexOf('@')) + ">");
        return message;
    }

    private InternetAddress address(String email) throws DeliveryFailure {
        int at = email.lastIndexOf('@');
        String mailbox = email.substring(0, at);
        // Without this property Jakarta Mail drops the high byte of each character, and writes to somebody else.
        if (!mailbox.matches("\\p{ASCII}*")
                && !Boolean.parseBoolean(server.session().getProperty("mail.mime.allowutf8"))) {
            throw DeliveryFailure.permanent(
                    "The address is not ASCII, and the mail session lacks mail.mime.allowutf8=true");
        }
        // The JDK's IDNA 2003 would turn straße.example into strasse.example, which somebody else may own.
        if (email.substring(at).matches(".*[ßẞς].*")) {
            throw DeliveryFailure.permanent("The domain of " + email + " must be written in its xn-- form");
        }
        try {
            var address = new InternetAddress();
            address.setAddress(mailbox + "@" + IDN.toASCII(email.substring(at + 1), IDN.USE_STD3_ASCII_RULES));
            return address;
        } catch (IllegalArgumentException malformed) {
            throw DeliveryFailure.permanent("The domain of " + email + " is not a valid host name");
        }
    }

    private static MimeBodyPart part(String text, String subtype) throws MessagingException {
        var part = new MimeBodyPart();
        part.setText(text, UTF_8.name(), subtype);
        return part;
    }
}
