package io.muster.platform.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;

/** Exact decimals, as a currency writes them. */
public final class Money {
    private Money() {}

    /** With the currency's usual decimals, or more where the value has them. */
    public static BigDecimal plain(BigDecimal value, String currency) {
        return value.setScale(
                Math.max(decimals(currency), value.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    public static int decimals(String currency) {
        return Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
    }
}
