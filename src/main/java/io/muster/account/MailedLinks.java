package io.muster.account;

import io.muster.mail.Recipient;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The tokens in mailed links: random, stored as hashes, good for one use and a short time. */
@ApplicationScoped
class MailedLinks {
    record Link(Recipient to, @Nullable Long organizationId) {}

    @Inject
    Sql sql;

    /** Returns the link's path, with its token. */
    String create(Purpose purpose, Link link, Duration lifetime) {
        String token = Secrets.token();
        Recipient to = link.to();
        sql.update(
                "INSERT INTO mailed_link (token_hash, purpose, email, email_key, name, language, organization_id, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, "
                        + Sql.NOW_PLUS + ")",
                Secrets.hash(token),
                purpose,
                to.email(),
                Texts.emailKey(to.email()),
                to.name(),
                to.language(),
                link.organizationId(),
                Sql.micros(lifetime));
        return purpose.pathWith(token);
    }

    /** Changes nothing: mail scanners open links too. */
    Link find(Purpose purpose, String token) {
        return sql.first(
                        "SELECT email, name, language, organization_id FROM mailed_link WHERE token_hash = ? AND purpose = ? AND expires_at > CURRENT_TIMESTAMP(6)",
                        row -> new Link(
                                new Recipient(row.text(0), row.text(1), Language.valueOf(row.text(2))),
                                row.numberOrNull(3)),
                        Secrets.hash(token),
                        purpose)
                .orElseThrow(Refusal::deadLink);
    }

    /** Of all who submit one link at once, one gets past here. */
    void use(String token) {
        if (sql.update("DELETE FROM mailed_link WHERE token_hash = ?", Secrets.hash(token)) == 0) {
            throw Refusal.deadLink();
        }
    }

    void revokeAll(Purpose purpose, String email) {
        sql.update("DELETE FROM mailed_link WHERE email_key = ? AND purpose = ?", Texts.emailKey(email), purpose);
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("mailed_link", "expires_at", Duration.ZERO);
    }
}
