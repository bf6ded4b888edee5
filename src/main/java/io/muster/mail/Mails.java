package io.muster.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.outbox.Outbox;
import io.muster.outbox.OutboxEntry;
import io.muster.outbox.OutboxState;
import io.muster.platform.Caller;
import io.muster.platform.Json;
import io.muster.platform.Language;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Settings;
import io.muster.platform.Templates;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes mails, and shows them to administrators. */
@ApplicationScoped
public class Mails {
    static final String KIND = "mail";

    private static final Templates TEMPLATES = new Templates(Mails.class);

    /** A mail in the outbox, with its text until it is sent. */
    public record MailDetails(
            @JsonUnwrapped OutboxEntry entry, @Nullable String text) {}

    @Inject
    Outbox outbox;

    @Inject
    Settings settings;

    /**
     * Call in the transaction of the change.
     *
     * @param template the first part of the mail's keys in the texts files
     * @param path where its link leads, below the public URL and never a request's Host header
     * @param values a {@link Duration} is written out in the recipient's language
     */
    public void queue(Recipient to, String template, String path, Map<String, ?> values) {
        Language language = to.language();
        var facts = new HashMap<String, Object>(Map.of("name", to.name()));
        values.forEach(
                (name, value) -> facts.put(name, value instanceof Duration length ? inWords(language, length) : value));
        String subject = TEMPLATES.text(language, template + ".subject", facts);
        Map<String, Object> parts = Map.of(
                "language", language.tag(),
                "subject", subject,
                "greeting", TEMPLATES.text(language, "greeting", facts),
                "paragraphs",
                        TEMPLATES
                                .text(language, template + ".body", facts)
                                .lines()
                                .toList(),
                "action", TEMPLATES.text(language, template + ".action", facts),
                "link", settings.publicUrl() + path,
                "closing", TEMPLATES.text(language, template + ".closing", facts));
        outbox.add(
                KIND,
                to.email(),
                subject,
                new Letter(TEMPLATES.file("layout.txt", parts), TEMPLATES.file("layout.html", parts)));
    }

    public Page<OutboxEntry> list(Caller caller, @Nullable OutboxState state, @Nullable String to, Paging paging) {
        return outbox.list(caller, KIND, state, to, paging);
    }

    public MailDetails get(Caller caller, long id) {
        OutboxEntry entry = outbox.get(caller, KIND, id);
        return new MailDetails(
                entry,
                outbox.content(caller, entry)
                        .map(content -> Json.read(content, Letter.class).text())
                        .orElse(null));
    }

    public OutboxEntry retry(Caller caller, long id) {
        return outbox.retry(caller, KIND, id);
    }

    private static String inWords(Language language, Duration length) {
        if (length.toDays() >= 2) {
            return TEMPLATES.text(language, "days", Map.of("count", length.toDays()));
        }
        return length.toHours() >= 2
                ? TEMPLATES.text(language, "hours", Map.of("count", length.toHours()))
                : TEMPLATES.text(language, "minutes", Map.of("count", Math.max(1, length.toMinutes())));
    }
}
