package io.muster.staffing.job;

import com.google.common.base.Enums;
import io.muster.platform.Refusal;
import io.muster.platform.json.Percent;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * A percentage of the hourly rate, for the minutes that fall on some days and between two local times.
 *
 * @param group of those that share one, only the highest counts for a minute; groups add up, and so do those without one
 * @param days weekdays such as {@code SUNDAY}, {@code HOLIDAY}, and days of the year such as {@code 12-25}; none means every day
 * @param until not included; before {@code from}, it is on the next day
 */
public record Premium(
        @NotBlank @Size(max = 100) @SingleLine String label,

        @Schema(implementation = String.class)
        @NotNull
        @DecimalMin(value = "0", inclusive = false)
        @DecimalMax("1000")
        @Digits(integer = 4, fraction = 2)
        @JsonDeserialize(using = Percent.class)
        BigDecimal percent,

        @Size(max = 50) @SingleLine @Nullable String group,
        @Size(max = 30) @Nullable List<String> days,
        @Schema(implementation = String.class) @Nullable LocalTime from,
        @Schema(implementation = String.class) @Nullable LocalTime until) {
    public static final String HOLIDAY = "HOLIDAY";

    public Premium {
        label = Texts.tidy(label);
        group = Texts.tidyOrNull(group);
        days = days == null
                ? List.of()
                : days.stream()
                        .map(day -> Texts.tidy(day).toUpperCase(Locale.ROOT))
                        .distinct()
                        .toList();
    }

    public List<String> onDays() {
        return Objects.requireNonNullElse(days, List.of());
    }

    public void check(Inputs inputs) {
        inputs.check(this);
        if (!onDays().stream().allMatch(Premium::isDay)) {
            throw Refusal.invalid(
                    "days", "must be weekdays such as SUNDAY, HOLIDAY, or days of the year such as 12-25");
        }
        if ((from == null) != (until == null)
                || (from != null && from.equals(until))
                || Stream.of(from, until)
                        .anyMatch(time -> time != null
                                && time.toNanoOfDay() % Duration.ofMinutes(1).toNanos() != 0)) {
            throw Refusal.invalid("until", "must be given with from, both in whole minutes, and differ from it");
        }
    }

    /** Each minute goes by its own date. */
    public boolean covers(LocalDateTime minute, List<LocalDate> holidays) {
        LocalTime time = minute.toLocalTime();
        boolean inHours = from == null
                || until == null
                || (from.isBefore(until)
                        ? !time.isBefore(from) && time.isBefore(until)
                        : !time.isBefore(from) || time.isBefore(until));
        return inHours
                && (onDays().isEmpty()
                        || onDays().contains(minute.getDayOfWeek().name())
                        || onDays().contains(MonthDay.from(minute).toString().substring(2))
                        || (onDays().contains(HOLIDAY) && holidays.contains(minute.toLocalDate())));
    }

    private static boolean isDay(String day) {
        try {
            return day.equals(HOLIDAY)
                    || Enums.getIfPresent(DayOfWeek.class, day).isPresent()
                    || MonthDay.parse("--" + day).getMonthValue() > 0;
        } catch (DateTimeParseException noDay) {
            return false;
        }
    }
}
