package io.muster.signup;

import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a shift earned. A job without a rate has minutes and no amount.
 *
 * @param needsReview one of the next two holds and nobody has approved it; or the worker was never checked out, so these are the scheduled hours
 * @param oddTimes the times lie far from the shift, or the worker may have worked for longer or shorter than they say
 * @param paidTwice some of these minutes are also on another of the worker's finished shifts
 */
public record Pay(
        int breakMinutes,
        long paidMinutes,
        @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
        @Nullable String currency,
        @Schema(implementation = String.class) @Nullable BigDecimal amount,
        boolean needsReview,
        boolean oddTimes,
        boolean paidTwice) {
    public Pay forReview(boolean needed) {
        return new Pay(breakMinutes, paidMinutes, hourlyRate, currency, amount, needed, oddTimes, paidTwice);
    }

    public Pay withOddTimes(boolean odd) {
        return new Pay(breakMinutes, paidMinutes, hourlyRate, currency, amount, odd || paidTwice, odd, paidTwice);
    }

    Pay withPaidTwice(boolean twice) {
        return new Pay(breakMinutes, paidMinutes, hourlyRate, currency, amount, oddTimes || twice, oddTimes, twice);
    }
}
