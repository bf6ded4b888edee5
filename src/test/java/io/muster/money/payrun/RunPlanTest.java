package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.money.payrun.Coverage.Timing;
import io.muster.money.payrun.PayRunSummary.LeftOut;
import io.muster.money.payrun.PayRunSummary.Omission;
import io.muster.money.payrun.RunPlan.PayLine;
import io.muster.money.payrun.RunPlan.Shift;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RunPlanTest {
    private static final LocalDate DAY = LocalDate.of(2031, 3, 10);
    private static final long ANN = 1;
    private static final long BO = 2;

    private final RunPlan plan = new RunPlan("EUR", false);

    @Test
    void aWorkerGetsTheSumOfTheirShiftsAndAdjustments() {
        plan.add(fresh(10, ANN, euros("157.5")), Timing.DUE);
        plan.add(fresh(11, ANN, euros("40")), Timing.DUE);
        plan.add(fresh(12, BO, euros("0.01")), Timing.DUE);
        plan.add(adjustment(ANN, "-50"));

        assertThat(plan.payouts()).isEqualTo(Map.of(ANN, new BigDecimal("147.50"), BO, new BigDecimal("0.01")));
        assertThat(plan.total()).isEqualTo("147.51");
        assertThat(plan.lines())
                .extracting(PayLine::kind)
                .containsExactly(LineKind.SHIFT, LineKind.SHIFT, LineKind.ADVANCE, LineKind.SHIFT);
        assertThat(plan.leftOut()).isEmpty();
    }

    @Test
    void aShiftOutsideThePeriodAndOneThatIsPaidGiveNoLine() {
        plan.add(fresh(10, ANN, euros("100")), Timing.LATER);
        plan.add(settled(11, euros("100"), "100"), Timing.DUE);

        assertThat(plan.payouts()).isEmpty();
        assertThat(plan.leftOut()).isEmpty();
    }

    @Test
    void aCorrectionAnUndoAndAnotherCurrencyAreDifferencesWhateverThePeriod() {
        plan.add(settled(10, euros("300"), "100"), Timing.LATER);
        plan.add(settled(11, null, "30"), Timing.LATER);
        plan.add(settled(12, pay("CNY", "700"), "90"), Timing.LATER);

        assertThat(plan.lines())
                .allMatch(line -> line.kind() == LineKind.DIFFERENCE && line.revision() == 2)
                .extracting(line -> line.amount().toPlainString(), line -> line.items() != null)
                .containsExactly(tuple("200.00", true), tuple("-30.00", false), tuple("-90.00", false));
        assertThat(plan.total()).isEqualTo("80.00");
    }

    @Test
    void eachOmissionHasItsReason() {
        plan.add(fresh(10, ANN, pay(null, null)), Timing.DUE);
        plan.add(fresh(11, ANN, euros("100").forReview(true)), Timing.DUE);
        plan.add(unfinished(12, true), Timing.DUE);
        plan.add(unfinished(13, false), Timing.DUE);
        plan.add(fresh(15, ANN, euros("70")), Timing.EARLIER);
        plan.add(
                new Shift(16, ANN, DAY, "Undone after a run had it", true, false, null, BigDecimal.TEN, 1, true, true),
                Timing.LATER);
        plan.add(fresh(14, ANN, pay("CNY", "100")), Timing.DUE);

        assertThat(plan.leftOut())
                .extracting(LeftOut::signUpId, LeftOut::reason, LeftOut::amount)
                .containsExactly(
                        tuple(11L, Omission.NEEDS_REVIEW, new BigDecimal("100.00")),
                        tuple(12L, Omission.NOT_FINISHED, null),
                        tuple(16L, Omission.NOT_FINISHED, null),
                        tuple(14L, Omission.OTHER_CURRENCY, null),
                        tuple(15L, Omission.EARLIER, new BigDecimal("70.00")),
                        tuple(10L, Omission.NO_RATE, null));

        assertThat(plan.lines()).isEmpty();
    }

    @Test
    void aFlaggedShiftIsNamedAlsoIfNothingIsOpen() {
        plan.add(fresh(10, ANN, euros("0").forReview(true)), Timing.DUE);
        plan.add(settled(11, euros("100").forReview(true), "100"), Timing.DUE);

        assertThat(plan.leftOut()).extracting(LeftOut::signUpId).containsExactly(10L, 11L);
    }

    @Test
    void aWorkerInDebtIsHeldBackWholeAndOneWhoIsEvenIsNot() {
        plan.add(fresh(10, ANN, euros("100")), Timing.DUE);
        plan.add(adjustment(ANN, "-100.01"));
        plan.add(fresh(11, BO, euros("100")), Timing.DUE);
        plan.add(adjustment(BO, "-100"));

        assertThat(plan.payouts()).isEqualTo(Map.of(BO, new BigDecimal("0.00")));
        assertThat(plan.lines()).extracting(PayLine::workerId).containsExactly(BO, BO);
        assertThat(plan.heldBack()).containsExactly(10L);
        assertThat(plan.leftOut())
                .containsExactly(new LeftOut(Omission.NEGATIVE, ANN, "", null, null, new BigDecimal("-0.01")));
    }

    @Test
    void whatWasPaidElsewhereNeedsNoReviewAndHasNoDifferences() {
        var elsewhere = new RunPlan("EUR", true);
        elsewhere.add(fresh(10, ANN, euros("100").forReview(true)), Timing.DUE);
        elsewhere.add(settled(11, euros("300"), "100"), Timing.DUE);

        assertThat(elsewhere.lines()).extracting(PayLine::signUpId).containsExactly(10L);
    }

    @Test
    void volunteersAndUnmarkedAbsencesCrowdNothingOutOfTheList() {
        LongStream.range(1000, 1600)
                .forEach(id -> plan.add(
                        new Shift(id, BO, DAY, "Absent", true, false, null, BigDecimal.ZERO, 0, false, true),
                        Timing.DUE));
        plan.add(fresh(601, ANN, euros("5")), Timing.EARLIER);
        LongStream.range(0, 600).forEach(id -> plan.add(fresh(id, BO, pay(null, null)), Timing.DUE));
        plan.add(unfinished(600, true), Timing.DUE);

        assertThat(plan.leftOut()).hasSize(500).extracting(LeftOut::signUpId).startsWith(600L, 601L);
    }

    /** A shift comes to be worth so many cents; at 0 it is undone. */
    record Correction(int shift, long cents, boolean flagged) {
        long worker() {
            return shift % 3;
        }
    }

    @Provide
    Arbitrary<List<List<Correction>>> weeks() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 8),
                        Arbitraries.longs().between(0, 50_000),
                        Arbitraries.of(false, false, false, true))
                .as(Correction::new)
                .list()
                .ofMaxSize(8)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    /** The model counts cents: a worker is owed what their unflagged shifts are worth, less what they were paid for them. */
    @Property(seed = "7", tries = 300)
    void runAfterRunPaysWhatIsOwedOnceAndTakesNothingBack(@ForAll("weeks") List<List<Correction>> weeks) {
        var worth = new HashMap<Integer, Correction>();
        var centsPaid = new HashMap<Integer, Long>();
        var stored = new ArrayList<PayLine>();
        for (List<Correction> week : weeks) {
            week.forEach(correction -> worth.put(correction.shift(), correction));
            var run = new RunPlan("EUR", false);
            worth.values().forEach(shift -> run.add(asARunSees(shift, stored), Timing.DUE));

            var expected = new HashMap<Long, BigDecimal>();
            for (long worker : List.of(0L, 1L, 2L)) {
                List<Correction> open = worth.values().stream()
                        .filter(shift -> shift.worker() == worker && (!shift.flagged() || shift.cents() == 0))
                        .filter(shift -> shift.cents() != centsPaid.getOrDefault(shift.shift(), 0L))
                        .toList();
                long owed = open.stream()
                        .mapToLong(shift -> shift.cents() - centsPaid.getOrDefault(shift.shift(), 0L))
                        .sum();
                if (!open.isEmpty() && owed >= 0) {
                    expected.put(worker, BigDecimal.valueOf(owed, 2));
                    open.forEach(shift -> centsPaid.put(shift.shift(), shift.cents()));
                }
            }
            assertThat(run.payouts()).isEqualTo(expected);
            assertThat(run.total()).isEqualByComparingTo(sumOf(run.lines()));
            stored.addAll(run.lines());
        }
        assertThat(stored).extracting(PayLine::signUpId, PayLine::revision).doesNotHaveDuplicates();
    }

    private static Shift asARunSees(Correction shift, List<PayLine> stored) {
        List<PayLine> own = stored.stream()
                .filter(line -> Long.valueOf(shift.shift()).equals(line.signUpId()))
                .toList();
        Pay pay = shift.cents() == 0
                ? null
                : euros(BigDecimal.valueOf(shift.cents(), 2).toPlainString()).forReview(shift.flagged());
        return new Shift(
                shift.shift(),
                shift.worker(),
                DAY,
                "Packing",
                false,
                false,
                pay,
                sumOf(own),
                own.stream().mapToInt(PayLine::revision).max().orElse(0),
                !own.isEmpty(),
                true);
    }

    private static BigDecimal sumOf(List<PayLine> lines) {
        return lines.stream().map(PayLine::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    static PayLine adjustment(long worker, String amount) {
        return new PayLine(
                worker,
                amount.startsWith("-") ? LineKind.ADVANCE : LineKind.BONUS,
                null,
                worker,
                1,
                DAY,
                "Agreed",
                null,
                null,
                new BigDecimal(amount));
    }

    private static Shift fresh(long id, long worker, Pay pay) {
        return new Shift(id, worker, DAY, "Packing", false, false, pay, BigDecimal.ZERO, 0, false, true);
    }

    private static Shift settled(long id, @Nullable Pay now, String paid) {
        return new Shift(id, ANN, DAY, "Packing", false, false, now, new BigDecimal(paid), 1, true, true);
    }

    private static Shift unfinished(long id, boolean payable) {
        return new Shift(id, ANN, DAY, "Packing", true, true, null, BigDecimal.ZERO, 0, false, payable);
    }

    private static Pay euros(String amount) {
        return pay("EUR", amount);
    }

    /** For one hour. */
    private static Pay pay(@Nullable String currency, @Nullable String amount) {
        BigDecimal rate = amount == null ? null : new BigDecimal(amount);
        return new Pay(0, 60, PayTerms.hourly(rate, currency), rate, null, List.of());
    }
}
