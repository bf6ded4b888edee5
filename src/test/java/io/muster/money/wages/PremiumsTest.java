package io.muster.money.wages;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.LongMath;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.Premium;
import io.muster.staffing.job.Supplements;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PremiumsTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final Premium NIGHT =
            new Premium("Night", new BigDecimal("25"), null, null, LocalTime.of(20, 0), LocalTime.of(6, 0));

    @Test
    void aHolidayNightThatRunsIntoSunday() {
        Pay pay = earned(
                "16",
                PremiumPreset.GERMANY.premiums(),
                List.of(LocalDate.parse("2026-12-26")),
                at("2026-12-26T18:00"),
                at("2026-12-27T02:00"),
                0);
        assertThat(pay.items())
                .extracting(item -> item.amount().toString())
                .containsExactly("128.00", "24.00", "16.00", "144.00");
        assertThat(pay.amount()).isEqualTo("312.00");
    }

    @Test
    void theBreakIsSpreadEvenly() {
        var late = new Premium("Late", new BigDecimal("25"), null, null, LocalTime.MIDNIGHT, LocalTime.of(6, 0));
        Pay pay = earned("20", List.of(late), List.of(), at("2031-03-04T22:00"), at("2031-03-05T06:00"), 60);
        assertThat(pay.amount()).isEqualTo("166.25");
        assertThat(pay.items().get(1).minutes()).isEqualTo("315");
    }

    @Test
    void theNightOnWhichTheClocksGoBackHasNineHours() {
        Pay pay = earned("20", List.of(NIGHT), List.of(), at("2026-10-24T22:00"), at("2026-10-25T06:00"), 0);
        assertThat(pay.items().get(1).minutes()).isEqualTo("540");
        assertThat(pay.amount()).isEqualTo("225.00");
    }

    @Test
    void aDeductionTakesNoShiftBelowNothing() {
        var bus = new Supplements(
                "UTC",
                List.of(),
                List.of(),
                List.of(
                        new Supplements.StandingDeduction("Bus", new BigDecimal("5"), "EUR"),
                        new Supplements.StandingDeduction("Tea", BigDecimal.ONE, "CNY")));
        Instant start = at("2031-03-04T08:00");
        assertThat(Stream.of(60, 6)
                        .map(minutes -> Wages.earned(
                                        PayTerms.hourly(new BigDecimal("20"), "EUR")
                                                .with(bus),
                                        start,
                                        start,
                                        new Wages.Work(start, start.plusSeconds(60L * minutes), null, null))
                                .amount()
                                .toString()))
                .containsExactly("15.00", "0.00");
    }

    @Test
    void theyAgreeWithAModelThatAsksEveryMinute() {
        var random = new Random(30);
        List<String> dayNames = List.of("MONDAY", "FRIDAY", "SATURDAY", "SUNDAY", "HOLIDAY", "12-26", "03-29");
        int withPremiums = 0;
        for (int round = 0; round < 400; round++) {
            var premiums = new ArrayList<Premium>();
            for (int i = random.nextInt(5); i >= 0; i--) {
                LocalTime from =
                        random.nextInt(3) == 0 ? null : LocalTime.of(random.nextInt(24), 30 * random.nextInt(2));
                premiums.add(new Premium(
                        "P" + i,
                        BigDecimal.valueOf(25L * random.nextInt(1, 5)),
                        random.nextInt(3) == 0 ? null : "G" + random.nextInt(2),
                        dayNames.stream().filter(day -> random.nextInt(4) == 0).toList(),
                        from,
                        from == null ? null : from.plusMinutes(random.nextInt(1, 1440))));
            }
            Instant start = at(List.of("2026-03-28T00:00", "2026-10-24T00:00", "2026-12-25T00:00")
                            .get(round % 3))
                    .plusSeconds(random.nextInt(2 * 86_400));
            int span = random.nextInt(1, 1800);
            int pause = random.nextInt(Math.min(span, 90));
            List<LocalDate> holidays =
                    List.of(LocalDate.ofInstant(start, BERLIN).plusDays(random.nextInt(2)));
            Map<String, BigDecimal> expected = model(premiums, holidays, start, span, pause);
            assertThat(earned("17.35", premiums, holidays, start, start.plusSeconds(60L * span), pause).items().stream()
                            .skip(1)
                            .collect(Collectors.toMap(Pay.PayItem::label, Pay.PayItem::amount)))
                    .as("%s from %s for %s", premiums, start, span)
                    .isEqualTo(expected);
            withPremiums += Math.min(1, expected.size());
        }
        assertThat(withPremiums).isGreaterThan(250);
    }

    private static Map<String, BigDecimal> model(
            List<Premium> premiums, List<LocalDate> holidays, Instant start, int span, int pause) {
        Multiset<Premium> minutes = HashMultiset.create();
        for (int i = 0; i < span; i++) {
            ZonedDateTime now = start.plusSeconds(60L * i).atZone(BERLIN);
            var names = new ArrayList<>(List.of(
                    now.getDayOfWeek().name(), "%02d-%02d".formatted(now.getMonthValue(), now.getDayOfMonth())));
            if (holidays.contains(now.toLocalDate())) {
                names.add("HOLIDAY");
            }
            var best = new HashMap<String, Premium>();
            for (Premium one : premiums) {
                boolean inHours =
                        one.from() == null || after(one.from(), now.toLocalTime()) < after(one.from(), one.until());
                String group = one.group() == null ? one.label() : one.group();
                if (inHours
                        && (one.days().isEmpty() || !Collections.disjoint(one.days(), names))
                        && (!best.containsKey(group)
                                || one.percent().compareTo(best.get(group).percent()) > 0)) {
                    best.put(group, one);
                }
            }
            minutes.addAll(best.values());
        }
        return minutes.elementSet().stream()
                .collect(Collectors.toMap(
                        Premium::label,
                        one -> BigDecimal.valueOf(
                                LongMath.divide(
                                        1735L * one.percent().intValue() * minutes.count(one) * (span - pause),
                                        6000L * span,
                                        RoundingMode.HALF_UP),
                                2)));
    }

    private static int after(LocalTime from, LocalTime time) {
        return Math.floorMod(time.toSecondOfDay() / 60 - from.toSecondOfDay() / 60, 1440);
    }

    private static Pay earned(
            String rate, List<Premium> premiums, List<LocalDate> holidays, Instant from, Instant to, int pause) {
        return Wages.earned(
                PayTerms.hourly(new BigDecimal(rate), "EUR")
                        .with(new Supplements(BERLIN.getId(), premiums, holidays, List.of())),
                from,
                to,
                new Wages.Work(from, to, pause, null));
    }

    private static Instant at(String local) {
        return LocalDateTime.parse(local).atZone(BERLIN).toInstant();
    }
}
