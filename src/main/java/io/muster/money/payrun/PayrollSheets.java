package io.muster.money.payrun;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import io.muster.money.payrun.PayRunStore.StoredPayout;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.member.Contracts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import io.muster.staffing.signup.Pay;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run for a payroll program: a row for each person and kind of wage. A person's rows add up to their payout. */
@ApplicationScoped
public class PayrollSheets {
    private static final List<@Nullable Object> HEADER =
            List.of("Personnel number", "Worker id", "Name", "Wage kind", "Label", "Hours", "Amount", "Currency");
    private static final Set<Pay.PayItemKind> LABELLED =
            Set.of(Pay.PayItemKind.ALLOWANCE, Pay.PayItemKind.PREMIUM, Pay.PayItemKind.DEDUCTION);

    /** {@code earlierMinutes} and {@code earlierItems} are those of the shift's line before a difference. */
    record Line(
            long workerId,
            LineKind kind,
            String label,
            @Nullable Long paidMinutes,
            @Nullable String items,
            BigDecimal amount,
            @Nullable Long earlierMinutes,
            @Nullable String earlierItems) {}

    record Wage(String kind, String label) {}

    record Sum(BigDecimal minutes, BigDecimal amount) {
        Sum plus(Sum more) {
            return new Sum(minutes.add(more.minutes), amount.add(more.amount));
        }
    }

    @Inject
    AccessLog log;

    @Inject
    PayRuns runs;

    @Inject
    PayRunStore store;

    @Inject
    Contracts contracts;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    /** Without those who were marked as not paid. */
    public Sheet of(Caller caller, long runId) {
        PayRunSummary run = runs.head(caller, runId);
        if (run.status() == PayRunSummary.RunStatus.VOID) {
            throw Refusal.of(RefusalCode.RUN_VOID);
        }
        return workloads.run(Workload.EXPORTS, () -> {
            log.add(caller, run.organizationId(), AccessAction.EXPORT, null, "payroll-" + runId);
            Map<Long, String> numbers = contracts.personnelNumbers(run.organizationId());
            return new Sheet(
                    "payroll-" + runId,
                    "",
                    HEADER,
                    rows -> Lists.partition(store.payouts(runId), 200).forEach(payouts -> {
                        ListMultimap<Long, Line> lines = Multimaps.index(
                                sql.list(
                                        Line.class,
                                        """
SELECT l.worker_id, l.kind, l.label, l.paid_minutes, l.items, l.amount, e.paid_minutes AS earlier_minutes, e.items AS earlier_items
FROM pay_line l LEFT JOIN pay_line e ON e.sign_up_id = l.sign_up_id AND e.currency = l.currency AND e.revision = l.revision - 1 AND e.live = 1
WHERE l.run_id = ? AND l.worker_id IN (?) AND l.live = 1 ORDER BY l.id""",
                                        runId,
                                        payouts.stream()
                                                .map(StoredPayout::workerId)
                                                .toList()),
                                Line::workerId);
                        payouts.forEach(payout -> wagesOf(lines.get(payout.workerId()))
                                .forEach((wage, sum) -> rows.accept(Arrays.asList(
                                        numbers.get(payout.workerId()),
                                        payout.workerId(),
                                        payout.workerName(),
                                        new Sheet.Word(wage.kind()),
                                        wage.label(),
                                        sum.minutes().signum() == 0
                                                ? null
                                                : sum.minutes().divide(BigDecimal.valueOf(60), 2, RoundingMode.HALF_UP),
                                        Money.plain(sum.amount(), run.currency()),
                                        run.currency()))));
                    }));
        });
    }

    /** A difference is split into its kinds. What cannot be, because the line before it is void, stays a difference. */
    static Map<Wage, Sum> wagesOf(List<Line> lines) {
        var wages = new LinkedHashMap<Wage, Sum>();
        for (Line line : lines) {
            BigDecimal rest = line.amount()
                    .subtract(add(wages, line.items(), line.paidMinutes(), BigDecimal.ONE))
                    .subtract(add(wages, line.earlierItems(), line.earlierMinutes(), BigDecimal.ONE.negate()));
            boolean ofAShift = line.kind() == LineKind.SHIFT || line.kind() == LineKind.DIFFERENCE;
            wages.merge(
                    ofAShift
                            ? new Wage(Texts.slug(LineKind.DIFFERENCE), "")
                            : new Wage(Texts.slug(line.kind()), line.label()),
                    new Sum(BigDecimal.ZERO, rest),
                    Sum::plus);
        }
        wages.values()
                .removeIf(sum -> sum.amount().signum() == 0 && sum.minutes().signum() == 0);
        return wages;
    }

    /** Returns the amount that it has added. */
    private static BigDecimal add(
            Map<Wage, Sum> wages, @Nullable String json, @Nullable Long paidMinutes, BigDecimal sign) {
        List<Pay.PayItem> items = Json.readList(json, Pay.PayItem[].class);
        BigDecimal ordinary = items.stream()
                .filter(item -> item.kind() == Pay.PayItemKind.OVERTIME)
                .flatMap(item -> Stream.ofNullable(item.minutes()))
                .reduce(BigDecimal.valueOf(Objects.requireNonNullElse(paidMinutes, 0L)), BigDecimal::subtract);
        for (Pay.PayItem item : items) {
            BigDecimal minutes = item.kind() == Pay.PayItemKind.HOURLY
                    ? ordinary
                    : Objects.requireNonNullElse(item.minutes(), BigDecimal.ZERO);
            wages.merge(
                    new Wage(Texts.slug(item.kind()), LABELLED.contains(item.kind()) ? item.label() : ""),
                    new Sum(minutes.multiply(sign), item.amount().multiply(sign)),
                    Sum::plus);
        }
        return Pay.PayItem.sumOf(items).multiply(sign);
    }
}
