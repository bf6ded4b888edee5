package io.muster.delivery.mail;

import io.muster.delivery.partner.Credentials;
import io.muster.platform.Causes;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.Problem;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Authenticator;
import jakarta.mail.MessagingException;
import jakarta.mail.PasswordAuthentication;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The SMTP server, through the container's session, which has the host, TLS and the time-outs. */
@ApplicationScoped
public class MailServer {
    private static final String UTF8 = "mail.mime.allowutf8";
    private static final Duration KEPT_OPEN = Duration.ofSeconds(5);

    private record Idle(Transport transport, Deadline until) {}

    private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();
    private final Map<Boolean, Session> copies = new ConcurrentHashMap<>();

    @Resource(lookup = "mail/muster")
    Session session;

    @Inject
    Settings settings;

    @Inject
    Mails mails;

    @Inject
    Credentials credentials;

    private volatile boolean up = true;

    public boolean configured() {
        return mails.areSent();
    }

    /** Whether this node's last attempt to connect and log in worked. */
    public boolean up() {
        return up;
    }

    /**
     * The container's session, or a copy of it that asks for XOAUTH2 or differs in {@code utf8}. With {@code utf8} every mail asks for SMTPUTF8,
     * and then cannot be passed on to a server without it. Without, Jakarta Mail cuts each character of an address down to
     * a byte, and writes to somebody else.
     */
    Session session(boolean utf8) {
        return utf8 == allowsUtf8(session)
                        && settings.find(Setting.SMTP_CREDENTIAL).isEmpty()
                ? session
                : copies.computeIfAbsent(utf8, this::copyOfSession);
    }

    /** Over a connection that an earlier mail has left, if there is one. */
    void send(MimeMessage message) throws MessagingException {
        boolean ordinary = !allowsUtf8(message.getSession());
        Idle left = ordinary ? idle.pollLast() : null;
        if (left != null) {
            try {
                send(message, left.transport(), true);
                return;
            } catch (MessagingException failure) {
                // The server may have closed it, or take only so many mails on one connection. One that is silent may
                // have the mail.
                if (SmtpReplies.noSuchMailbox(failure)
                        || Causes.find(failure, SocketTimeoutException.class).isPresent()) {
                    throw failure;
                }
            }
        }
        send(message, connect(message.getSession()), ordinary);
    }

    private void send(MimeMessage message, Transport transport, boolean keep) throws MessagingException {
        boolean kept = false;
        try {
            transport.sendMessage(message, message.getAllRecipients());
            kept = keep && idle.add(new Idle(transport, Deadline.in(KEPT_OPEN)));
        } finally {
            if (!kept) {
                close(transport);
            }
        }
    }

    private Transport connect(Session through) throws MessagingException {
        Transport transport = through.getTransport("smtp");
        Optional<String> user = settings.find(Setting.SMTP_USER);
        try {
            if (user.isEmpty()) {
                transport.connect();
            } else if (settings.find(Setting.SMTP_CREDENTIAL).isPresent()) {
                connectByToken(transport, user.get(), settings.get(Setting.SMTP_CREDENTIAL));
            } else {
                transport.connect(user.get(), settings.get(Setting.SMTP_PASSWORD));
            }
            up = true;
            return transport;
        } catch (MessagingException failure) {
            up = false;
            throw failure;
        }
    }

    private void connectByToken(Transport transport, String user, String credential) throws MessagingException {
        try {
            String token = credentials.token(credential).accessToken();
            try {
                transport.connect(user, token);
            } catch (AuthenticationFailedException refused) {
                transport.connect(
                        user, credentials.tokenInsteadOf(credential, token).accessToken());
            }
        } catch (Refusal noToken) {
            throw new MessagingException(Problem.detailOf(noToken));
        }
    }

    private Session copyOfSession(boolean utf8) {
        var properties = new Properties();
        properties.putAll(session.getProperties());
        properties.setProperty(UTF8, String.valueOf(utf8));
        if (settings.find(Setting.SMTP_CREDENTIAL).isPresent()) {
            properties.setProperty("mail.smtp.auth.mechanisms", "XOAUTH2");
        }
        return Session.getInstance(properties, new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                return session.requestPasswordAuthentication(
                        getRequestingSite(),
                        getRequestingPort(),
                        getRequestingProtocol(),
                        getRequestingPrompt(),
                        getDefaultUserName());
            }
        });
    }

    /** Tries at start-up, and then only while it is down: providers dislike connections that send nothing. */
    void watch(@Observes Starting starting, Sweeps sweeps) {
        if (configured()) {
            var first = new AtomicBoolean(true);
            sweeps.every(Duration.ofSeconds(10), "the mail server", () -> {
                for (Idle left : List.copyOf(idle)) {
                    if (left.until().passed() && idle.remove(left)) {
                        close(left.transport());
                    }
                }
                if (first.getAndSet(false) || !up) {
                    probe();
                }
            });
        }
    }

    private void probe() {
        try {
            close(connect(session(false)));
        } catch (MessagingException down) {
            // Noted by connect. The reason shows on the first mail that fails.
        }
    }

    private static void close(Transport transport) {
        try {
            transport.close();
        } catch (MessagingException atQuit) {
            // The mail's outcome is known by now.
        }
    }

    private static boolean allowsUtf8(Session through) {
        return Boolean.parseBoolean(through.getProperty(UTF8));
    }
}
