package io.muster.files.imports;

import io.muster.files.imports.Cell.Unreadable;
import io.muster.platform.text.Texts;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a day, a time of day, or both, in the ways that people and spreadsheets write them. */
final class Dates {
    static final LocalDate EXCELS_DAY_ZERO = LocalDate.of(1899, 12, 30);

    enum Order {
        DMY,
        MDY
    }

    /** The clock that a time was written for. 9:00 could be on either, 09:00 and 9 AM could not. */
    enum Dial {
        TWELVE,
        TWENTY_FOUR,
        EITHER
    }

    /**
     * Any part may be missing. The time is a length since midnight, so that it can be 24:00.
     *
     * @param dated whether the day stood in the same cell as the time
     */
    record Moment(
            @Nullable LocalDate date,
            @Nullable Duration time,
            @Nullable ZoneOffset offset,
            Dial dial,
            boolean dated) {
        static Moment of(@Nullable LocalDate date, @Nullable Duration time) {
            return new Moment(date, time, null, Dial.TWENTY_FOUR, date != null);
        }

        Moment on(@Nullable LocalDate day) {
            return new Moment(day, time, offset, dial, dated);
        }
    }

    private static final String MONTH =
            "(jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|märz?|mrz|apr(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?)\\.?";
    private static final Map<String, String> GERMAN =
            Map.of("mär", "mar", "mrz", "mar", "mai", "may", "okt", "oct", "dez", "dec");
    private static final String DAY = "(\\d{1,2})(?:st|nd|rd|th|\\.)?";
    private static final String YEAR = "(\\d{4}|\\d{2})";
    private static final String REST = "(?:(?:[t, ]|at |um )+(.+))?";
    private static final Pattern WEEKDAY = Pattern.compile(
            "\\(?(?:\\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\\b\\.?,?|\\b(?:mo|di|mi|do|fr|sa|so|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)\\b\\.?,?|(?:星期|周)[一二三四五六日天])\\)?");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2})" + REST);
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d{2})(\\d{2})(\\d{2})" + REST);
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})[-/.] ?(\\d{1,2})[-/.] ?" + YEAR + REST);
    private static final Pattern DAY_THEN_NAME = Pattern.compile(DAY + "[- /]?" + MONTH + "[- /,]*" + YEAR + REST);
    private static final Pattern NAME_THEN_DAY = Pattern.compile(MONTH + "[- ]?" + DAY + "[- ,]+" + YEAR + REST);
    private static final Pattern SERIAL = Pattern.compile("\\d{5}(?:[.,]\\d+)?");

    private final Set<Order> orders;
    private final LocalDate dayZero;
    private final int thisYear;
    private final boolean past;

    /** With no order, or with both, a date that could be read two ways is refused. */
    Dates(Set<Order> orders, LocalDate dayZero, int thisYear) {
        this(orders, dayZero, thisYear, false);
    }

    private Dates(Set<Order> orders, LocalDate dayZero, int thisYear, boolean past) {
        this.past = past;
        this.orders = orders;
        this.dayZero = dayZero;
        this.thisYear = thisYear;
    }

    /** For birth dates: a year of two digits is among the last hundred. */
    Dates inThePast() {
        return new Dates(orders, dayZero, thisYear, true);
    }

    /** The order that this cell proves, if it can be read only one way. */
    static Optional<Order> proof(Cell cell) {
        Matcher parts = YEAR_LAST.matcher(cell.text().length() > 100 ? "" : withoutWords(cell));
        if (!parts.matches() || (number(parts, 1) > 12) == (number(parts, 2) > 12)) {
            return Optional.empty();
        }
        return Optional.of(number(parts, 1) > 12 ? Order.DMY : Order.MDY);
    }

    Moment read(Cell cell) {
        String text = withoutWords(cell);
        if (SERIAL.matcher(text).matches()) {
            var serial = new BigDecimal(text.replace(',', '.'));
            BigDecimal fraction = serial.remainder(BigDecimal.ONE);
            return Moment.of(
                    dayZero.plusDays(serial.longValue()), fraction.signum() == 0 ? null : Times.ofDay(fraction));
        }
        for (Pattern form : List.of(YEAR_FIRST, COMPACT, YEAR_LAST, DAY_THEN_NAME, NAME_THEN_DAY)) {
            Matcher parts = form.matcher(text);
            if (parts.matches()) {
                Moment time = parts.group(4) == null ? Moment.of(null, null) : Times.read(parts.group(4), false);
                LocalDate date = date(form, parts);
                // Excel writes a time without a day as a time on its day zero.
                return new Moment(
                        date.getYear() <= 1900 && time.time() != null ? null : date,
                        time.time(),
                        time.offset(),
                        time.dial(),
                        true);
            }
        }
        return Times.read(text, cell.numeric());
    }

    private LocalDate date(Pattern form, Matcher parts) {
        try {
            if (form.equals(YEAR_FIRST) || form.equals(COMPACT)) {
                return LocalDate.of(number(parts, 1), number(parts, 2), number(parts, 3));
            } else if (form.equals(DAY_THEN_NAME)) {
                return LocalDate.of(year(parts), month(parts.group(2)), number(parts, 1));
            } else if (form.equals(NAME_THEN_DAY)) {
                return LocalDate.of(year(parts), month(parts.group(1)), number(parts, 2));
            }
            int first = number(parts, 1);
            int second = number(parts, 2);
            if (orders.size() != 1 && first != second && Math.min(first, second) <= 12) {
                throw new Unreadable(orders.isEmpty() ? "eitherOrder" : "bothOrders");
            }
            return orders.contains(Order.MDY)
                    ? LocalDate.of(year(parts), first, second)
                    : LocalDate.of(year(parts), second, first);
        } catch (DateTimeException impossible) {
            throw new Unreadable(
                    form.equals(YEAR_LAST) && orders.size() == 1
                            ? "noSuchDay." + Texts.slug(orders.iterator().next())
                            : "noSuchDay");
        }
    }

    private int year(Matcher parts) {
        int year = number(parts, 3);
        if (year >= 100) {
            return year;
        } else if (past) {
            return thisYear - Math.floorMod(thisYear - year, 100);
        } else if (2000 + year < thisYear - 1 || 2000 + year > thisYear + 30) {
            // 31-03-04 is as likely to have its year first.
            throw new Unreadable("shortYear");
        }
        return 2000 + year;
    }

    private static String withoutWords(Cell cell) {
        return WEEKDAY.matcher(cell.plain())
                .replaceAll(" ")
                .replaceAll("[日号]", " ")
                .replaceAll(" +", " ")
                .strip();
    }

    private static Month month(String name) {
        return Arrays.stream(Month.values())
                .filter(month ->
                        Texts.slug(month).startsWith(GERMAN.getOrDefault(name.substring(0, 3), name.substring(0, 3))))
                .findFirst()
                .orElseThrow();
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }
}
