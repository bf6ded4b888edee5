package io.muster.people.member;

import io.muster.platform.text.Money;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What has been agreed with one member.
 *
 * @param maxDaysPerYear working days in a calendar year, with {@code daysElsewhere}
 * @param daysElsewhere at other employers; they count in every year until they are changed
 * @param maxPayPerMonth of the shifts that start in a calendar month, in {@code currency}
 */
public record Contract(
        @Size(max = 50) @SingleLine @Nullable String personnelNumber,
        @Min(0) @Max(366) @Nullable Integer maxDaysPerYear,
        @Min(0) @Max(366) @Nullable Integer daysElsewhere,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal maxPayPerMonth,

        @Nullable String currency) {
    public static final Contract NONE = new Contract(null, null, null, null, null);

    public Contract {
        personnelNumber = Texts.tidyOrNull(personnelNumber);
        currency = Texts.tidyOrNull(Texts.tidy(currency).toUpperCase(Locale.ROOT));
    }
}
