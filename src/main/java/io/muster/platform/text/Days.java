package io.muster.platform.text;

import io.muster.platform.Refusal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The days that people may type. Each has four digits in its year, so they sort as text. */
public final class Days {
    private Days() {}

    /** Of the fields {@code from} and {@code to}, which are both included. */
    public static void checkPeriod(LocalDate from, LocalDate to) {
        check("from", from);
        check("to", to);
        if (to.isBefore(from)) {
            throw Refusal.invalid("to", "must not be before from");
        }
    }

    public static void check(String field, @Nullable LocalDate day) {
        if (day != null && (day.getYear() < 1972 || day.getYear() > 9999)) {
            throw Refusal.invalid(field, "must be in the years 1972 to 9999");
        }
    }
}
