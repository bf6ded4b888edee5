package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.people.retention.RetentionEvent;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an organization's retention means for its books. The amounts always stay. */
@ApplicationScoped
@ReadModel({"account", "job", "sign_up"})
class PayRetention {
    @Inject
    Balances balances;

    @Inject
    PayBook book;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    void owed(@Observes RetentionEvent.Owed asked) {
        asked.found()
                .addAll(owedAmong(
                        asked.organizationId(),
                        Objects.requireNonNullElseGet(
                                asked.accountIds(), () -> balances.payeesOf(asked.organizationId()))));
    }

    void expire(@Observes RetentionEvent.PayExpired expired) {
        long id = expired.organizationId();
        Instant before = expired.before();
        var nameless = new ArrayList<>(sql.numbers("""
                SELECT k.account_id FROM payee_name k WHERE k.organization_id = ?
                AND NOT EXISTS (SELECT 1 FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id = k.account_id AND r.organization_id = k.organization_id AND (r.closed_at IS NULL OR r.closed_at > ?))
                AND NOT EXISTS (SELECT 1 FROM adjustment a WHERE a.worker_id = k.account_id AND a.organization_id = k.organization_id AND a.created_at > ?)
                AND NOT EXISTS (SELECT 1 FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = k.account_id AND s.job_ends_at > ? AND s.live = 1 AND j.organization_id = k.organization_id)""", id, before, before, before));
        nameless.removeAll(owedAmong(id, nameless));
        expired.names().addAndGet(nameless.size());
        if (expired.preview()) {
            return;
        }
        for (List<Long> some : Lists.partition(nameless, 100)) {
            transactions.run(() -> {
                book.lock(id);
                sql.update(
                        "UPDATE payout SET worker_name = (SELECT a.name FROM account a WHERE a.id = worker_id) WHERE worker_id IN (?) AND run_id IN (SELECT r.id FROM pay_run r WHERE r.organization_id = ?)",
                        some,
                        id);
                sql.update("DELETE FROM payee_name WHERE account_id IN (?) AND organization_id = ?", some, id);
            });
        }
        for (long runId : sql.numbers(
                "SELECT r.id FROM pay_run r WHERE r.organization_id = ? AND r.closed_at <= ? AND EXISTS (SELECT 1 FROM payout p WHERE p.run_id = r.id AND p.details IS NOT NULL)",
                id,
                before)) {
            transactions.run(() -> sql.update("UPDATE payout SET details = NULL WHERE run_id = ?", runId));
        }
    }

    /** A run lists by id those whom it left out, or was made for. */
    void reassign(@Observes RetentionEvent.Reassigned moved) {
        record Listed(long id, String leftOut, @Nullable String workerIds) {}
        for (Listed run : sql.list(
                Listed.class,
                "SELECT id, left_out, worker_ids FROM pay_run WHERE organization_id = ? AND (LOCATE(?, left_out) > 0 OR LOCATE(?, worker_ids) > 0)",
                moved.organizationId(),
                moved.before(),
                String.valueOf(moved.accountId()))) {
            sql.update(
                    "UPDATE pay_run SET left_out = ?, worker_ids = ?, version = version + 1 WHERE id = ?",
                    run.leftOut().replace(moved.before(), moved.after()),
                    Json.writeList(Json.readList(run.workerIds(), Long[].class).stream()
                            .map(worker -> worker == moved.accountId() ? moved.standInId() : worker)
                            .toList()),
                    run.id());
        }
    }

    /** An organization with no run and nobody's payout details pays without Muster, which cannot know what is due. A shift that nobody has finished has no amount yet. */
    private Set<Long> owedAmong(long organizationId, List<Long> accountIds) {
        var owed = new HashSet<Long>();
        if (!accountIds.isEmpty()
                && (sql.exists("SELECT id FROM pay_run WHERE organization_id = ?", organizationId)
                        || sql.exists(
                                "SELECT account_id FROM payout_details WHERE organization_id = ?", organizationId))) {
            for (List<Long> some : Lists.partition(accountIds, 200)) {
                balances.of(some).stream()
                        .filter(balance -> balance.organizationId() == organizationId
                                && (balance.open().signum() > 0
                                        || balance.inOpenRuns().signum() != 0))
                        .forEach(balance -> owed.add(balance.workerId()));
                owed.addAll(sql.numbers(
                        "SELECT s.worker_id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id IN (?) AND s.status = 'CHECKED_IN' AND j.organization_id = ? AND j.currency IS NOT NULL",
                        some,
                        organizationId));
            }
        }
        return owed;
    }
}
