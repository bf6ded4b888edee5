package io.muster.notification.notice;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.delivery.mail.Letterhead;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.mail.Unsubscribing;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.push.Push;
import io.muster.delivery.push.Pushes;
import io.muster.delivery.sms.Sms;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Accounts;
import io.muster.people.account.Contacts;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.Organizations;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one way to tell somebody something. In the transaction of the change it stores the notice for the site, and queues it for the channels that the
 * person has proven and chosen. So each exists once in the whole cluster.
 */
@ApplicationScoped
class Notifier {
    static final int AT_ONCE = 500;

    /**
     * A notice to one account.
     *
     * @param about names what it rests on, for its {@link MessagePrecondition}
     * @param links a mail's own, which may hold tokens and so are not stored
     * @param inMailOnly values that the site has on the page that the notice leads to
     */
    record Draft(long accountId, NoticeFacts facts, String about, List<String> links, Map<String, String> inMailOnly) {
        /** One that leads to a page of its own. */
        static Draft leadingTo(String page, long accountId, Map<String, String> words) {
            var all = new HashMap<>(words);
            all.put(NoticeText.PAGE, page);
            return new Draft(accountId, NoticeFacts.of(all), "", List.of(page), Map.of());
        }

        static Draft of(long accountId, NoticeKind kind, Map<String, String> words) {
            return new Draft(accountId, NoticeFacts.of(words), "", List.of(kind.page()), Map.of());
        }
    }

    @Inject
    Pushes pushes;

    @Inject
    Unsubscribing unsubscribing;

    @Inject
    Organizations organizations;

    @Inject
    Accounts accounts;

    @Inject
    Contacts contacts;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /**
     * The organization that writes.
     *
     * @param toListed whether it also reaches the contacts that it has entered itself, and that are not proven
     */
    record Sender(Masthead organization, Mails.@Nullable ReplyTo replyTo, boolean toListed) {
        /** What somebody earns goes only to a contact that is proven to be theirs. */
        static Sender aboutPay(Organizations.OrganizationDetails organization) {
            return new Sender(Masthead.of(organization), null, false);
        }
    }

    Sender senderOf(Organizations.OrganizationDetails organization) {
        return new Sender(
                Masthead.of(organization),
                organization.replyTo() != null
                        ? new Mails.ReplyTo(0, organization.replyTo())
                        : organizations
                                .firstCoordinator(organization.id())
                                .map(id -> new Mails.ReplyTo(
                                        id, accounts.profile(id).email()))
                                .orElse(null),
                true);
    }

    /** Those of the accounts that would get more than the notice on the site. A push can be lost unnoticed, so nobody loses a place for not answering one. */
    Set<Long> reached(NoticeKind kind, List<Long> accountIds, long organizationId) {
        return Lists.partition(accountIds, AT_ONCE).stream()
                .flatMap(some -> Stream.concat(
                        kind == NoticeKind.STILL_COMING ? Stream.empty() : pushes.of(some).keySet().stream(),
                        Maps.filterValues(
                                contacts.reachOf(some, organizationId),
                                to -> (mails.areSent() && open(to.email(), kind) != null)
                                        || (messages.carries(kind.slug()) && open(to.phone(), kind) != null))
                                .keySet()
                                .stream()))
                .collect(Collectors.toSet());
    }

    /** A notice about an account has no {@code sender}. */
    void send(NoticeKind kind, List<Draft> drafts, @Nullable Sender sender) {
        for (List<Draft> batch : Lists.partition(drafts, AT_ONCE)) {
            Map<Long, Contacts.Reach> reach = contacts.reachOf(
                    batch.stream().map(Draft::accountId).toList(),
                    sender == null || !sender.toListed()
                            ? null
                            : sender.organization().id());
            ListMultimap<Long, Pushes.Device> devices =
                    kind.staysOnTheSite() ? ImmutableListMultimap.of() : pushes.of(reach.keySet());
            Letterhead letterhead =
                    sender == null ? null : sender.organization().letterhead();
            var pushed = new ArrayList<Push>();
            var rows = new ArrayList<List<Object>>();
            var letters = new ArrayList<Mails.Mail>();
            var texts = new ArrayList<Sms>();
            for (Draft draft : batch) {
                Contacts.Reach to = reach.get(draft.accountId());
                if (to == null) {
                    continue;
                }
                NoticeFacts facts =
                        sender == null ? draft.facts() : draft.facts().from(sender.organization());
                rows.add(List.of(draft.accountId(), kind.slug(), Json.write(facts), false, clock.instant()));
                Supplier<NoticeText> wording = Suppliers.memoize(() -> new NoticeText(kind, facts, to.language()));
                devices.get(draft.accountId())
                        .forEach(device -> pushed.add(new Push(
                                device,
                                new MessagePrecondition(kind.slug(), draft.about()),
                                wording.get().subject(),
                                wording.get().body(),
                                afterLogin(wording.get().pageToRead()),
                                kind.urgencyOnAPhone(),
                                kind.expiryOf(facts, clock.instant()))));
                Contacts.Channel email = open(to.email(), kind);
                if (email != null) {
                    var values = new HashMap<>(wording.get().values());
                    values.putAll(draft.inMailOnly());
                    letters.add(new Mails.Mail(
                            new Recipient(email.to(), to.name(), to.language()),
                            NoticeText.TEXTS,
                            kind.slug(),
                            draft.links().stream().map(Notifier::afterLogin).toList(),
                            values,
                            draft.about(),
                            sender == null ? null : sender.replyTo(),
                            kind.urgency(),
                            email.listed(),
                            letterhead));
                }
                Contacts.Channel phone = open(to.phone(), kind);
                if (phone != null && kind.goesBySms() && messages.carries(kind.slug())) {
                    texts.add(new Sms(
                            phone.to(),
                            new MessagePrecondition(kind.slug(), draft.about()),
                            wording.get()
                                            .sms(settings.publicUrl()
                                                    + (kind.isAnsweredByLink()
                                                            ? draft.links().get(0)
                                                            : afterLogin(wording.get()
                                                                    .pageToRead())))
                                    + (phone.listed()
                                            ? " "
                                                    + NoticeText.TEXTS.text(
                                                            to.language(),
                                                            "stop",
                                                            Map.of("url", unsubscribing.urlFor(phone.to())))
                                            : ""),
                            wording.get().smsParameters(),
                            kind.urgencyOnAPhone(),
                            kind == NoticeKind.OFFER ? draft.facts().deadline() : null));
                }
            }
            sql.insert("notice (account_id, kind, particulars, seen, created_at)", rows);
            mails.queueAll(letters);
            messages.queueAll(texts);
            pushes.queueAll(pushed);
        }
    }

    /** Those of the accounts that have had such a notice in the last 24 hours, with this in its facts. */
    Set<Long> toldToday(NoticeKind kind, String json, List<Long> accountIds) {
        return Set.copyOf(sql.numbers(
                "SELECT account_id FROM notice WHERE account_id IN (?) AND kind = ? AND LOCATE(?, particulars) > 0 AND created_at > ?",
                accountIds,
                kind.slug(),
                json,
                clock.instant().minus(Duration.ofDays(1))));
    }

    private static Contacts.@Nullable Channel open(Contacts.@Nullable Channel channel, NoticeKind kind) {
        return channel != null && !kind.staysOnTheSite() && (channel.wanted() || kind.isWarning()) ? channel : null;
    }

    /** These pages also open without a login, and then show nothing of what the notice is about. */
    private static String afterLogin(String page) {
        return page.matches("/(jobs/|o/|ballot|\\?).*") ? page + (page.contains("?") ? "&" : "?") + "login=1" : page;
    }
}
