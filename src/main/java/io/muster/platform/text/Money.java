package io.muster.platform.text;

import com.ibm.icu.util.TimeZone;
import io.muster.platform.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Exact decimals, as a currency writes them. */
public final class Money {
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    public static final String DIGITS = "must have at most 9 digits before the point and 4 after it";

    private Money() {}

    public static boolean isCurrency(String code) {
        return CURRENCIES.contains(code);
    }

    /** Refuses the field {@code currency} unless it is one. */
    public static void requireCurrency(@Nullable String code) {
        if (code == null || !isCurrency(code)) {
            throw Refusal.invalid("currency", "must be an ISO 4217 code, such as EUR");
        }
    }

    /** Without zeros at the end of its decimals, and without an exponent. */
    public static BigDecimal shortest(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** With the currency's usual decimals, or more where the value has them. */
    public static BigDecimal plain(BigDecimal value, String currency) {
        return value.setScale(
                Math.max(decimals(currency), value.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    public static int decimals(String currency) {
        return Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
    }

    /** As {@link #plain}. Null if either is. */
    public static @Nullable BigDecimal plainOrNull(@Nullable BigDecimal value, @Nullable String currency) {
        return value == null || currency == null ? null : plain(value, currency);
    }

    /** Whether it is not negative, and has no more digits than a rate may. */
    public static boolean isRate(@Nullable BigDecimal value) {
        return value != null
                && value.signum() >= 0
                && value.stripTrailingZeros().scale() <= 4
                && value.precision() - value.scale() <= 9;
    }

    /** Of the zone's country. Empty for a zone such as UTC. */
    public static Optional<String> currencyIn(String timeZone) {
        return Optional.ofNullable(TimeZone.getCanonicalID(timeZone))
                .filter(known -> !known.startsWith("GMT"))
                .map(TimeZone::getRegion)
                .filter(region -> region.matches("[A-Z]{2}"))
                .map(region -> Currency.getInstance(
                        new Locale.Builder().setRegion(region).build()))
                .map(Currency::getCurrencyCode);
    }
}
