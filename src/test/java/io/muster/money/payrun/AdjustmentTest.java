package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import java.math.BigDecimal;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjustmentTest {
    @ParameterizedTest
    @CsvSource({
        "BONUS, 5.5, EUR, 5.50",
        "DEDUCTION, 5.5000, EUR, 5.50",
        "ADVANCE, 1.000, KWD, 1.000",
        "ADVANCE, 500, JPY, 500"
    })
    void itShowsAPositiveAmountInTheCurrencysDecimals(LineKind kind, String amount, String currency, String shown) {
        assertThat(made(kind, amount, currency).outsideRuns().amount()).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "SHIFT, 5, EUR, kind",
        "DIFFERENCE, 5, EUR, kind",
        "BONUS, 5, EURO, currency",
        "BONUS, 5.001, EUR, amount",
        "BONUS, 1.000, EUR, amount",
        "BONUS, 5.5, JPY, amount"
    })
    void aRefusalNamesItsField(LineKind kind, String amount, String currency, String field) {
        assertThatThrownBy(() -> made(kind, amount, currency))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.facts()).containsEntry("field", field));
    }

    @Test
    void itIsWithdrawnOnceAndNotOutOfALiveRun() {
        Adjustment bonus = made(LineKind.BONUS, "5", "EUR");

        assertThatThrownBy(() -> bonus.withdraw(3, 77L))
                .hasMessage("IN_PAY_RUN")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.facts()).containsEntry("payRunId", 77L));
        assertThat(bonus.withdraw(4, null)).isTrue();
        assertThat(bonus.withdraw(5, null)).isFalse();
        assertThat(bonus.outsideRuns().withdrawnBy()).isEqualTo(4);
    }

    private static Adjustment made(LineKind kind, String amount, String currency) {
        var input = new Adjustments.NewAdjustment(9L, kind, new BigDecimal(amount), currency, "Agreed");
        Adjustment.check(input);
        return new Adjustment(1, input, 2, Instant.EPOCH);
    }
}
