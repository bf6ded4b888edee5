package io.muster.delivery.partner;

import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import java.util.List;

/** One service in one environment. */
public record HostKey(
        @PartnerName String environment, @PartnerName String service) {
    /** The cache's key. As JSON, no two pairs can run together into the same text. */
    @Override
    public String toString() {
        return Json.write(List.of(environment, service));
    }

    String inWords() {
        return "environment '" + environment + "' and service '" + service + "'";
    }

    Refusal name(Refusal refusal) {
        return refusal.with("environment", environment).with("service", service);
    }
}
