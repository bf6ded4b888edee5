package io.muster.money.wages;

import io.muster.platform.Caller;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Pay;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pay across jobs, by the rules of the export: a worker who was never checked out has the scheduled hours. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class Payroll {
    private static final String OF_PERIOD = "j.organization_id = ? AND j.start_date BETWEEN ? AND ?";
    private static final String JOINED = " FROM sign_up s JOIN job j ON j.id = s.job_id WHERE ";

    /** {@code amounts} is by currency. */
    public record Totals(long minutes, Map<String, BigDecimal> amounts) {
        Totals plus(Totals more) {
            var sums = new TreeMap<>(amounts);
            more.amounts.forEach((currency, amount) -> sums.merge(currency, amount, BigDecimal::add));
            return new Totals(minutes + more.minutes, sums);
        }
    }

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public Totals totals(Caller caller, long organizationId, LocalDate from, LocalDate to) {
        caller.requireCoordinatorOf(organizationId);
        Object[] period = {organizationId, from.toString(), to.toString()};
        return finished(OF_PERIOD, period).plus(estimated(OF_PERIOD, period));
    }

    /** What the caller has earned on finished shifts. An estimate is not earned yet. */
    public Totals own(Caller caller) {
        return finished("s.worker_id = ?", caller.accountId());
    }

    private Totals finished(String where, Object... arguments) {
        long minutes = 0;
        var amounts = new TreeMap<String, BigDecimal>();
        record Earned(
                long paidMinutes,
                @Nullable String currency,
                @Nullable BigDecimal amount) {}
        for (Earned sum : sql.list(
                Earned.class,
                "SELECT SUM(s.paid_minutes) AS paid_minutes, s.currency, SUM(s.amount) AS amount" + JOINED + where
                        + " AND s.status = 'FINISHED' GROUP BY s.currency",
                arguments)) {
            minutes += sum.paidMinutes();
            if (sum.amount() != null && sum.currency() != null) {
                amounts.put(sum.currency(), Money.plain(sum.amount(), sum.currency()));
            }
        }
        return new Totals(minutes, amounts);
    }

    private Totals estimated(String where, Object... arguments) {
        long minutes = 0;
        var amounts = new TreeMap<String, BigDecimal>();
        record Unfinished(long jobId, long workers) {}
        for (Unfinished open : sql.list(
                Unfinished.class,
                "SELECT j.id AS job_id, COUNT(*) AS workers" + JOINED + where
                        + " AND s.status = 'CHECKED_IN' AND j.ends_at < ? GROUP BY j.id",
                Stream.concat(Stream.of(arguments), Stream.of(clock.instant())).toArray())) {
            Pay each = Wages.scheduled(jobs.get(open.jobId()));
            minutes += each.paidMinutes() * open.workers();
            if (each.amount() != null && each.currency() != null) {
                amounts.merge(
                        each.currency(), each.amount().multiply(BigDecimal.valueOf(open.workers())), BigDecimal::add);
            }
        }
        return new Totals(minutes, amounts);
    }
}
