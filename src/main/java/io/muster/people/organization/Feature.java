package io.muster.people.organization;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Texts;
import java.util.function.BooleanSupplier;

/** A part of Muster that an organization can do without. Its pages then show nothing of it. */
public enum Feature {
    @JsonProperty("pay")
    PAY,
    @JsonProperty("clients")
    CLIENTS,
    @JsonProperty("teams")
    TEAMS,
    /** Working time, deadlines for cancelling, minors and qualifications. */
    @JsonProperty("rules")
    RULES,
    /** Perks, the desk, and the target of hours. */
    @JsonProperty("perks")
    PERKS;

    /** Fired in the transaction that switches a feature off. A room refuses if something would go on unseen. */
    public record Ending(long organizationId, Feature feature) {
        public void refuseIf(Feature own, BooleanSupplier inUse) {
            if (feature == own && inUse.getAsBoolean()) {
                throw own.refusal(RefusalCode.FEATURE_IN_USE);
            }
        }
    }

    public String slug() {
        return Texts.slug(this);
    }

    Refusal refusal(RefusalCode code) {
        return Refusal.of(code, slug()).with("feature", slug());
    }
}
