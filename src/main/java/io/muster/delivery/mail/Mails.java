package io.muster.delivery.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.Urgency;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes mails, and shows them to administrators. */
@ApplicationScoped
public class Mails {
    static final String KIND = "mail";

    private static final Messages TEXTS = new Messages(Mails.class);

    /**
     * A mail to write.
     *
     * @param template the first part of the mail's keys in the {@code texts}
     * @param paths where its links lead, below the public URL and never a request's Host header
     * @param values a {@link Duration} is written out in the recipient's language
     * @param about names what the mail rests on, for its {@link MessagePrecondition}
     * @param listed somebody else has entered the address, so the mail says how to stop such mails
     */
    public record Mail(
            Recipient to,
            Messages texts,
            String template,
            List<String> paths,
            Map<String, ?> values,
            String about,
            @Nullable ReplyTo replyTo,
            Urgency urgency,
            boolean listed,
            @Nullable Letterhead letterhead) {}

    /** {@code id} is that of the account whose address it is, or 0. */
    public record ReplyTo(long id, String email) {}

    /** A mail in the outbox, with its text until it is sent. */
    public record MailDetails(
            @JsonUnwrapped OutboxEntry entry, @Nullable String text) {}

    @Inject
    Unsubscribing unsubscribing;

    @Inject
    Outbox outbox;

    @Inject
    Settings settings;

    @Inject
    Event<MessagePrecondition> late;

    /** Call in the transaction of the change. */
    public void queueAll(List<Mail> mails) {
        outbox.addAll(
                KIND,
                mails.stream()
                        .filter(mail -> !mail.to().isGone())
                        .map(this::write)
                        .toList());
    }

    /** One mail with one link, about the recipient's own account. */
    public void queue(
            Recipient to,
            String template,
            String path,
            Map<String, ?> values,
            String about,
            @Nullable Letterhead letterhead) {
        queueAll(List.of(
                new Mail(to, TEXTS, template, List.of(path), values, about, null, Urgency.AWAITED, false, letterhead)));
    }

    /** Without a mail server, mail only waits in the outbox. */
    public boolean areSent() {
        return settings.find(Setting.SMTP_HOST).isPresent();
    }

    public Page<OutboxEntry> list(Caller caller, Outbox.Filter filter, Paging paging) {
        return outbox.list(caller, KIND, filter, paging);
    }

    public boolean anyFailed(Caller caller) {
        return outbox.anyFailed(caller, KIND);
    }

    public MailDetails get(Caller caller, long id) {
        OutboxEntry entry = outbox.get(caller, KIND, id);
        return new MailDetails(
                entry,
                outbox.content(caller, entry)
                        .map(content -> Json.read(content, MailContent.class).text())
                        .orElse(null));
    }

    public OutboxEntry retry(Caller caller, long id) {
        renew(caller, id);
        return outbox.retry(caller, KIND, id);
    }

    /** Starts the lifetime of a waiting mail's link again. Refuses a mail that is outdated. */
    public void renew(Caller caller, long id) {
        outbox.content(caller, outbox.get(caller, KIND, id))
                .map(content -> Json.read(content, MailContent.class).topic())
                .ifPresent(late::fire);
    }

    public Affected retryFailed(Caller caller) {
        return outbox.retryFailed(caller, KIND, List.of());
    }

    public void dismiss(Caller caller, long id) {
        outbox.dismiss(caller, KIND, id);
    }

    public Affected dismissFailed(Caller caller) {
        return outbox.dismissFailed(caller, KIND);
    }

    private Outbox.Message write(Mail mail) {
        Language language = mail.to().language();
        var facts = new HashMap<String, Object>(Map.of("name", mail.to().name()));
        mail.values()
                .forEach((name, value) ->
                        facts.put(name, value instanceof Duration length ? inWords(language, length) : value));
        UnaryOperator<String> text = part -> mail.texts().text(language, mail.template() + "." + part, facts);
        Letterhead head = mail.letterhead();
        var small = new ArrayList<MailLayout.Link>();
        if (mail.listed()) {
            small.add(new MailLayout.Link(
                    TEXTS.text(language, "stop", facts),
                    unsubscribing.urlFor(mail.to().email())));
        }
        if (head != null) {
            Stream.ofNullable(head.imprintPath())
                    .forEach(path -> small.add(
                            new MailLayout.Link(TEXTS.text(language, "imprint", facts), settings.publicUrl() + path)));
            Stream.ofNullable(head.privacyPath())
                    .forEach(path -> small.add(
                            new MailLayout.Link(TEXTS.text(language, "privacy", facts), settings.publicUrl() + path)));
        }
        var layout = new MailLayout(
                language,
                text.apply("subject"),
                TEXTS.text(language, "greeting", facts),
                text.apply("body").lines().toList(),
                IntStream.range(0, mail.paths().size())
                        .mapToObj(i -> new MailLayout.Link(
                                text.apply(i == 0 ? "action" : "action2"),
                                settings.publicUrl() + mail.paths().get(i)))
                        .toList(),
                text.apply("closing"),
                small,
                head,
                settings.publicUrl());
        return new Outbox.Message(
                mail.urgency().queue(),
                mail.to().email(),
                layout.subject(),
                new MailContent(
                        layout.text(),
                        layout.html(),
                        new MessagePrecondition(mail.template(), mail.about()),
                        mail.replyTo(),
                        mail.urgency() == Urgency.BULK || mail.listed(),
                        mail.urgency()),
                mail.replyTo() == null ? 0 : mail.replyTo().id());
    }

    private static String inWords(Language language, Duration length) {
        if (length.toDays() >= 2) {
            return TEXTS.text(language, "days", Map.of("count", length.toDays()));
        }
        return length.toHours() >= 2
                ? TEXTS.text(language, "hours", Map.of("count", length.toHours()))
                : TEXTS.text(language, "minutes", Map.of("count", Math.max(1, length.toMinutes())));
    }
}
