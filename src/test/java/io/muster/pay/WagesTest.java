package io.muster.pay;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.signup.Pay;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WagesTest {
    @ParameterizedTest
    @CsvSource({
        "PT8H, 30, 18.50, EUR, 450, 138.75",
        "PT1M59S, 0, 0.30, EUR, 1, 0.01",
        "PT1M, 0, 0.29, EUR, 1, 0.00",
        "PT50M, 0, 1001, JPY, 50, 834",
        "PT10M, 0, 1, KWD, 10, 0.167",
        "PT30M, 30, 20, EUR, 0, 0.00"
    })
    void wholeMinutesLessTheBreakAreRoundedOnceToTheCurrency(
            Duration present, int breakMinutes, BigDecimal rate, String currency, long minutes, BigDecimal amount) {
        Pay pay = Wages.earned(START, START.plus(present), breakMinutes, rate, currency);

        assertThat(pay.paidMinutes()).isEqualTo(minutes);
        assertThat(pay.amount()).isEqualTo(amount);
    }

    @Test
    void aNightWithAClockChangeIsPaidAsLongAsItWas() {
        Pay pay = Wages.scheduled(job(
                "startsAt",
                Instant.parse("2031-10-25T22:00:00+02:00"),
                "endsAt",
                Instant.parse("2031-10-26T06:00:00+01:00")));

        assertThat(pay).isEqualTo(new Pay(0, 540, null, null, null, true, false, false));
    }

    @Test
    void secondsThatNoPageShowsCostNoMinute() {
        assertThat(Wages.earned(START.plusSeconds(40), END, 0, null, null).paidMinutes())
                .isEqualTo(480);
    }

    @Test
    void aBreakLongerThanTheShiftIsRefused() {
        assertThatThrownBy(() -> Wages.earned(START, END, 481, null, null)).hasMessageContaining("480 minutes");
    }

    @Property(seed = "12", tries = 300)
    void theAmountIsWithinHalfACentOfTheExactOne(
            @ForAll @IntRange(max = 3000) int minutes, @ForAll @IntRange(max = 9_999_999) int tenThousandths) {
        Pay pay =
                Wages.earned(START, START.plusSeconds(60L * minutes), 0, BigDecimal.valueOf(tenThousandths, 4), "EUR");

        // In sixtieths of a ten-thousandth, where both are whole numbers.
        assertThat(pay.amount().movePointRight(4).longValueExact() * 60 - (long) minutes * tenThousandths)
                .isBetween(-2999L, 3000L);
    }
}
