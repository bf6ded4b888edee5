package io.muster.money.wages;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.PayText;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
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
        Pay pay = hourly(START, START.plus(present), breakMinutes, rate, currency);

        assertThat(pay.paidMinutes()).isEqualTo(minutes);
        assertThat(pay.amount()).isEqualTo(amount);
    }

    @Test
    void aNightWithAClockChangeIsPaidAsLongAsItWas() {
        Pay pay = scheduled(job(
                "startsAt",
                Instant.parse("2031-10-25T22:00:00+02:00"),
                "endsAt",
                Instant.parse("2031-10-26T06:00:00+01:00")));

        assertThat(pay)
                .extracting(Pay::paidMinutes, Pay::amount, Pay::needsReview)
                .containsExactly(540L, null, true);
    }

    @Test
    void secondsThatNoPageShowsCostNoMinute() {
        assertThat(hourly(START.plusSeconds(40), END, 0, null, null).paidMinutes())
                .isEqualTo(480);
    }

    @Test
    void aBreakLongerThanTheShiftIsRefused() {
        assertThatThrownBy(() -> hourly(START, END, 481, null, null)).hasMessageContaining("480 minutes");
    }

    @Property(seed = "12", tries = 300)
    void theAmountIsWithinHalfACentOfTheExactOne(
            @ForAll @IntRange(max = 3000) int minutes, @ForAll @IntRange(max = 9_999_999) int tenThousandths) {
        Pay pay = hourly(START, START.plusSeconds(60L * minutes), 0, BigDecimal.valueOf(tenThousandths, 4), "EUR");

        // In sixtieths of a ten-thousandth, where both are whole numbers.
        assertThat(pay.amount().movePointRight(4).longValueExact() * 60 - (long) minutes * tenThousandths)
                .isBetween(-2999L, 3000L);
    }

    @ParameterizedTest
    @CsvSource({
        "ACTUAL, , 500, 200.00",
        "WITHIN_SCHEDULE, , 450, 180.00",
        "SCHEDULED, , 450, 180.00",
        "ACTUAL, 15, 495, 198.00",
        "ACTUAL, 40, 520, 208.00"
    })
    void thePaidSpanLessTheStandardBreakIsRounded(
            PayTerms.PaidTime paidTime, Integer rounding, long minutes, String amount) {
        Pay pay = on(
                -40,
                490,
                null,
                "hourlyRate",
                new BigDecimal("24"),
                "breakMinutes",
                30,
                "paidTime",
                paidTime,
                "roundingMinutes",
                rounding);

        assertThat(pay.paidMinutes()).isEqualTo(minutes);
        assertThat(pay.amount()).isEqualTo(amount);
    }

    @Test
    void aStandardBreakNeverRefusesAShortStay() {
        assertThat(on(0, 20, null, "hourlyRate", BigDecimal.TEN, "breakMinutes", 30)
                        .amount())
                .isEqualTo("0.00");
    }

    @Test
    void aShiftRateAndAnAllowanceAddUp() {
        assertThat(on(0, 480, null, "shiftRate", new BigDecimal("280"), "allowances", PayText.allowances("餐补15元"))
                        .items())
                .extracting(Pay.PayItem::label, item -> item.amount().toString())
                .containsExactly(tuple("1 × 280.00", "280.00"), tuple("餐补", "15.00"));
    }

    @Test
    void piecesThatNobodyCountedAreFlagged() {
        assertThat(on(0, 480, 1203, "pieceRate", new BigDecimal("0.35")))
                .extracting(pay -> pay.amount().toString(), Pay::needsReview)
                .containsExactly("421.05", false);
        assertThat(on(0, 480, null, "pieceRate", new BigDecimal("0.35")))
                .extracting(pay -> pay.amount().toString(), Pay::needsReview)
                .containsExactly("0.00", true);
        assertThatThrownBy(() -> on(0, 480, 3, "hourlyRate", BigDecimal.TEN)).hasMessageContaining("pieceRate");
    }

    @ParameterizedTest
    @CsvSource({"780, 160.00 120.00 40.00", "720, 160.00 120.00", "480, 160.00"})
    void eachOvertimeTierPaysItsOwnMinutes(int minutes, String amounts) {
        assertThat(on(
                                0,
                                minutes,
                                null,
                                "hourlyRate",
                                new BigDecimal("20"),
                                "overtime",
                                PayText.overtime("12h ×2；8: 1,5"))
                        .items())
                .extracting(item -> item.amount().toString())
                .containsExactly(amounts.split(" "));
    }

    @Test
    void termsThatAFormShowsAreReadBackTheSame() {
        List<PayTerms.Allowance> allowances = List.of(
                new PayTerms.Allowance("Bus 24 return", new BigDecimal("1.235")),
                new PayTerms.Allowance("Zone 2", new BigDecimal("15.00")));
        List<PayTerms.Overtime> tiers = List.of(new PayTerms.Overtime(487, new BigDecimal("1.25")));

        assertThat(PayText.allowances(PayText.ofAllowances(allowances))).isEqualTo(allowances);
        assertThat(PayText.overtime(PayText.ofOvertime(tiers))).isEqualTo(tiers);
        assertThat(PayText.allowances("Meal: 15, Travel: 10,50"))
                .extracting(one -> one.amount().toString())
                .containsExactly("15", "10.50");
        Stream.of("15", "Meal: 15 Travel: 10", "Meal", "Meal -15", "Meal: $5", "Meal 1,000", "Meal 15 Travel 10")
                .forEach(text -> assertThatThrownBy(() -> PayText.allowances(text), text)
                        .isInstanceOf(IllegalArgumentException.class));
    }

    private static Pay hourly(Instant from, Instant to, int breakMinutes, BigDecimal rate, String currency) {
        return Wages.earned(PayTerms.hourly(rate, currency), START, END, new Wages.Work(from, to, breakMinutes, null));
    }

    /** In yuan, between two minutes after the shift's start. */
    private static Pay on(int from, int to, Integer pieces, Object... terms) {
        PayTerms all = job(Stream.concat(Stream.of("currency", "CNY"), Stream.of(terms))
                        .toArray())
                .terms();
        return Wages.earned(
                all,
                START,
                END,
                new Wages.Work(START.plusSeconds(60L * from), START.plusSeconds(60L * to), null, pieces));
    }

    private static Pay scheduled(JobDetails job) {
        return Wages.scheduled(job, job.terms());
    }
}
