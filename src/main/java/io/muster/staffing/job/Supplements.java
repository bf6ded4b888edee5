package io.muster.staffing.job;

import com.google.common.collect.Comparators;
import io.muster.platform.text.Money;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What an organization adds to a job's own terms, and takes off. {@code holidays} are those near the job. */
public record Supplements(
        String timeZone, List<Premium> premiums, List<LocalDate> holidays, List<StandingDeduction> deductions) {
    /** A fixed amount off each shift that pays in its currency, such as for the bus. It never takes a shift below nothing. */
    public record StandingDeduction(
            @NotBlank @Size(max = 100) @SingleLine String label,

            @Schema(implementation = String.class)
            @NotNull
            @DecimalMin(value = "0", inclusive = false)
            @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
            BigDecimal amount,

            @NotBlank String currency) {
        public StandingDeduction {
            label = Texts.tidy(label);
            currency = Texts.tidy(currency).toUpperCase(Locale.ROOT);
        }
    }

    /** How many of the minutes between two whole ones each premium counts for, in the premiums' order. Of equal ones in a group, the first counts. */
    public Map<Premium, Long> minutesBetween(Instant from, Instant to) {
        ZoneId zone = ZoneId.of(timeZone);
        var minutes = new LinkedHashMap<Premium, Long>();
        premiums.forEach(premium -> minutes.put(premium, 0L));
        Instant start = from;
        while (start.isBefore(to) && !premiums.isEmpty()) {
            LocalDateTime local = LocalDateTime.ofInstant(start, zone);
            Instant end = Comparators.min(to, start.plus(untilNextEdge(local.toLocalTime())));
            ZoneOffsetTransition clockChange = zone.getRules().nextTransition(start);
            if (clockChange != null) {
                end = Comparators.min(end, clockChange.getInstant());
            }
            long length = Duration.between(start, end).toMinutes();
            premiums.stream()
                    .filter(premium -> premium.covers(local, holidays))
                    .collect(Collectors.toMap(
                            premium -> Objects.<Object>requireNonNullElse(premium.group(), premium),
                            Function.identity(),
                            BinaryOperator.maxBy(Comparator.comparing(Premium::percent))))
                    .values()
                    .forEach(premium -> minutes.merge(premium, length, Long::sum));
            start = end;
        }
        minutes.values().removeIf(count -> count == 0);
        return minutes;
    }

    /** To midnight, or to the next time at which a premium begins or ends. */
    private Duration untilNextEdge(LocalTime now) {
        return premiums.stream()
                .flatMap(premium -> Stream.of(premium.from(), premium.until()))
                .filter(edge -> edge != null && edge.isAfter(now))
                .map(edge -> Duration.between(now, edge))
                .min(Comparator.naturalOrder())
                .orElse(Duration.ofDays(1).minusNanos(now.toNanoOfDay()));
    }
}
