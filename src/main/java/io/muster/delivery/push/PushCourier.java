package io.muster.delivery.push;

import com.zerodeplibs.webpush.httpclient.PreparerBuilder;
import com.zerodeplibs.webpush.httpclient.StandardHttpClientRequestPreparer;
import io.muster.delivery.outbox.Courier;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.Urgency;
import io.muster.delivery.partner.PartnerFailure;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.Logs;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.net.UnknownHostException;
import java.net.http.HttpRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;

/** Encrypts a notice for one browser (RFC 8291), and hands it to that browser's push service (RFC 8030). */
@ApplicationScoped
class PushCourier implements Courier {
    private static final Logger LOG = Logs.of(PushCourier.class);

    /** What the service worker gets. A repeat has the same {@code tag}, and replaces the first on the screen. */
    private record Shown(String title, String body, String path, String tag) {}

    @Inject
    Pushes pushes;

    @Inject
    PushServices services;

    @Inject
    PushKey key;

    @Inject
    PartnerHttp http;

    @Inject
    Event<MessagePrecondition> late;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    /** Each service has its own queues, so that a silent one holds up no other. */
    static String queueOf(Push push) {
        return push.urgency().queue() + "@" + Secrets.hash(push.to().service()).substring(0, 16);
    }

    @Override
    public String kind() {
        return Pushes.KIND;
    }

    @Override
    public Trace keeps() {
        return Trace.NOTHING;
    }

    @Override
    public int threads() {
        return 16;
    }

    @Override
    public int atOnce(String queue) {
        return 4;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // they are declared in this order
    public int rankOf(String queue) {
        return Urgency.ofQueue(queue.substring(0, queue.indexOf('@'))).ordinal();
    }

    /** No page lists failed pushes, so none is kept as failed. One that keeps failing ends with its own time. */
    @Override
    public boolean givesUp() {
        return false;
    }

    @Override
    public void deliver(OutboxEntry entry, String content) throws DeliveryFailure {
        Push push = Json.read(content, Push.class);
        long secondsLeft = Duration.between(clock.instant(), push.expiresAt()).toSeconds();
        Optional<Subscription> subscription = pushes.find(push.to());
        if (subscription.isEmpty() || secondsLeft <= 0) {
            return;
        } else if (push.urgency() == Urgency.BULK
                || push.urgency() == Urgency.URGENT
                || MessagePrecondition.isLate(entry, clock.instant())) {
            try {
                push.topic().checkWith(late);
            } catch (DeliveryFailure outdated) {
                if (outdated.isPermanent()) {
                    return;
                }
                throw outdated;
            }
        }
        try {
            if (services.allows(subscription.get().address())) {
                judge(subscription.get(), http.send(request(subscription.get(), push, entry.messageId(), secondsLeft)));
            } else {
                pushes.drop(subscription.get());
            }
        } catch (PartnerFailure | UnknownHostException silence) {
            throw DeliveryFailure.temporary(String.valueOf(silence.getMessage()));
        }
    }

    private void judge(Subscription subscription, PartnerHttp.Answer answer) throws DeliveryFailure {
        String outcome = subscription.address().getHost() + " answered " + answer.status();
        if (Set.of(401, 403, 404, 410).contains(answer.status())) {
            pushes.drop(subscription);
        } else if (answer.status() == 429 || answer.status() == 408 || answer.status() >= 500) {
            Instant now = clock.instant();
            throw DeliveryFailure.temporary(
                    outcome, Duration.between(now, answer.retryAfter(now).orElse(now)));
        } else if (!answer.ok()) {
            LOG.warning(() -> "A push was dropped: " + outcome);
        }
    }

    private HttpRequest.Builder request(Subscription subscription, Push push, String tag, long secondsLeft) {
        PreparerBuilder<StandardHttpClientRequestPreparer> request = StandardHttpClientRequestPreparer.getBuilder()
                .pushSubscription(subscription.forTheLibrary())
                .vapidJWTExpiresAfter(1, TimeUnit.HOURS)
                .vapidJWTSubject(settings.publicUrl().toString())
                .pushMessage(Json.write(new Shown(push.title(), push.body(), push.path(), tag)))
                .ttl(secondsLeft, TimeUnit.SECONDS);
        return (push.urgency() == Urgency.BULK ? request.urgencyNormal() : request.urgencyHigh())
                .build(key.pair())
                .toRequestBuilder();
    }
}
