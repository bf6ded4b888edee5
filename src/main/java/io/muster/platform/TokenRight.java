package io.muster.platform;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Locale;

/** What an API token may be used for, within what its account may do. Each route names the one that it needs. */
public enum TokenRight {
    @JsonProperty("read")
    READ,
    @JsonProperty("plan")
    PLAN,
    @JsonProperty("members")
    MEMBERS,
    @JsonProperty("pay")
    PAY,
    /** Changing where money goes. */
    @JsonProperty("payout")
    PAYOUT;

    /** Those of a login, and of a token that names none. */
    public static final ImmutableSet<TokenRight> USUAL = Sets.immutableEnumSet(READ, PLAN, MEMBERS, PAY);

    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }
}
