package io.muster.money.wages;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.WorkTotals;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Pay across jobs, by the rules of the export: a worker who was never checked out has the scheduled hours. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class Payroll {
    private static final String OF_PERIOD =
            " FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND j.start_date BETWEEN ? AND ?";

    /** {@code amounts} is by currency. */
    public record Totals(long minutes, Map<String, BigDecimal> amounts) {
        Totals plus(Totals more) {
            var sums = new TreeMap<>(amounts);
            more.amounts.forEach((currency, amount) -> sums.merge(currency, amount, BigDecimal::add));
            return new Totals(minutes + more.minutes, sums);
        }
    }

    @Inject
    SupplementBook supplements;

    @Inject
    JobReader jobs;

    @Inject
    WorkTotals workTotals;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public Totals totals(Caller caller, long organizationId, LocalDate from, LocalDate to) {
        caller.require(Right.MONEY, organizationId);
        return sumOf(sql.list(
                        WorkTotals.Earned.class,
                        "SELECT CASE WHEN SUM(s.amount) IS NULL THEN '' ELSE COALESCE(s.currency, '') END AS currency, SUM(s.paid_minutes) AS paid_minutes, COALESCE(SUM(s.amount), 0) AS amount"
                                + OF_PERIOD + " AND s.status = 'FINISHED' GROUP BY s.currency",
                        organizationId,
                        from,
                        to))
                .plus(estimated(organizationId, from, to));
    }

    /** What the caller has earned on finished shifts. An estimate is not earned yet. */
    public Totals own(Caller caller) {
        return sumOf(workTotals.earnedBy(caller.accountId()));
    }

    private static Totals sumOf(List<WorkTotals.Earned> sums) {
        var amounts = new TreeMap<String, BigDecimal>();
        sums.stream()
                .filter(sum -> !sum.currency().isEmpty())
                .forEach(sum -> amounts.put(sum.currency(), Money.plain(sum.amount(), sum.currency())));
        return new Totals(
                sums.stream().mapToLong(WorkTotals.Earned::paidMinutes).sum(), amounts);
    }

    private Totals estimated(long organizationId, LocalDate from, LocalDate to) {
        long minutes = 0;
        var amounts = new TreeMap<String, BigDecimal>();
        record Unfinished(long jobId, long workers) {}
        for (Unfinished open : sql.list(
                Unfinished.class,
                "SELECT j.id AS job_id, COUNT(*) AS workers" + OF_PERIOD
                        + " AND s.status = 'CHECKED_IN' AND j.ends_at < ? GROUP BY j.id",
                organizationId,
                from,
                to,
                clock.instant())) {
            Pay each = supplements.scheduled(jobs.get(open.jobId()));
            minutes += each.paidMinutes() * open.workers();
            if (each.amount() != null && each.currency() != null) {
                amounts.merge(
                        each.currency(), each.amount().multiply(BigDecimal.valueOf(open.workers())), BigDecimal::add);
            }
        }
        return new Totals(minutes, amounts);
    }
}
