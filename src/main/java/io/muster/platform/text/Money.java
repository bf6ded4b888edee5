package io.muster.platform.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Set;
import java.util.stream.Collectors;

/** Exact decimals, as a currency writes them. */
public final class Money {
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    private Money() {}

    public static boolean isCurrency(String code) {
        return CURRENCIES.contains(code);
    }

    /** With the currency's usual decimals, or more where the value has them. */
    public static BigDecimal plain(BigDecimal value, String currency) {
        return value.setScale(
                Math.max(decimals(currency), value.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    public static int decimals(String currency) {
        return Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
    }
}
