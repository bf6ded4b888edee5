package io.muster.platform.upkeep;

import static io.muster.platform.upkeep.Readiness.State.ADVICE;
import static io.muster.platform.upkeep.Readiness.State.OK;
import static io.muster.platform.upkeep.Readiness.State.OPEN;

import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.TableRows;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.KeyRing;
import io.muster.platform.security.OwnCertificate;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.platform.text.Texts;
import io.muster.platform.text.WebAddresses;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges an installation by its settings and by what its database and its machine say. */
@ReadModel({"account", "installation", "outbox"})
public final class Inspection {
    private static final Messages TEXTS = new Messages(Inspection.class);
    private static final Duration OLDEST_BACKUP = Duration.ofDays(2);
    private static final Duration TIME_TO_RENEW = Duration.ofDays(14);
    private static final long GIGABYTE = 1L << 30;

    /** What the database knows. Mail and SMS count for as long as the outbox keeps them. */
    record Stored(
            @Nullable Instant backupAt,
            @Nullable String keyCheck,
            @Nullable String formerCheck,
            long mails,
            long messages,
            long unguardedAdministrators) {}

    /** The kinds of server, by who still mends them. */
    enum Server {
        PAYARA_6,
        PAYARA_7,
        WILDFLY
    }

    private final Settings settings;
    private final Language language;
    private final Instant now;
    private final List<Readiness.Finding> findings = new ArrayList<>();

    public Inspection(Settings settings, Language language, Instant now) {
        this.settings = settings;
        this.language = language;
        this.now = now;
    }

    /** Opens a connection. */
    public interface Source {
        Connection connect() throws SQLException;
    }

    public Readiness of(Source database, KeyRing keys) {
        Stored stored = null;
        try (Connection connection = database.connect()) {
            stored = new TableRows(connection).list(Stored.class, """
                    SELECT backup_at, key_check, former_check,
                      (SELECT COUNT(*) FROM (SELECT id FROM outbox WHERE kind = 'mail' AND state = 'SENT' LIMIT 1) m) AS mails,
                      (SELECT COUNT(*) FROM (SELECT id FROM outbox WHERE kind = 'sms' AND state = 'SENT' LIMIT 1) s) AS messages,
                      (SELECT COUNT(*) FROM account WHERE administrator = TRUE AND disabled = FALSE AND has_second_factor = FALSE) AS unguarded_administrators
                    FROM installation""").get(0);
        } catch (SQLException unread) {
            add("database", OPEN, "unread", Causes.summary(unread));
        }
        return of(
                stored,
                keys,
                serverInUse(),
                settings.get(Setting.DATA_DIR).toFile().getUsableSpace());
    }

    Readiness of(@Nullable Stored stored, KeyRing keys, Server server, long freeBytes) {
        address();
        add(
                "server",
                server == Server.PAYARA_6 ? OPEN : server == Server.WILDFLY ? ADVICE : OK,
                Texts.slug(server),
                Runtime.version().feature());
        add("disk", freeBytes < GIGABYTE ? OPEN : OK, freeBytes < GIGABYTE ? "low" : "ok", freeBytes / GIGABYTE);
        if (settings.get(Setting.DEMO)) {
            add("demo", OPEN, "on", "");
        }
        if (stored != null) {
            channels(stored);
            backup(stored.backupAt());
            key(stored, keys);
            long unguarded = stored.unguardedAdministrators();
            add("administrators", unguarded > 0 ? ADVICE : OK, unguarded > 0 ? "unguarded" : "ok", unguarded);
        }
        return new Readiness(
                findings.stream().noneMatch(finding -> finding.state() == OPEN),
                Release.VERSION,
                List.copyOf(findings));
    }

    private void address() {
        URI url = settings.publicUrl();
        boolean local = WebAddresses.isLoopback(url);
        add("public-url", local ? OPEN : OK, local ? "local" : "ok", url);
        if (!url.getScheme().equals("https")) {
            add("tls", OPEN, "none", "");
        } else if (settings.servesTls()) {
            Instant end = OwnCertificate.served(settings).expiresAt();
            boolean ending = end.isBefore(now.plus(TIME_TO_RENEW));
            add("tls", ending ? OPEN : OK, ending ? "ending" : "own", LocalDate.ofInstant(end, ZoneOffset.UTC));
        } else {
            boolean named = !settings.get(Setting.TRUSTED_PROXIES).isEmpty();
            add("tls", named ? OK : OPEN, named ? "proxy" : "unnamed-proxy", "");
        }
    }

    private void channels(Stored stored) {
        if (settings.find(Setting.SMTP_HOST).isEmpty()) {
            add("mail", ADVICE, "none", "");
        } else if (settings.get(Setting.MAIL_FROM).matches(".*@localhost>?")) {
            add("mail", OPEN, "sender", "");
        } else {
            add("mail", stored.mails() > 0 ? OK : OPEN, stored.mails() > 0 ? "ok" : "untried", "");
        }
        if (settings.find(Setting.SMS).isEmpty()) {
            add("sms", OK, "none", "");
        } else {
            add("sms", stored.messages() > 0 ? OK : OPEN, stored.messages() > 0 ? "ok" : "untried", "");
        }
    }

    private void backup(@Nullable Instant last) {
        if (last == null) {
            add(
                    "backup",
                    OPEN,
                    settings.find(Setting.DB_URL).isEmpty() && settings.get(Setting.NIGHTLY_BACKUPS) > 0
                            ? "tonight"
                            : "none",
                    "");
        } else {
            boolean old = last.isBefore(now.minus(OLDEST_BACKUP));
            add("backup", old ? OPEN : OK, old ? "old" : "ok", last.truncatedTo(ChronoUnit.SECONDS));
        }
    }

    private void key(Stored stored, KeyRing keys) {
        String name = keys.own().name();
        if (stored.keyCheck() != null && keys.find(stored.keyCheck()).isEmpty()) {
            add("key", OPEN, "wrong", KeyRing.nameOf(stored.keyCheck()));
        } else if (stored.formerCheck() != null) {
            add("key", ADVICE, "sealing", name);
        } else if (!keys.own().check().equals(stored.keyCheck())) {
            add("key", ADVICE, "waiting", name);
        } else {
            add("key", keys.all().size() > 1 ? ADVICE : OK, keys.all().size() > 1 ? "changed" : "ok", name);
        }
    }

    /** In the script's own process it is the server that the script would start. */
    private static Server serverInUse() {
        if (System.getProperty("jboss.home.dir") != null || "wildfly".equals(System.getenv("MUSTER_SERVER"))) {
            return Server.WILDFLY;
        }
        return Runtime.version().feature() < 21
                        || System.getProperty("glassfish.version", "").contains(" 6.")
                ? Server.PAYARA_6
                : Server.PAYARA_7;
    }

    private void add(String name, Readiness.State state, String text, Object value) {
        findings.add(new Readiness.Finding(name, state, TEXTS.text(language, name + "." + text, Map.of("a", value))));
    }
}
