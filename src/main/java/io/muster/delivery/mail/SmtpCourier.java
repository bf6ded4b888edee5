package io.muster.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import io.muster.delivery.outbox.Courier;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.Urgency;
import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.mail.Address;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.time.Clock;
import java.util.Date;

/** Composes a mail, and sends it. */
@ApplicationScoped
class SmtpCourier implements Courier {
    @Inject
    Event<MessagePrecondition> late;

    @Inject
    Clock clock;

    @Inject
    MailServer server;

    @Inject
    Unsubscribing unsubscribing;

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
    public int threads() {
        return settings.get(Setting.SMTP_CONNECTIONS);
    }

    /** A server that refuses the login is not tried from many connections at once. */
    @Override
    public int atOnce(String queue) {
        return server.up() ? threads() : 1;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // they are declared in this order
    public int rankOf(String queue) {
        return Urgency.ofQueue(queue).ordinal();
    }

    @Override
    public void deliver(OutboxEntry entry, String content) throws DeliveryFailure {
        MailContent letter = Json.read(content, MailContent.class);
        if (letter.topic() != null
                && (letter.bulk()
                        || letter.urgency() == Urgency.URGENT
                        || MessagePrecondition.isLate(entry, clock.instant()))) {
            letter.topic().checkWith(late);
        }
        try {
            server.send(compose(entry, letter));
        } catch (MessagingException failure) {
            String reason = Causes.summary(failure);
            throw SmtpReplies.noSuchMailbox(failure)
                    ? DeliveryFailure.permanent(reason)
                    : DeliveryFailure.temporary(reason);
        } catch (UnsupportedEncodingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private MimeMessage compose(OutboxEntry entry, MailContent letter)
            throws MessagingException, UnsupportedEncodingException, DeliveryFailure {
        String sender = settings.get(Setting.MAIL_FROM);
        int bracket = sender.indexOf('<');
        InternetAddress from = address(bracket < 0 ? sender : sender.substring(bracket + 1, sender.length() - 1));
        if (bracket > 0) {
            from.setPersonal(sender.substring(0, bracket).strip().replaceAll("^\"|\"$", ""), UTF_8.name());
        }
        InternetAddress to = address(entry.recipient());
        var message =
                new MimeMessage(server.session(!CharMatcher.ascii().matchesAllOf(from.getAddress() + to.getAddress())));
        message.setHeader("From", from.toString());
        message.setRecipient(Message.RecipientType.TO, to);
        if (letter.replyTo() != null) {
            // An address that the server may not take must not hold up the mail.
            String replyTo = Texts.wireAddress(letter.replyTo().email());
            if (CharMatcher.ascii().matchesAllOf(replyTo) && !Recipient.isGone(replyTo)) {
                message.setReplyTo(new Address[] {address(replyTo)});
            }
        }
        message.setSubject(entry.subject(), UTF_8.name());
        message.setSentDate(Date.from(entry.createdAt()));
        message.setHeader("Auto-Submitted", "auto-generated");
        if (letter.bulk()) {
            unsubscribing.offerIn(message, entry.recipient());
        }
        message.setContent(new MimeMultipart("alternative", part(letter.text(), "plain"), part(letter.html(), "html")));
        message.saveChanges();
        // After saveChanges, which makes up a new one each time.
        message.setHeader(
                "Message-ID",
                "<" + entry.messageId()
                        + from.getAddress().substring(from.getAddress().indexOf('@')) + ">");
        return message;
    }

    private static InternetAddress address(String email) throws DeliveryFailure {
        String wire = Texts.wireAddress(email);
        if (!wire.substring(wire.lastIndexOf('@')).matches("@[\\p{Alnum}.-]+")) {
            throw DeliveryFailure.permanent("The domain of " + email + " is not a valid host name");
        }
        var address = new InternetAddress();
        address.setAddress(wire);
        return address;
    }

    private static MimeBodyPart part(String text, String subtype) throws MessagingException {
        var part = new MimeBodyPart();
        part.setText(text, UTF_8.name(), subtype);
        return part;
    }
}
