package io.muster.delivery.sms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.PartnerHttp;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Set;

/** Twilio's Messages resource. The key is the account's SID and its auth token. */
record Twilio(String from) implements Provider {
    /** An invalid number, one that has opted out, one that cannot be reached from the sender, one that is no mobile, and a landline. */
    private static final Set<String> ABOUT_THE_NUMBER = Set.of("21211", "21610", "21612", "21614", "21635");

    private static final int LONGEST_VALIDITY = 36_000;

    @Override
    public URI home() {
        return URI.create("https://api.twilio.com");
    }

    @Override
    public boolean carries(String kind) {
        return true;
    }

    @Override
    public boolean queues() {
        return true;
    }

    @Override
    public HttpRequest.Builder request(URI base, Credentials.Key key, Sms sms, Instant now) {
        String form = "To=" + URLEncoder.encode(sms.to(), UTF_8)
                + (from.matches("MG\\p{XDigit}{32}") ? "&MessagingServiceSid=" : "&From=")
                + URLEncoder.encode(from, UTF_8)
                + "&Body=" + URLEncoder.encode(sms.text(), UTF_8)
                + (sms.until() == null
                        ? ""
                        : "&ValidityPeriod="
                                + Longs.constrainToRange(
                                        Duration.between(now, sms.until()).toSeconds(), 1, LONGEST_VALIDITY));
        return HttpRequest.newBuilder(URI.create(
                        base + "/2010-04-01/Accounts/" + URLEncoder.encode(key.id(), UTF_8) + "/Messages.json"))
                .header(
                        "Authorization",
                        "Basic " + Base64.getEncoder().encodeToString((key.id() + ":" + key.secret()).getBytes(UTF_8)))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
    }

    @Override
    public void requireAccepted(PartnerHttp.Answer answer) throws DeliveryFailure {
        if (!answer.ok()
                || Provider.field(answer, "sid").isEmpty()
                || Provider.field(answer, "status").matches("failed|undelivered|canceled")) {
            String code = Provider.field(answer, "code") + Provider.field(answer, "error_code");
            throw Provider.refusal("Twilio", answer, code, ABOUT_THE_NUMBER.contains(code));
        }
    }
}
