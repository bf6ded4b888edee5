package io.muster.notification.webhook;

import com.google.common.collect.Comparators;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.muster.delivery.outbox.Courier;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.delivery.partner.PartnerFailure;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.http.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.http.HttpRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;

/** Posts a delivery to its host. */
@ApplicationScoped
class WebhookCourier implements Courier {
    private static final int FOR_EACH_WEBHOOK = 4;
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);

    @Inject
    WebhookStore store;

    @Inject
    Hosts hosts;

    @Inject
    Credentials credentials;

    @Inject
    PartnerHttp http;

    @Inject
    Clock clock;

    @Inject
    Transactions transactions;

    @Override
    public String kind() {
        return Webhooks.KIND;
    }

    /** The content stays, so that it can be sent again. */
    @Override
    public Trace keeps() {
        return Trace.ENTRY_AND_CONTENT;
    }

    @Override
    public int threads() {
        return 8 * FOR_EACH_WEBHOOK;
    }

    /** Each webhook has a queue, so a slow partner holds up only its own deliveries. */
    @Override
    public int atOnce(String webhookId) {
        return store.find(Long.parseLong(webhookId))
                        .map(subscription ->
                                subscription.details(clock.instant()).pausedUntil())
                        .isPresent()
                ? 0
                : FOR_EACH_WEBHOOK;
    }

    @Override
    public void deliver(OutboxEntry entry, String payload) throws DeliveryFailure {
        WebhookSubscription subscription = store.find(Long.parseLong(entry.recipient()))
                .orElseThrow(() -> DeliveryFailure.permanent("The webhook was deleted"));
        Webhook webhook = subscription.details(clock.instant());
        if (webhook.gone()) {
            throw gone();
        }
        List<String> secrets = store.secretsOf(subscription);
        try {
            HttpRequest.Builder request = signed(webhook, secrets, entry.messageId(), payload);
            PartnerHttp.Answer answer = webhook.credential() == null
                    ? http.sendPatiently(request)
                    : sendWithToken(request, webhook.credential());
            if (answer.status() == 410) {
                transactions.run(() -> store.change(webhook.id(), WebhookSubscription::stop));
                throw gone();
            } else if (!answer.ok()) {
                Instant now = clock.instant();
                answer.retryAfter(now)
                        .map(asked -> Comparators.min(asked, now.plus(LONGEST_PAUSE)))
                        .ifPresent(end ->
                                transactions.run(() -> store.change(webhook.id(), paused -> paused.pauseUntil(end))));
                throw DeliveryFailure.temporary("The partner answered " + answer.status());
            }
        } catch (Refusal refusal) {
            throw DeliveryFailure.temporary(Problem.detailOf(refusal));
        } catch (PartnerFailure | WebhookSigningException | EmptyWebhookSecretException failure) {
            throw DeliveryFailure.temporary(String.valueOf(failure.getMessage()));
        }
    }

    private static DeliveryFailure gone() {
        return DeliveryFailure.permanent(
                "The partner answered 410, which stopped the webhook. Resume it before sending this again.");
    }

    private PartnerHttp.Answer sendWithToken(HttpRequest.Builder request, String credential) throws PartnerFailure {
        String token = credentials.token(credential).accessToken();
        PartnerHttp.Answer answer = http.sendPatiently(request.copy().header("Authorization", "Bearer " + token));
        return answer.status() != 401
                ? answer
                : http.sendPatiently(request.header(
                        "Authorization",
                        "Bearer "
                                + credentials.tokenInsteadOf(credential, token).accessToken()));
    }

    private HttpRequest.Builder signed(Webhook webhook, List<String> secrets, String messageId, String payload)
            throws WebhookSigningException, EmptyWebhookSecretException {
        long now = clock.instant().getEpochSecond();
        var signatures = new StringJoiner(" ");
        for (String secret : secrets) {
            signatures.add(new com.standardwebhooks.Webhook(secret).sign(messageId, now, payload));
        }
        return HttpRequest.newBuilder(
                        hosts.resolve(new HostKey(webhook.environment(), webhook.service()), webhook.path()))
                .header("Content-Type", "application/json")
                .header("webhook-id", messageId)
                .header("webhook-timestamp", String.valueOf(now))
                .header("webhook-signature", signatures.toString())
                .POST(HttpRequest.BodyPublishers.ofString(payload));
    }
}
