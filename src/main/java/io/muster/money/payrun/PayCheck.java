package io.muster.money.payrun;

import io.muster.platform.Caller;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.LastCheck;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;

/** Checks that {@code earned + adjustments = in live runs + still open} for every worker and currency. */
@ApplicationScoped
@ReadModel("sign_up")
public class PayCheck implements LastCheck.Invariant<Balances.Balance> {

    /** A sign-up without an amount counts only if a run has paid it before. */
    private static final String CHANGED = """
            SELECT /*+ INDEX(s sign_up_changes) */ s.worker_id FROM sign_up s WHERE s.changed_at > ?
                AND (s.amount IS NOT NULL OR EXISTS (SELECT l.id FROM pay_line l WHERE l.sign_up_id = s.id))
            UNION SELECT /*+ INDEX(adjustment adjustment_changes) */ worker_id FROM adjustment WHERE changed_at > ?
            UNION SELECT /*+ INDEX(payout payout_changes) */ worker_id FROM payout WHERE changed_at > ?
            UNION SELECT /*+ JOIN_ORDER(r, p) INDEX(r pay_run_changes) */ p.worker_id FROM pay_run r JOIN payout p ON p.run_id = r.id WHERE r.changed_at > ?
            UNION SELECT /*+ INDEX(pay_line pay_line_changes) */ worker_id FROM pay_line WHERE changed_at > ?""";

    /** The balances that do not add up. */
    public record PayReport(boolean ok, int balancesChecked, List<Balances.Balance> violations) {}

    @Inject
    Balances balances;

    @Inject
    LastCheck lastCheck;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    @Inject
    Metrics metrics;

    private final AtomicInteger violations = new AtomicInteger();

    /** Unless {@code all} are asked for, of the workers whose pay has changed since the last check. Safe beside any work: it locks nothing. */
    public PayReport run(Caller caller, boolean all) {
        caller.requireAdministrator();
        return workloads.run(Workload.EXPORTS, () -> check(all));
    }

    void watch(@Observes Starting starting, Sweeps sweeps) {
        metrics.registry().gauge("muster.pay.violations", violations);
        sweeps.every(Duration.ofMinutes(5), "pay check", () -> check(false));
    }

    @Override
    public List<Long> changedAfter(Instant time) {
        return sql.numbers(CHANGED, time, time, time, time, time);
    }

    @Override
    public List<Balances.Balance> read(List<Long> workerIds) {
        return balances.of(workerIds);
    }

    @Override
    public OptionalLong wrong(Balances.Balance balance) {
        return balance.addsUp() ? OptionalLong.empty() : OptionalLong.of(balance.workerId());
    }

    private PayReport check(boolean all) {
        LastCheck.Findings<Balances.Balance> found = lastCheck.run("pay", all, this);
        violations.set(found.violations().size());
        return new PayReport(found.violations().isEmpty(), found.checked(), found.violations());
    }
}
