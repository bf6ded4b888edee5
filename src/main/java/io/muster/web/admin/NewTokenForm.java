package io.muster.web.admin;

import io.muster.people.account.ApiTokens;
import io.muster.platform.Caller;
import io.muster.platform.TokenRight;
import io.muster.web.Form;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an API token is made from, on either page that makes one. */
public final class NewTokenForm extends Form {
    public String name = "";
    public String scope = "";
    public boolean read = true;
    public boolean plan;
    public boolean members;
    public boolean pay;
    public boolean payout;

    /** Empty for a token that does not expire. */
    @Min(1)
    @Max(3650)
    public @Nullable Integer validDays = 365;

    /** Rights mean nothing to a token for metrics or a credential. */
    public ApiTokens.TokenRequest request(@Nullable String chosenScope) {
        return new ApiTokens.TokenRequest(
                name,
                chosenScope,
                chosenScope != null && Caller.organizationIn(chosenScope).isEmpty()
                        ? null
                        : Stream.of(TokenRight.values())
                                .filter(right -> Boolean.TRUE.equals(get(right.slug())))
                                .toList(),
                validDays == null
                        ? null
                        : Instant.now().plus(Duration.ofDays(validDays)).truncatedTo(ChronoUnit.SECONDS));
    }
}
