package io.muster.platform.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Lengths of time that are stored in minutes, and that people read and type in hours. */
public final class Hours {
    private static final BigDecimal MINUTES = BigDecimal.valueOf(60);

    private Hours() {}

    /** With up to two decimals, which tell every minute apart. */
    public static String of(long minutes) {
        return BigDecimal.valueOf(minutes)
                .divide(MINUTES, 2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** To the nearest minute. What an int cannot hold becomes the nearest that it can. */
    public static int toMinutes(BigDecimal hours) {
        return hours.multiply(MINUTES)
                .setScale(0, RoundingMode.HALF_UP)
                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                .max(BigDecimal.valueOf(Integer.MIN_VALUE))
                .intValue();
    }
}
