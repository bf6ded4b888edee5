package io.muster.money.payrun;

import com.google.common.collect.Maps;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which lines a run takes, and which it leaves out. It is fed what is open, and reads nothing itself. */
final class RunPlan {

    private static final int MOST_LISTED = 500;

    /** {@code revision} counts a shift's lines, and {@code items} is JSON. */
    record PayLine(
            long workerId,
            LineKind kind,
            @Nullable Long signUpId,
            @Nullable Long adjustmentId,
            int revision,
            LocalDate day,
            String label,
            @Nullable Long paidMinutes,
            @Nullable String items,
            BigDecimal amount) {}

    /**
     * A sign-up as a run sees it.
     *
     * @param pay null unless it is finished
     * @param settled what live runs in the run's currency have of it
     * @param revision the highest among their lines, or 0
     * @param inAnyRun in whatever currency
     * @param payable whether its job pays in the run's currency
     */
    record Shift(
            long signUpId,
            long workerId,
            LocalDate day,
            String title,
            boolean stillToFinish,
            @Nullable Pay pay,
            BigDecimal settled,
            int revision,
            boolean inAnyRun,
            boolean payable) {}

    private final String currency;
    private final boolean paidElsewhere;
    private final Map<Long, List<PayLine>> lines = new TreeMap<>();
    private final List<PayRunSummary.LeftOut> omitted = new ArrayList<>();
    private final Set<Long> waiting = new HashSet<>();

    RunPlan(String currency, boolean paidElsewhere) {
        this.currency = currency;
        this.paidElsewhere = paidElsewhere;
    }

    /** {@code due} says that it is in the period, or was carried on. Otherwise only a difference counts. */
    void add(Shift shift, boolean due) {
        Pay pay = shift.pay();
        BigDecimal amount = pay == null ? null : pay.amount();
        boolean here = pay != null && currency.equals(pay.currency());
        BigDecimal open = (here && amount != null ? amount : BigDecimal.ZERO).subtract(shift.settled());
        if (shift.inAnyRun() ? paidElsewhere : !due) {
            return;
        }
        if (pay != null
                && here
                && pay.needsReview()
                && !paidElsewhere
                && (open.signum() != 0 || (!shift.inAnyRun() && pay.terms().paysMoney()))) {
            omit(PayRunSummary.Omission.NEEDS_REVIEW, shift, open);
        } else if (open.signum() != 0) {
            add(new PayLine(
                    shift.workerId(),
                    shift.revision() == 0 ? LineKind.SHIFT : LineKind.DIFFERENCE,
                    shift.signUpId(),
                    null,
                    shift.revision() + 1,
                    shift.day(),
                    shift.title(),
                    pay == null ? null : pay.paidMinutes(),
                    pay == null || !here ? null : Json.writeList(pay.items()),
                    Money.plain(open, currency)));
        } else if (due && shift.stillToFinish() && shift.payable()) {
            omit(PayRunSummary.Omission.NOT_FINISHED, shift, null);
        } else if (due && pay != null && amount == null) {
            omit(PayRunSummary.Omission.NO_RATE, shift, null);
        } else if (!shift.inAnyRun() && amount != null && amount.signum() != 0 && !here) {
            omit(PayRunSummary.Omission.OTHER_CURRENCY, shift, null);
        }
    }

    void add(PayLine line) {
        lines.computeIfAbsent(line.workerId(), id -> new ArrayList<>()).add(line);
    }

    /** By worker, without those whose sum is negative. */
    Map<Long, BigDecimal> payouts() {
        return Maps.filterValues(sums(), sum -> sum.signum() >= 0);
    }

    List<PayLine> lines() {
        return payouts().keySet().stream()
                .flatMap(worker -> lines.getOrDefault(worker, List.of()).stream())
                .toList();
    }

    BigDecimal total() {
        return Money.plain(payouts().values().stream().reduce(BigDecimal.ZERO, BigDecimal::add), currency);
    }

    /** Without the workers' names. Shifts without a rate come last, for they may be those of many volunteers. */
    List<PayRunSummary.LeftOut> leftOut() {
        return Stream.concat(
                        inDebt().entrySet().stream()
                                .map(sum -> new PayRunSummary.LeftOut(
                                        PayRunSummary.Omission.NEGATIVE, sum.getKey(), "", null, null, sum.getValue())),
                        omitted.stream()
                                .sorted(Comparator.comparing(one -> one.reason() == PayRunSummary.Omission.NO_RATE)))
                .limit(MOST_LISTED)
                .toList();
    }

    /** The shifts of the workers whose sum is negative. */
    Set<Long> heldBack() {
        return inDebt().keySet().stream()
                .flatMap(worker -> lines.getOrDefault(worker, List.of()).stream())
                .flatMap(line -> Stream.ofNullable(line.signUpId()))
                .collect(Collectors.toSet());
    }

    /** The shifts that somebody has to mend before a run can take them. */
    Set<Long> waiting() {
        return waiting;
    }

    private Map<Long, BigDecimal> inDebt() {
        return Maps.filterValues(sums(), sum -> sum.signum() < 0);
    }

    private Map<Long, BigDecimal> sums() {
        return new TreeMap<>(Maps.transformValues(
                lines,
                own -> Money.plain(
                        own.stream().map(PayLine::amount).reduce(BigDecimal.ZERO, BigDecimal::add), currency)));
    }

    private void omit(PayRunSummary.Omission reason, Shift shift, @Nullable BigDecimal amount) {
        omitted.add(new PayRunSummary.LeftOut(
                reason,
                shift.workerId(),
                "",
                shift.signUpId(),
                shift.title() + ", " + shift.day(),
                Money.plainOrNull(amount, currency)));
        if (reason == PayRunSummary.Omission.NEEDS_REVIEW || reason == PayRunSummary.Omission.NOT_FINISHED) {
            waiting.add(shift.signUpId());
        }
    }
}
