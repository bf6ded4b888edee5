package io.muster.files.imports;

import static java.util.Objects.requireNonNullElse;

import io.muster.files.imports.Cell.Unreadable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a time of day. */
final class Times {
    private static final Pattern CLOCK = Pattern.compile("(?<half>凌晨|早上|上午|中午|下午|晚上)? ?"
            + "(?:(?<hour>\\d{1,2})(?:[:.h点时] ?(?:(?<minute>\\d{2})分?(?:[:.]?(?<second>\\d{2})(?:[.,]\\d+)?秒?)?|(?<thirty>半))?)?|(?<digits>\\d{3,4}))"
            + " ?(?:h|uhr|hrs|(?<meridiem>[ap])\\.? ?m?\\.?)? ?(?<offset>z|utc|[+-]\\d{2}(?::?\\d{2})?)?");
    private static final Pattern FRACTION = Pattern.compile("0?[.,]\\d+");

    private Times() {}

    static Dates.Moment read(String text, boolean numeric) {
        if (FRACTION.matcher(text).matches()) {
            if (!numeric && text.matches("0\\.(?!00)[0-5]\\d")) {
                throw new Unreadable("fraction");
            }
            return Dates.Moment.of(null, ofDay(new BigDecimal(text.replace(',', '.'))));
        } else if (numeric && (text.equals("1") || text.contains("."))) {
            throw new Unreadable("hoursOrDays");
        }
        Matcher parts = CLOCK.matcher(text.replace("noon", "12:00").replace("midnight", "0:00"));
        if (!parts.matches()) {
            throw new Unreadable("noMoment");
        }
        int digits = number(parts, "digits");
        String half = requireNonNullElse(parts.group("meridiem"), requireNonNullElse(parts.group("half"), ""));
        int hour = hour(number(parts, "hour") + digits / 100, half);
        int minute = parts.group("thirty") != null ? 30 : number(parts, "minute") + digits % 100;
        Duration time = Duration.ofHours(hour).plusMinutes(minute).plusSeconds(number(parts, "second"));
        if (minute > 59 || number(parts, "second") > 59 || time.compareTo(Duration.ofDays(1)) > 0) {
            throw new Unreadable("noTime");
        }
        boolean either = requireNonNullElse(parts.group("hour"), "").matches("[1-9]|1[0-2]");
        return new Dates.Moment(
                null,
                time,
                offset(parts.group("offset")),
                !half.isEmpty() ? Dates.Dial.TWELVE : either ? Dates.Dial.EITHER : Dates.Dial.TWENTY_FOUR,
                false);
    }

    /** To the minute, because a spreadsheet may have cut the fraction short. */
    static Duration ofDay(BigDecimal fraction) {
        return Duration.ofMinutes(fraction.multiply(BigDecimal.valueOf(1440))
                .setScale(0, RoundingMode.HALF_UP)
                .longValue());
    }

    private static int hour(int hour, String half) {
        if (half.isEmpty() || (hour > 12 && Set.of("p", "下午", "晚上").contains(half))) {
            return hour;
        } else if (hour > 12) {
            throw new Unreadable("noTime");
        }
        return switch (half) {
            case "p", "下午" -> hour % 12 + 12;
            case "晚上" -> hour < 5 ? hour : hour + 12;
            case "中午" -> hour < 11 ? hour + 12 : hour;
            default -> hour % 12;
        };
    }

    private static @Nullable ZoneOffset offset(@Nullable String text) {
        try {
            return text == null ? null : text.matches("z|utc") ? ZoneOffset.UTC : ZoneOffset.of(text);
        } catch (DateTimeException impossible) {
            throw new Unreadable("noOffset");
        }
    }

    private static int number(Matcher parts, String group) {
        return Integer.parseInt(requireNonNullElse(parts.group(group), "0"));
    }
}
