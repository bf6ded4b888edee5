package io.muster.people.proof;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Appointment;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tokens in mailed links: random, stored as hashes, good for one use and a short time. */
@ApplicationScoped
public class MailedLinks {
    /**
     * What a link is for.
     *
     * @param next the page that somebody was going to when they asked for it
     * @param handedOver it was shown to a coordinator instead of mailed, so holding it proves nothing about the address
     * @param appointment the role that an invitation gives
     */
    public record Link(
            Recipient to,
            @Nullable Long organizationId,
            @Nullable String next,
            boolean handedOver,
            @Nullable Appointment appointment) {}

    private static final String ABOUT = "link:";

    @Inject
    OrganizationNames organizations;

    @Inject
    Sql sql;

    @Inject
    Mails mails;

    @Inject
    Settings settings;

    @Inject
    Transactions transactions;

    /** Queues the mail with a new link, in the current transaction. */
    public void mail(Purpose purpose, Link link, Recipient greeted, String template, Map<String, ?> values) {
        String token = create(purpose, link);
        var all = new HashMap<String, Object>(values);
        all.put("lifetime", lifetimeOf(purpose));
        mails.queue(
                greeted,
                template,
                purpose.pathWith(token),
                all,
                ABOUT + Secrets.hash(token),
                link.organizationId() == null
                        ? null
                        : organizations.masthead(link.organizationId()).letterhead());
    }

    /** Returns the link's token. */
    public String create(Purpose purpose, Link link) {
        String token = Secrets.token();
        Recipient to = link.to();
        sql.update(
                "INSERT INTO mailed_link (token_hash, purpose, email, email_key, name, language, organization_id, next_page, handed_over, appointment, expires_at)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, " + Sql.NOW_PLUS + ")",
                Secrets.hash(token),
                purpose,
                to.email(),
                Texts.emailKey(to.email()),
                to.name(),
                to.language(),
                link.organizationId(),
                link.next(),
                link.handedOver(),
                link.appointment() == null ? null : Json.write(link.appointment()),
                Sql.micros(lifetimeOf(purpose)));
        return token;
    }

    /** A mail says how long its link works, so that time starts when the mail leaves. */
    void renew(@Observes MessagePrecondition precondition) {
        if (precondition.about().startsWith(ABOUT)) {
            String hash = precondition.about().substring(ABOUT.length());
            Purpose purpose = sql.first(Purpose.class, "SELECT purpose FROM mailed_link WHERE token_hash = ?", hash)
                    .orElseThrow(precondition::outdated);
            transactions.run(() -> sql.update(
                    "UPDATE mailed_link SET expires_at = " + Sql.NOW_PLUS + " WHERE token_hash = ?",
                    Sql.micros(lifetimeOf(purpose)),
                    hash));
        }
    }

    /** Changes nothing: mail scanners open links too. */
    public Link find(Purpose purpose, String token) {
        record Stored(
                String email,
                String name,
                Language language,
                @Nullable Long organizationId,
                @Nullable String nextPage,
                boolean handedOver,
                @Nullable String appointment) {}
        return sql.first(
                        Stored.class,
                        "SELECT email, name, language, organization_id, next_page, handed_over, appointment FROM mailed_link WHERE token_hash = ? AND purpose = ? AND expires_at > CURRENT_TIMESTAMP(6)",
                        Secrets.hash(token),
                        purpose)
                .map(link -> new Link(
                        new Recipient(link.email(), link.name(), link.language()),
                        link.organizationId(),
                        link.nextPage(),
                        link.handedOver(),
                        link.appointment() == null ? null : Json.read(link.appointment(), Appointment.class)))
                .orElseThrow(Refusal::deadLink);
    }

    /** Of all who submit one link at once, one gets past here. */
    public void use(String token) {
        if (sql.update("DELETE FROM mailed_link WHERE token_hash = ?", Secrets.hash(token)) == 0) {
            throw Refusal.deadLink();
        }
    }

    public void revokeAll(Purpose purpose, String email) {
        sql.update("DELETE FROM mailed_link WHERE email_key IN (?) AND purpose = ?", Texts.emailKeys(email), purpose);
    }

    public void revokeAll(String email) {
        sql.update("DELETE FROM mailed_link WHERE email_key IN (?)", Texts.emailKeys(email));
    }

    public void revokeInvitations(long organizationId, String email) {
        sql.update(
                "DELETE FROM mailed_link WHERE email_key IN (?) AND organization_id = ?",
                Texts.emailKeys(email),
                organizationId);
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        // Not at once, for the mail may still be waiting to go.
        housekeeping.prune("mailed_link", "expires_at", Duration.ofDays(7));
    }

    private Duration lifetimeOf(Purpose purpose) {
        return settings.get(purpose == Purpose.INVITATION ? Setting.INVITATION_LIFETIME : Setting.LINK_LIFETIME);
    }
}
