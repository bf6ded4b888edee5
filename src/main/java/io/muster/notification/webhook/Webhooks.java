package io.muster.notification.webhook;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.delivery.partner.PartnerName;
import io.muster.delivery.partner.PathOnHost;
import io.muster.people.organization.Organizations;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What administrators do with webhooks and their deliveries. */
@ApplicationScoped
public class Webhooks {
    static final String KIND = "webhook";

    /** A host from the directory, a path on it, and what to send there. */
    public record NewWebhook(
            @NotNull @PartnerName String environment,
            @NotNull @PartnerName String service,
            @NotNull @PathOnHost String path,
            @PartnerName @Nullable String credential,
            @Nullable Long organizationId,
            @Nullable List<String> events) {}

    /** The secret is shown only now. */
    public record CreatedWebhook(@JsonUnwrapped Webhook webhook, String secret) {}

    /** A delivery with the JSON that is sent. Its {@code recipient} is the webhook's id, and its {@code subject} the event. */
    public record DeliveryDetails(
            @JsonUnwrapped OutboxEntry entry, @Nullable String payload) {}

    @Inject
    WebhookStore store;

    @Inject
    Outbox outbox;

    @Inject
    Hosts hosts;

    @Inject
    Credentials credentials;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    public List<String> eventTypes() {
        return EventPublisher.TYPES;
    }

    public CreatedWebhook create(Caller caller, NewWebhook input) {
        caller.requireAdministrator();
        inputs.check(input);
        String secret = newSecret();
        WebhookSubscription subscription = store.draft(input, secret);
        hosts.resolve(new HostKey(input.environment(), input.service()), input.path());
        if (input.credential() != null) {
            credentials.get(caller, input.credential());
        }
        if (input.organizationId() != null) {
            organizations.get(input.organizationId());
        }
        return new CreatedWebhook(transactions.call(() -> store.add(subscription)), secret);
    }

    /** Every attempt from now on is signed with the new secret, and for a day also with the old one. */
    public CreatedWebhook renewSecret(Caller caller, long id) {
        caller.requireAdministrator();
        String secret = newSecret();
        return new CreatedWebhook(transactions.call(() -> store.replaceSecret(id, secret)), secret);
    }

    /** Ends a stop or a pause that the partner asked for. */
    public Webhook resume(Caller caller, long id) {
        caller.requireAdministrator();
        return transactions.change(caller, () -> store.change(id, WebhookSubscription::resume));
    }

    public Page<Webhook> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.byId(store.after(paging.afterId(), paging.fetchSize()), Webhook::id);
    }

    public void delete(Caller caller, long id) {
        caller.requireAdministrator();
        transactions.run(() -> store.delete(id));
    }

    public Page<OutboxEntry> deliveries(
            Caller caller, @Nullable OutboxState state, @Nullable Long webhookId, Paging paging) {
        return outbox.list(
                caller, KIND, new Outbox.Filter(state, webhookId == null ? null : webhookId.toString(), null), paging);
    }

    public DeliveryDetails delivery(Caller caller, long id) {
        OutboxEntry entry = outbox.get(caller, KIND, id);
        return new DeliveryDetails(entry, outbox.content(caller, entry).orElse(null));
    }

    public boolean anyFailed(Caller caller) {
        return outbox.anyFailed(caller, KIND);
    }

    public OutboxEntry sendAgain(Caller caller, long id) {
        store.find(Long.parseLong(outbox.get(caller, KIND, id).recipient()))
                .map(subscription -> subscription.details(clock.instant()))
                .filter(Webhook::held)
                .ifPresent(webhook -> {
                    throw Refusal.of(RefusalCode.WEBHOOK_PAUSED, webhook.id());
                });
        return outbox.retry(caller, KIND, id);
    }

    /** Without those of webhooks that are stopped or paused. */
    public Affected retryFailed(Caller caller) {
        caller.requireAdministrator();
        return outbox.retryFailed(
                caller,
                KIND,
                store.all().stream()
                        .filter(Webhook::held)
                        .map(webhook -> String.valueOf(webhook.id()))
                        .toList());
    }

    public void dismiss(Caller caller, long id) {
        outbox.dismiss(caller, KIND, id);
    }

    public Affected dismissFailed(Caller caller) {
        return outbox.dismissFailed(caller, KIND);
    }

    private static String newSecret() {
        return "whsec_" + Base64.getEncoder().encodeToString(Secrets.bytes(32));
    }
}
