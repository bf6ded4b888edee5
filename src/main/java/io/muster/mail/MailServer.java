package io.muster.mail;

import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** The SMTP server, through the container's session, which has the host, TLS and the time-outs. */
@ApplicationScoped
public class MailServer {
    @Resource(lookup = "mail/muster")
    Session session;

    @Inject
    Settings settings;

    @Inject
    Mails mails;

    private volatile boolean up = true;

    public boolean configured() {
        return mails.areSent();
    }

    /** Whether this node's last attempt to connect and log in worked. */
    public boolean up() {
        return up;
    }

    Session session() {
        return session;
    }

    Transport connect() throws MessagingException {
        Transport transport = session.getTransport("smtp");
        Optional<String> user = settings.find(Setting.SMTP_USER);
        try {
            if (user.isPresent()) {
                transport.connect(user.get(), settings.get(Setting.SMTP_PASSWORD));
            } else {
                transport.connect();
            }
            up = true;
            return transport;
        } catch (MessagingException failure) {
            up = false;
            throw failure;
        }
    }

    /** Tries at start-up, and then only while it is down: providers dislike connections that send nothing. */
    void watch(@Observes Starting starting, Sweeps sweeps) {
        if (configured()) {
            var first = new AtomicBoolean(true);
            sweeps.every(Duration.ofSeconds(10), "the mail server", () -> {
                if (first.getAndSet(false) || !up) {
                    probe();
                }
            });
        }
    }

    private void probe() {
        try {
            connect().close();
        } catch (MessagingException down) {
            // Noted by connect. The reason shows on the first mail that fails.
        }
    }
}
