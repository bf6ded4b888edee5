package io.muster.delivery.sms;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Queues short messages, and shows them to administrators. */
@ApplicationScoped
public class SmsOutbox {
    static final String KIND = "sms";

    /** A message in the outbox, with its text until it is sent. */
    public record SmsDetails(
            @JsonUnwrapped OutboxEntry entry, @Nullable String text) {}

    @Inject
    Outbox outbox;

    @Inject
    Settings settings;

    /** By a provider, or only for show in the demo. */
    public boolean areSent() {
        return provider().isPresent() || pretends();
    }

    public boolean pretends() {
        return settings.get(Setting.DEMO) && provider().isEmpty();
    }

    public boolean carries(String kind) {
        return provider().map(provider -> provider.carries(kind)).orElseGet(this::pretends);
    }

    /** Call in the transaction of the change, with messages whose kind it {@link #carries}. */
    public void queueAll(List<Sms> messages) {
        // The subject is stored in the clear and outlives the text, so it is only the kind.
        outbox.addAll(
                KIND,
                messages.stream()
                        .map(sms -> new Outbox.Message(sms.urgency().queue(), sms.to(), sms.kind(), sms, 0))
                        .toList());
    }

    public Page<OutboxEntry> list(Caller caller, Outbox.Filter filter, Paging paging) {
        return outbox.list(caller, KIND, filter, paging);
    }

    public boolean anyFailed(Caller caller) {
        return outbox.anyFailed(caller, KIND);
    }

    public SmsDetails get(Caller caller, long id) {
        OutboxEntry entry = outbox.get(caller, KIND, id);
        return new SmsDetails(
                entry,
                outbox.content(caller, entry)
                        .map(content -> Json.read(content, Sms.class).text())
                        .orElse(null));
    }

    public OutboxEntry retry(Caller caller, long id) {
        return outbox.retry(caller, KIND, id);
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

    Optional<Provider> provider() {
        return settings.find(Setting.SMS)
                .map(name -> name.equals("twilio")
                        ? new Twilio(settings.get(Setting.SMS_FROM))
                        : new Aliyun(settings.get(Setting.SMS_FROM), settings.get(Setting.SMS_TEMPLATES)));
    }
}
