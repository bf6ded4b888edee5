package io.muster.people.organization;

import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What holds on all of an organization's jobs. Null turns a rule off.
 *
 * @param cancelUntilMinutes how long before the start a worker can last cancel their own place
 * @param noShowLimit so many no-shows within {@code noShowDays} pause a worker
 * @param noShowDays 30, if there is a limit and it is left out
 * @param cancelContact whom a worker is told to ask when it is too late to cancel
 * @param targetMinutes what each member is to book, as credited; it bars nobody
 */
public record OrganizationRules(
        @Min(1) @Max(1380) @Nullable Integer minRestMinutes,
        @Min(1) @Max(1440) @Nullable Integer maxMinutesPerDay,
        @Min(1) @Max(10_080) @Nullable Integer maxMinutesPerWeek,
        @Min(0) @Max(525_600) @Nullable Integer cancelUntilMinutes,
        @Min(1) @Max(100) @Nullable Integer noShowLimit,
        @Min(1) @Max(3650) @Nullable Integer noShowDays,
        @Size(max = 200) @SingleLine @Nullable String cancelContact,
        @Min(1) @Max(525_600) @Nullable Integer targetMinutes,
        @Valid @Nullable Minors minors)
        implements Precondition.Subject {

    /**
     * For whoever is under that age on a shift's day.
     *
     * @param notFrom with {@code notUntil}, the local hours in which they may not work, such as 20:00 and 06:00
     */
    public record Minors(
            @NotNull @Min(1) @Max(100) Integer underAge,

            @Pattern(regexp = Minors.TIME, message = Minors.NO_TIME) @Nullable
            String notFrom,

            @Pattern(regexp = Minors.TIME, message = Minors.NO_TIME) @Nullable
            String notUntil,

            @Min(1) @Max(1440) @Nullable Integer maxMinutesPerDay) {

        private static final String TIME = "([01]\\d|2[0-3]):[0-5]\\d";
        private static final String NO_TIME = "must be a time such as 20:00";

        /** From its column. */
        public static @Nullable Minors read(@Nullable String json) {
            return json == null ? null : Json.read(json, Minors.class);
        }

        void check() {
            if ((notFrom == null) != (notUntil == null) || (notFrom != null && notFrom.equals(notUntil))) {
                throw Refusal.invalid("minors.notUntil", "must be given together with notFrom, and be another time");
            } else if (notFrom == null && maxMinutesPerDay == null) {
                throw Refusal.invalid("minors.notFrom", "must be given, or else maxMinutesPerDay");
            }
        }
    }

    /** Of the table {@code organization o}, named as the components are. */
    public static final String COLUMNS =
            "o.min_rest_minutes, o.max_minutes_per_day, o.max_minutes_per_week, o.cancel_until_minutes, o.no_show_limit, o.no_show_days, o.cancel_contact, o.target_minutes, o.minors";

    public static final OrganizationRules NONE =
            new OrganizationRules(null, null, null, null, null, null, null, null, null);

    public OrganizationRules {
        cancelContact = Texts.tidyOrNull(cancelContact);
        if (noShowLimit != null && noShowDays == null) {
            noShowDays = 30;
        }
    }

    /** Whether any of them can stand between a worker and a place. */
    public boolean barAnybody() {
        return Stream.of(minRestMinutes, maxMinutesPerDay, maxMinutesPerWeek, noShowLimit, minors)
                .anyMatch(Objects::nonNull);
    }

    /** Those that they belong to. */
    Set<Feature> features() {
        Set<Feature> used = EnumSet.noneOf(Feature.class);
        if (barAnybody() || cancelUntilMinutes != null) {
            used.add(Feature.RULES);
        }
        if (targetMinutes != null) {
            used.add(Feature.PERKS);
        }
        return used;
    }

    @Override
    public Record editable() {
        return this;
    }
}
