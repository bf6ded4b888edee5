package io.muster.money.payrun;

import com.google.common.collect.Maps;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which lines a run takes, and which it leaves out. It is fed what is open, and reads nothing itself. */
final class RunPlan {

    static final int MOST_LISTED = 500;

    /** A shift that is left out. Those that are less urgent can be many, and must not crowd the others out. */
    private record Omitted(int urgency, LocalDate day, PayRunSummary.LeftOut shown) {}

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
            BigDecimal amount) {
        Statements.StatementLine shown() {
            return new Statements.StatementLine(
                    kind, day, label, signUpId, paidMinutes, Json.readList(items, Pay.PayItem[].class), amount);
        }
    }

    /**
     * A sign-up as a run sees it.
     *
     * @param stillToFinish they may have worked, and nobody has said how long
     * @param came they are checked in, or were scanned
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
            boolean came,
            @Nullable Pay pay,
            BigDecimal settled,
            int revision,
            boolean inAnyRun,
            boolean payable) {}

    private final String currency;
    private final boolean paidElsewhere;
    private final Map<Long, List<PayLine>> lines = new TreeMap<>();
    private final List<Omitted> omitted = new ArrayList<>();
    private Coverage.@Nullable Period firstGap;

    RunPlan(String currency, boolean paidElsewhere) {
        this.currency = currency;
        this.paidElsewhere = paidElsewhere;
    }

    /** Whatever its day, a shift that a run has counts for its difference. That waits while the shift is being mended. */
    void add(Shift shift, Coverage.Timing timing) {
        if (shift.inAnyRun() ? paidElsewhere : timing == Coverage.Timing.LATER) {
            return;
        }
        Pay pay = shift.pay();
        BigDecimal amount = pay == null ? null : pay.amount();
        boolean here = pay != null && currency.equals(pay.currency());
        BigDecimal open = (here && amount != null ? amount : BigDecimal.ZERO).subtract(shift.settled());
        boolean flagged = pay != null && here && amount != null && pay.needsReview() && !paidElsewhere;
        if (shift.stillToFinish()) {
            if (shift.payable() || open.signum() != 0) {
                omit(PayRunSummary.Omission.NOT_FINISHED, shift, null);
            }
        } else if (!shift.inAnyRun() && timing == Coverage.Timing.EARLIER && (flagged || open.signum() != 0)) {
            omit(PayRunSummary.Omission.EARLIER, shift, open);
        } else if (flagged) {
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
        } else if (timing == Coverage.Timing.DUE && pay != null && amount == null) {
            omit(PayRunSummary.Omission.NO_RATE, shift, null);
        } else if (!shift.inAnyRun() && amount != null && amount.signum() != 0 && !here) {
            omit(PayRunSummary.Omission.OTHER_CURRENCY, shift, null);
        }
    }

    void setFirstGap(Coverage.Period gap) {
        firstGap = gap;
    }

    /** The earliest days that no run covers and on which pay is open. Unlike {@link #leftOut}, it is never cut off. */
    Coverage.@Nullable Period firstGap() {
        return firstGap;
    }

    List<PayLine> linesOf(long workerId) {
        return lines.getOrDefault(workerId, List.of());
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
                .flatMap(worker -> linesOf(worker).stream())
                .toList();
    }

    BigDecimal total() {
        return Money.plain(payouts().values().stream().reduce(BigDecimal.ZERO, BigDecimal::add), currency);
    }

    /** Without the workers' names.  */
    List<PayRunSummary.LeftOut> leftOut() {
        return Stream.concat(
                        inDebt().entrySet().stream()
                                .map(sum -> new PayRunSummary.LeftOut(
                                        PayRunSummary.Omission.NEGATIVE, sum.getKey(), "", null, null, sum.getValue())),
                        omitted.stream()
                                .sorted(Comparator.comparing(Omitted::urgency)
                                        .thenComparing(Omitted::day)
                                        .reversed())
                                .map(Omitted::shown))
                .limit(MOST_LISTED)
                .toList();
    }

    /** The shifts of the workers whose sum is negative. */
    Set<Long> heldBack() {
        return inDebt().keySet().stream()
                .flatMap(worker -> linesOf(worker).stream())
                .flatMap(line -> Stream.ofNullable(line.signUpId()))
                .collect(Collectors.toSet());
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
        int urgency = switch (reason) {
            case NEGATIVE, NEEDS_REVIEW -> 5;
            // Somebody who was only admitted is mostly an absence that nobody has marked.
            case NOT_FINISHED -> shift.came() || shift.inAnyRun() ? 4 : 1;
            case OTHER_CURRENCY -> 3;
            case EARLIER -> 2;
            case NO_RATE -> 0;
        };
        omitted.add(new Omitted(
                urgency,
                shift.day(),
                new PayRunSummary.LeftOut(
                        reason,
                        shift.workerId(),
                        "",
                        shift.signUpId(),
                        shift.title() + ", " + shift.day(),
                        Money.plainOrNull(amount, currency))));
    }
}
