package io.muster.delivery.sms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Instant;

/** One provider's way to ask for an SMS, and to say what became of it. */
interface Provider {
    /** Where it is, unless a setting or the directory of hosts says otherwise. */
    URI home();

    boolean carries(String kind);

    /** Whether it takes messages faster than it sends them, and sends them in the order in which they came. */
    default boolean queues() {
        return false;
    }

    HttpRequest.Builder request(URI base, Credentials.Key key, Sms sms, Instant now);

    /** Returns only if the provider has taken the message. */
    void requireAccepted(PartnerHttp.Answer answer) throws DeliveryFailure;

    /** Empty for a body that is no JSON, as from a proxy. */
    static String field(PartnerHttp.Answer answer, String name) {
        try {
            return Json.parse(answer.body().orElse("").getBytes(UTF_8))
                    .path(name)
                    .asString("");
        } catch (Refusal noJson) {
            return "";
        }
    }

    /** With the provider's code but not its sentence, which may quote the message. */
    static DeliveryFailure refusal(String provider, PartnerHttp.Answer answer, String code, boolean permanent) {
        String reason = provider + " answered " + answer.status()
                + (code.matches("[\\w.]{1,100}") ? " with the code " + code : " and did not accept it");
        return permanent ? DeliveryFailure.permanent(reason) : DeliveryFailure.temporary(reason);
    }
}
