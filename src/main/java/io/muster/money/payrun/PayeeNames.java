package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What workers are called in an employer's books. Erasing an account leaves its name there, or nobody could tell who is owed an amount or owes one. */
@ApplicationScoped
@ReadModel({"account", "job", "sign_up"})
public class PayeeNames {
    @Inject
    Sql sql;

    /** From the table, not the cache, which a large run would fill with what nobody reads again. Checks no rights. */
    public Map<Long, String> of(long organizationId, Set<Long> workerIds) {
        record Worker(long id, String name) {}
        return Lists.partition(List.copyOf(workerIds), 1000).stream()
                .flatMap(some -> sql
                        .list(
                                Worker.class,
                                "SELECT a.id, COALESCE(k.name, a.name) AS name FROM account a LEFT JOIN payee_name k ON k.account_id = a.id AND k.organization_id = ? WHERE a.id IN (?)",
                                organizationId,
                                some)
                        .stream())
                .collect(Collectors.toMap(Worker::id, Worker::name));
    }

    /** For what a client may see, and an erasure must reach. No employer has the id 0. */
    public Map<Long, String> current(Set<Long> workerIds) {
        return of(0, workerIds);
    }

    /** With each employer for whom they have earned money or may have, on a shift that nobody has finished, or who has an adjustment for them. */
    void keep(@Observes Erasure erased) {
        long id = erased.accountId();
        sql.insert(
                "payee_name (account_id, organization_id, name)",
                sql.numbers("""
                        SELECT j.organization_id FROM sign_up s JOIN job j ON j.id = s.job_id
                        WHERE s.worker_id = ? AND (s.amount <> 0 OR (s.status IN ('ADMITTED', 'CHECKED_IN') AND j.currency IS NOT NULL))
                        UNION SELECT organization_id FROM adjustment WHERE worker_id = ? AND withdrawn_by IS NULL
                        UNION SELECT r.organization_id FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id = ?""", id, id, id).stream()
                        .map(organizationId -> List.of(id, organizationId, erased.name()))
                        .toList());
    }
}
