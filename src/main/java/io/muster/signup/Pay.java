package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.platform.Refusal;
import io.muster.platform.text.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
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

    /** Whole minutes of elapsed time, so a night with a clock change is paid as long as it was. Rounded once, half up. */
    static Pay of(Instant from, Instant to, int breakMinutes, @Nullable BigDecimal rate, @Nullable String currency) {
        long present = Duration.between(from, to).toMinutes();
        if (breakMinutes > present) {
            throw Refusal.invalid(
                    "breakMinutes", "must not be more than the " + present + " minutes between check-in and finish");
        }
        long minutes = present - breakMinutes;
        BigDecimal amount = rate == null || currency == null
                ? null
                : rate.multiply(BigDecimal.valueOf(minutes))
                        .divide(BigDecimal.valueOf(60), Money.decimals(currency), RoundingMode.HALF_UP);
        return new Pay(breakMinutes, minutes, rate, currency, amount, false);
    }

    static Pay scheduled(JobDetails job) {
        return of(job.startsAt(), job.endsAt(), 0, job.hourlyRate(), job.currency())
                .forReview(true);
    }

    Pay forReview(boolean needed) {
        return new Pay(breakMinutes, paidMinutes, hourlyRate, currency, amount, needed);
    }
}
