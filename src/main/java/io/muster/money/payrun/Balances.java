package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.people.organization.Feature;
import io.muster.platform.Caller;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Money;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Where each worker stands with each organization, in each currency. */
@ApplicationScoped
@ReadModel({"job", "member", "sign_up"})
public class Balances {

    /**
     * One statement, so one snapshot. What is open is counted as a run would find it, and not as the rest of the other sums: a shift that has changed behind the runs' back then shows.
     * One whose paid finish was undone counts as it was paid, until it is finished again or given up.
     */
    private static final String SUMS = """
    SELECT b.organization_id, b.worker_id, b.currency, SUM(b.earned) AS earned, SUM(b.adjusted) AS adjustments,
           SUM(b.paid) AS paid, SUM(b.in_open_runs) AS in_open_runs, SUM(b.still_open) AS open FROM (
      SELECT j.organization_id, s.worker_id, s.currency, s.amount AS earned, 0 AS adjusted, 0 AS paid, 0 AS in_open_runs,
             CASE WHEN EXISTS (SELECT v.sign_up_id FROM revised_shift v WHERE v.sign_up_id = s.id)
                    OR NOT EXISTS (SELECT l.id FROM pay_line l WHERE l.sign_up_id = s.id AND l.live = 1) THEN s.amount ELSE 0 END AS still_open
        FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id IN (?) AND s.amount IS NOT NULL
      UNION ALL SELECT v.organization_id, l.worker_id, l.currency, CASE WHEN s.status IN ('ADMITTED', 'CHECKED_IN') THEN l.amount ELSE 0 END, 0, 0, 0,
             CASE WHEN s.status IN ('ADMITTED', 'CHECKED_IN') THEN 0 ELSE -l.amount END
        FROM pay_line l JOIN revised_shift v ON v.sign_up_id = l.sign_up_id JOIN sign_up s ON s.id = l.sign_up_id WHERE l.worker_id IN (?) AND l.live = 1
      UNION ALL SELECT a.organization_id, a.worker_id, a.currency, 0, a.amount, 0, 0,
             CASE WHEN EXISTS (SELECT l.id FROM pay_line l WHERE l.adjustment_id = a.id AND l.live = 1) THEN 0 ELSE a.amount END
        FROM adjustment a WHERE a.worker_id IN (?) AND a.withdrawn_by IS NULL
      UNION ALL SELECT r.organization_id, p.worker_id, r.currency, 0, 0, CASE WHEN r.status = 'PAID' AND p.unpaid_at IS NULL THEN p.amount ELSE 0 END, CASE WHEN r.status = 'OPEN' THEN p.amount ELSE 0 END, 0
        FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id IN (?)
    ) b GROUP BY b.organization_id, b.worker_id, b.currency ORDER BY b.worker_id, b.organization_id, b.currency""";

    /** It holds that {@code earned + adjustments = paid + inOpenRuns + open}. */
    public record Balance(
            long organizationId,
            long workerId,
            String currency,
            @Schema(implementation = String.class) BigDecimal earned,
            @Schema(implementation = String.class) BigDecimal adjustments,
            @Schema(implementation = String.class) BigDecimal paid,
            @Schema(implementation = String.class) BigDecimal inOpenRuns,
            @Schema(implementation = String.class) BigDecimal open) {

        public Balance {
            earned = Money.plain(earned, currency);
            adjustments = Money.plain(adjustments, currency);
            paid = Money.plain(paid, currency);
            inOpenRuns = Money.plain(inOpenRuns, currency);
            open = Money.plain(open, currency);
        }

        /** What has not been marked as paid. It is negative while an advance is not worked off. */
        public BigDecimal unpaid() {
            return inOpenRuns.add(open);
        }

        boolean addsUp() {
            return earned.add(adjustments).compareTo(paid.add(unpaid())) == 0;
        }
    }

    @Inject
    Payees payees;

    @Inject
    Sql sql;

    /** With every organization. */
    public List<Balance> of(Caller caller, long workerId) {
        caller.requireSelfOrAdministrator(workerId);
        return of(List.of(workerId));
    }

    public List<Balance> of(Caller caller, long organizationId, long workerId) {
        payees.requireAccess(caller, organizationId, workerId);
        return of(List.of(workerId)).stream()
                .filter(balance -> balance.organizationId() == organizationId)
                .toList();
    }

    /** The worker's organizations, past or present, that pay. Each maps to whether it has runs or adjustments: otherwise what Muster shows as open may have been paid without it. */
    public Map<Long, Boolean> paying(long workerId) {
        record Employer(
                long organizationId,
                @Nullable Long anyRun,
                @Nullable Long anyAdjustment,
                @Nullable Long anyPaidJob) {
            boolean settlesHere() {
                return anyRun != null || anyAdjustment != null;
            }
        }
        var found = new TreeMap<Long, Boolean>();
        sql.list(Employer.class, """
    SELECT m.organization_id, (SELECT r.id FROM pay_run r WHERE r.organization_id = m.organization_id LIMIT 1) AS any_run,
           (SELECT a.id FROM adjustment a WHERE a.worker_id = m.account_id AND a.organization_id = m.organization_id LIMIT 1) AS any_adjustment,
           (SELECT j.id FROM job j WHERE j.organization_id = m.organization_id AND j.currency IS NOT NULL LIMIT 1) AS any_paid_job
    FROM member m WHERE m.account_id = ? AND (m.status = 'ACTIVE' OR m.joined_at IS NOT NULL)""", workerId).stream()
                .filter(employer -> employer.settlesHere() || employer.anyPaidJob() != null)
                .forEach(employer -> found.put(employer.organizationId(), employer.settlesHere()));
        return found;
    }

    List<Balance> of(List<Long> workerIds) {
        return sql.list(Balance.class, SUMS, workerIds, workerIds, workerIds, workerIds);
    }

    /** Everybody who may have a balance with it, also if they are no member. */
    List<Long> payeesOf(long id) {
        return sql.numbers(
                "SELECT s.worker_id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND (s.amount <> 0 OR s.status = 'CHECKED_IN')"
                        + " UNION SELECT worker_id FROM adjustment WHERE organization_id = ? UNION SELECT p.worker_id FROM pay_run r JOIN payout p ON p.run_id = r.id WHERE r.organization_id = ?",
                id,
                id,
                id);
    }

    /** What is owed must stay in view. */
    void keep(@Observes Feature.Ending ending) {
        long id = ending.organizationId();
        ending.refuseIf(
                Feature.PAY,
                () -> Lists.partition(payeesOf(id), 200).stream()
                        .flatMap(some -> of(some).stream())
                        .anyMatch(balance -> balance.organizationId() == id
                                && balance.unpaid().signum() != 0));
    }
}
