package io.muster.delivery.sms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.delivery.outbox.Courier;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.Urgency;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.Hosts;
import io.muster.delivery.partner.PartnerFailure;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Clock;
import java.util.Optional;

/** Hands a short message to the provider, within the day's limit. */
@ApplicationScoped
class SmsCourier implements Courier {
    private static final String CREDENTIAL = "sms";
    private static final String ALL = "all";

    /** Notices in a day, so that one account cannot use up everybody's. */
    private static final int FOR_ONE_NUMBER = 30;

    /** Neither provider can tell a repeat, so a call that got no answer may have sent, and cost, a message. */
    private static final int ATTEMPTS_WITHOUT_AN_ANSWER = 3;

    @Inject
    SmsOutbox messages;

    @Inject
    SmsCounts counts;

    @Inject
    Credentials credentials;

    @Inject
    Hosts hosts;

    @Inject
    PartnerHttp http;

    @Inject
    Event<MessagePrecondition> late;

    @Inject
    Transactions transactions;

    @Inject
    SecretKey secretKey;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    @Override
    public String kind() {
        return SmsOutbox.KIND;
    }

    @Override
    public Trace keeps() {
        return messages.pretends() ? Trace.ENTRY_AND_CONTENT : Trace.ENTRY;
    }

    @Override
    public boolean enabled() {
        return messages.areSent();
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // they are declared in this order
    public int rankOf(String queue) {
        return Urgency.ofQueue(queue).ordinal();
    }

    /** What a provider could not send within the minute waits here, where a code can overtake it. */
    @Override
    public int atOnce(String queue) {
        boolean full = Urgency.ofQueue(queue) != Urgency.AWAITED
                && messages.provider().filter(Provider::queues).isPresent()
                && counts.segmentsThisMinute() >= 60L * settings.get(Setting.SMS_RATE);
        return full ? 0 : threads();
    }

    @Override
    public void deliver(OutboxEntry entry, String content) throws DeliveryFailure {
        Optional<Provider> provider = messages.provider();
        if (provider.isEmpty()) {
            return;
        }
        Sms sms = Json.read(content, Sms.class);
        if (sms.urgency() == Urgency.BULK
                || sms.urgency() == Urgency.URGENT
                || MessagePrecondition.isLate(entry, clock.instant())) {
            sms.topic().checkWith(late);
        }
        HttpRequest.Builder request = requestFor(provider.get(), sms);
        takeOne(sms);
        try {
            provider.get().requireAccepted(http.send(request));
        } catch (DeliveryFailure refused) {
            giveBack(sms);
            throw refused;
        } catch (PartnerFailure silence) {
            String reason = String.valueOf(silence.getMessage());
            if (silence.neverConnected()) {
                giveBack(sms);
            } else if (entry.attempts() >= ATTEMPTS_WITHOUT_AN_ANSWER) {
                throw DeliveryFailure.permanent("It may have been sent: " + reason);
            }
            throw DeliveryFailure.temporary(reason);
        }
    }

    private void takeOne(Sms sms) throws DeliveryFailure {
        int whole = settings.get(Setting.SMS_DAILY_LIMIT);
        // The last tenth is kept for codes, without which people are locked out.
        int limit = sms.kind().equals(Sms.CODE) ? whole : whole - whole / 10;
        try {
            transactions.run(() -> {
                if (!counts.take(ALL, limit)) {
                    throw Refusal.of(RefusalCode.SMS_DAILY_LIMIT);
                } else if (!sms.kind().equals(Sms.CODE) && !counts.take(numberOf(sms), FOR_ONE_NUMBER)) {
                    throw Refusal.of(RefusalCode.SMS_NUMBER_LIMIT, FOR_ONE_NUMBER);
                }
                counts.addSegments(sms.segments());
            });
        } catch (Refusal refusal) {
            throw refusal.kind() == RefusalCode.Kind.TOO_OFTEN
                    ? DeliveryFailure.permanent(Problem.detailOf(refusal))
                    : DeliveryFailure.temporary(Problem.detailOf(refusal));
        }
    }

    private void giveBack(Sms sms) {
        transactions.run(() -> {
            counts.giveBack(ALL);
            counts.giveBack(numberOf(sms));
        });
    }

    private String numberOf(Sms sms) {
        return secretKey.sign("sms count", sms.to().getBytes(UTF_8));
    }

    private HttpRequest.Builder requestFor(Provider provider, Sms sms) throws DeliveryFailure {
        Credentials.Key key = credentials
                .key(CREDENTIAL)
                .orElseThrow(() -> DeliveryFailure.temporary(
                        "There is no credential named " + CREDENTIAL + " with the grant key"));
        URI base = settings.find(Setting.SMS_URL)
                .orElseGet(() -> hosts.has(key.host()) ? hosts.resolve(key.host(), "") : provider.home());
        return provider.request(base, key, sms, clock.instant());
    }
}
