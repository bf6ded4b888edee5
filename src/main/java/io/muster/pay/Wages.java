package io.muster.pay;

import io.muster.job.JobDetails;
import io.muster.job.JobStatus;
import io.muster.platform.Refusal;
import io.muster.platform.text.Money;
import io.muster.signup.Pay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** What a shift earns. A pure calculation. */
public final class Wages {
    private Wages() {}

    /** Elapsed time between the minutes that the pages show, so a night with a clock change is paid as long as it was. Rounded once, half up. */
    public static Pay earned(
            Instant from, Instant to, int breakMinutes, @Nullable BigDecimal rate, @Nullable String currency) {
        long present = Duration.between(from.truncatedTo(ChronoUnit.MINUTES), to.truncatedTo(ChronoUnit.MINUTES))
                .toMinutes();
        if (breakMinutes > present) {
            throw Refusal.invalid(
                    "breakMinutes", "must not be more than the " + present + " minutes between check-in and finish");
        }
        long minutes = present - breakMinutes;
        BigDecimal amount = rate == null || currency == null
                ? null
                : rate.multiply(BigDecimal.valueOf(minutes))
                        .divide(BigDecimal.valueOf(60), Money.decimals(currency), RoundingMode.HALF_UP);
        return new Pay(breakMinutes, minutes, rate, currency, amount, false, false, false);
    }

    /** For a worker who was never checked out. A cancelled job has no hours to go by. */
    public static Pay scheduled(JobDetails job) {
        return earned(
                        job.startsAt(),
                        job.status() == JobStatus.CANCELLED ? job.startsAt() : job.endsAt(),
                        0,
                        job.hourlyRate(),
                        job.currency())
                .forReview(true);
    }
}
