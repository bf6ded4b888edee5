package io.muster.notification.webhook;

import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.db.Entities;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Stores webhooks, with their secrets sealed. Checks no rights. */
@ApplicationScoped
class WebhookStore {
    private static final String CONTEXT = "webhook secret";

    @Inject
    Entities entities;

    @Inject
    Encryption encryption;

    @Inject
    Clock clock;

    List<Webhook> all() {
        return after(0, Integer.MAX_VALUE);
    }

    List<Webhook> after(long id, int limit) {
        return entities.query(
                        "SELECT w FROM WebhookSubscription w WHERE w.id > :after ORDER BY w.id",
                        WebhookSubscription.class)
                .setParameter("after", id)
                .setMaxResults(limit)
                .getResultStream()
                .map(subscription -> subscription.details(clock.instant()))
                .toList();
    }

    Optional<WebhookSubscription> find(long id) {
        return entities.find(WebhookSubscription.class, id);
    }

    /** All that sign now, the newest first. */
    List<String> secretsOf(WebhookSubscription subscription) {
        List<String> secrets = subscription.sealedSecrets(clock.instant()).stream()
                .flatMap(stored -> encryption.decrypt(CONTEXT, stored).stream())
                .toList();
        if (secrets.isEmpty()) {
            throw Encryption.unreadable();
        }
        return secrets;
    }

    /** Not yet stored. */
    WebhookSubscription draft(Webhooks.NewWebhook input, String secret) {
        return new WebhookSubscription(input, encryption.encrypt(CONTEXT, secret));
    }

    Webhook add(WebhookSubscription subscription) {
        return entities.add(subscription).details(clock.instant());
    }

    Webhook replaceSecret(long id, String secret) {
        return change(id, subscription -> subscription.rotate(encryption.encrypt(CONTEXT, secret), clock.instant()));
    }

    Webhook change(long id, Consumer<WebhookSubscription> change) {
        WebhookSubscription subscription = lock(id);
        change.accept(subscription);
        return subscription.details(clock.instant());
    }

    void delete(long id) {
        entities.remove(lock(id));
    }

    private WebhookSubscription lock(long id) {
        return entities.lock(WebhookSubscription.class, id).orElseThrow(() -> Refusal.notFound("webhook", id));
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("webhook", "secret", CONTEXT, "id");
        columns.add("webhook", "former_secrets", CONTEXT, "id");
    }
}
