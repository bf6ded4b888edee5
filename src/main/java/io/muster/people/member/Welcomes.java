package io.muster.people.member;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.mail.Unsubscribing;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import io.muster.delivery.sms.Sms;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Contacts;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets in the members whom a list has made and who have never been in: each gets a login link by mail, by SMS, or on a slip of paper. */
@ApplicationScoped
@ReadModel("account")
public class Welcomes {

    private static final String KIND = "welcome";
    private static final Messages TEXTS = new Messages(Welcomes.class);

    /** How many were welcomed in each way. */
    public record Welcomed(int mailed, int texted, int slips) {

        public Welcomed plus(Welcomed more) {
            return new Welcomed(mailed + more.mailed, texted + more.texted, slips + more.slips);
        }
    }

    /** To hand to one member. Whoever opens it first has their account. */
    public record Slip(long accountId, String name, Language language, String url, Instant expiresAt) {}

    @Inject
    LoginLinks loginLinks;

    @Inject
    Contacts contacts;

    @Inject
    Organizations organizations;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Unsubscribing unsubscribing;

    @Inject
    Encryption encryption;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> events;

    /** With the accounts locked. It leaves out whoever has a link that still works, so it is safe to repeat. Checks no rights. */
    public Welcomed welcome(long organizationId, List<Long> accountIds, long actorId) {
        List<Long> waiting = sql.numbers("""
                SELECT a.id FROM member m JOIN account a ON a.id = m.account_id
                WHERE m.organization_id = ? AND m.account_id IN (?) AND m.status = 'ACTIVE' AND a.vacant = TRUE AND a.disabled = FALSE
                  AND NOT EXISTS (SELECT l.account_id FROM login_link l WHERE l.account_id = a.id AND l.expires_at > ?
                                  AND (l.sent_to IS NULL OR l.sent_to = a.email OR l.sent_to = a.phone))""", organizationId, accountIds, clock.instant());
        Set<Long> onlyTheirs = Set.copyOf(loginLinks.onlyTheirsAmong(organizationId, waiting));
        Duration lifetime = settings.get(Setting.INVITATION_LIFETIME);
        Organizations.OrganizationDetails organization = organizations.get(organizationId);
        var letters = new ArrayList<Mails.Mail>();
        var texts = new ArrayList<Sms>();
        var links = new LinkedHashMap<Long, List<@Nullable Object>>();
        contacts.reachOf(waiting, organizationId).forEach((id, reach) -> {
            String token = Secrets.token();
            String path = LoginLinks.PAGE + "?token=" + token;
            String sentTo = null;
            if (reach.email() != null && mails.areSent()) {
                sentTo = reach.email().to();
                letters.add(new Mails.Mail(
                        new Recipient(sentTo, reach.name(), reach.language()),
                        TEXTS,
                        KIND,
                        List.of(path),
                        Map.of("organization", organization.name(), "lifetime", lifetime),
                        "",
                        organization.replyTo() == null ? null : new Mails.ReplyTo(0, organization.replyTo()),
                        Urgency.BULK,
                        true,
                        Masthead.of(organization).letterhead()));
            } else if (reach.phone() != null && messages.carries(KIND)) {
                sentTo = reach.phone().to();
                texts.add(new Sms(
                        sentTo,
                        new MessagePrecondition(KIND, ""),
                        TEXTS.text(
                                reach.language(),
                                "welcome.sms",
                                Map.of(
                                        "organization",
                                        organization.name(),
                                        "url",
                                        settings.publicUrl() + path,
                                        "stop",
                                        unsubscribing.urlFor(sentTo))),
                        Map.of("organization", organization.name()),
                        Urgency.BULK,
                        null));
            } else if (!onlyTheirs.contains(id)) {
                return;
            }
            links.put(
                    id,
                    Arrays.asList(
                            id,
                            Secrets.hash(token),
                            organizationId,
                            clock.instant().plus(lifetime),
                            sentTo,
                            sentTo == null ? encryption.encrypt(contextOf(id), token) : null));
        });
        sql.update("DELETE FROM login_link WHERE account_id IN (?)", links.keySet());
        sql.insert(
                "login_link (account_id, token_hash, organization_id, expires_at, sent_to, sealed_token)",
                List.copyOf(links.values()));
        mails.queueAll(letters);
        messages.queueAll(texts);
        events.fire(new MembersChanged(
                organizationId, List.copyOf(links.keySet()), MembersChanged.Action.WELCOMED, "", actorId));
        return new Welcomed(letters.size(), texts.size(), links.size() - letters.size() - texts.size());
    }

    /** Those that still work, in order of account. */
    public Page<Slip> slips(Caller caller, long organizationId, Paging paging) {
        Page<Slip> page = working(caller, organizationId, paging);
        loginLinks.requireTrustedWithPayOf(
                caller,
                organizationId,
                page.items().stream().map(Slip::accountId).toList());
        return page;
    }

    public boolean hasSlips(Caller caller, long organizationId) {
        return !working(caller, organizationId, new Paging(20, null)).items().isEmpty();
    }

    private Page<Slip> working(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        record Sealed(long accountId, String name, Language language, String sealedToken, Instant expiresAt) {}
        Page<Sealed> page = paging.byId(
                sql.list(
                        Sealed.class,
                        "SELECT l.account_id, a.name, a.language, l.sealed_token, l.expires_at FROM login_link l JOIN account a ON a.id = l.account_id"
                                + " WHERE l.organization_id = ? AND l.account_id > ? AND l.sealed_token IS NOT NULL AND l.expires_at > ? ORDER BY l.account_id LIMIT ?",
                        organizationId,
                        paging.afterId(),
                        clock.instant(),
                        paging.fetchSize()),
                Sealed::accountId);
        Set<Long> working = Set.copyOf(loginLinks.onlyTheirsAmong(
                organizationId, page.items().stream().map(Sealed::accountId).toList()));
        return new Page<>(
                page.items().stream()
                        .filter(slip -> working.contains(slip.accountId()))
                        .flatMap(slip -> encryption
                                .decrypt(contextOf(slip.accountId()), slip.sealedToken())
                                .map(token -> new Slip(
                                        slip.accountId(),
                                        slip.name(),
                                        slip.language(),
                                        settings.publicUrl() + LoginLinks.PAGE + "?token=" + token,
                                        slip.expiresAt()))
                                .stream())
                        .toList(),
                page.next());
    }

    private static String contextOf(long accountId) {
        return "slip " + accountId;
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("login_link", "sealed_token", "slip {account_id}", "account_id");
    }
}
