package io.muster.people.client;

import io.muster.platform.json.Percent;
import io.muster.platform.text.Money;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * What is said about a client. Its prices hold for those of its jobs that have none of their own.
 *
 * @param needsSignOff a shift is billed only once they have signed it off
 * @param currency of the prices; without it, each job's own
 * @param billsPremiums a shift's premiums are billed too, as percentages of the hourly price
 * @param billedElsewhereUntil previews do not point to unbilled shifts up to this day
 */
public record ClientDraft(
        @NotBlank @Size(max = 200) @SingleLine String name,
        @Size(max = 1000) @Paragraphs @Nullable String address,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @DecimalMax("100")
        @Digits(integer = 3, fraction = 2)
        @JsonDeserialize(using = Percent.class)
        @Nullable
        BigDecimal taxPercent,

        @Nullable Boolean needsSignOff,
        @Nullable String currency,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingRate,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingShiftRate,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingPieceRate,

        @Nullable Boolean billsPremiums,
        @Nullable LocalDate billedElsewhereUntil) {
    public ClientDraft {
        name = Texts.tidy(name);
        address = Texts.tidyOrNull(address);
        needsSignOff = Boolean.TRUE.equals(needsSignOff);
        billsPremiums = Boolean.TRUE.equals(billsPremiums);
        currency = Texts.tidyOrNull(Texts.tidy(currency).toUpperCase(Locale.ROOT));
    }

    /** With nothing but a name. */
    public static ClientDraft of(String name) {
        return new ClientDraft(name, null, null, null, null, null, null, null, null, null);
    }

    ClientDraft withoutMoney() {
        return new ClientDraft(name, address, null, needsSignOff, null, null, null, null, null, null);
    }
}
