package io.muster.signup;

import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a shift earned. A job without a rate has minutes and no amount.
 *
 * @param needsReview the times lie far from the shift; or the worker was never checked out, so these are the scheduled hours
 */
public record Pay(
        int breakMinutes,
        long paidMinutes,
        @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
        @Nullable String currency,
        @Schema(implementation = String.class) @Nullable BigDecimal amount,
        boolean needsReview) {

    public Pay forReview(boolean needed) {
        return new Pay(breakMinutes, paidMinutes, hourlyRate, currency, amount, needed);
    }
}
