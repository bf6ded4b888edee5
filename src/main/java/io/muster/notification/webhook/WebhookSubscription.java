package io.muster.notification.webhook;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "webhook")
class WebhookSubscription {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String environment;
    private String service;
    private String path;
    private @Nullable String credential;

    @Column(name = "organization_id")
    private @Nullable Long organizationId;

    /** Separated by commas. */
    private String events;

    @Column(name = "secret")
    private String sealedSecret;

    /** Sealed, and separated by spaces. */
    @Column(name = "former_secrets")
    private @Nullable String formerSecrets;

    @Column(name = "former_until")
    private @Nullable Instant formerUntil;

    private boolean gone;

    @Column(name = "paused_until")
    private @Nullable Instant pausedUntil;

    protected WebhookSubscription() {}

    WebhookSubscription(Webhooks.NewWebhook input, String sealedSecret) {
        List<String> wanted = requireNonNullElse(input.events(), List.of());
        if (!EventPublisher.TYPES.containsAll(wanted)) {
            throw Refusal.invalid("events", "must be some of " + String.join(", ", EventPublisher.TYPES));
        }
        environment = input.environment();
        service = input.service();
        path = input.path();
        credential = input.credential();
        organizationId = input.organizationId();
        events = String.join(",", new TreeSet<>(wanted));
        this.sealedSecret = sealedSecret;
    }

    Webhook details(Instant now) {
        return new Webhook(
                id,
                environment,
                service,
                path,
                credential,
                organizationId,
                events.isEmpty() ? List.of() : List.of(events.split(",")),
                gone,
                pausedUntil != null && pausedUntil.isAfter(now) ? pausedUntil : null);
    }

    void stop() {
        gone = true;
    }

    void pauseUntil(Instant end) {
        pausedUntil = pausedUntil == null || end.isAfter(pausedUntil) ? end : pausedUntil;
    }

    void resume() {
        gone = false;
        pausedUntil = null;
    }

    /** A partner needs time to take the new secret, so the last three go on signing for a day. */
    void rotate(String sealed, Instant now) {
        formerSecrets = sealedSecrets(now).stream().limit(3).collect(Collectors.joining(" "));
        formerUntil = now.plus(Duration.ofDays(1));
        sealedSecret = sealed;
    }

    List<String> sealedSecrets(Instant now) {
        return formerUntil != null && now.isBefore(formerUntil)
                ? List.of((sealedSecret + " " + formerSecrets).split(" "))
                : List.of(sealedSecret);
    }
}
