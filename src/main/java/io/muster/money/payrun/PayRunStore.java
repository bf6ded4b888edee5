package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables of runs, their payouts and their lines. A write needs the book's lock. Checks no rights. */
@ApplicationScoped
class PayRunStore {

    /** Of the table {@code pay_run r}, for {@link #read}. */
    static final String COLUMNS =
            "r.id, r.organization_id, r.status, r.currency, r.first_day, r.last_day, r.total, r.paid_elsewhere, r.created_by, r.created_at, r.closed_by, r.closed_at";

    private static final int AT_ONCE = 1000;

    @Inject
    Sql sql;

    static PayRunSummary read(Row row) {
        return new PayRunSummary(
                row.number(0),
                row.number(1),
                PayRunSummary.RunStatus.valueOf(row.text(2)),
                row.text(3),
                LocalDate.parse(row.text(4)),
                LocalDate.parse(row.text(5)),
                Money.plain(row.decimal(6), row.text(3)),
                row.flag(7),
                row.number(8),
                row.instant(9),
                row.numberOrNull(10),
                row.instantOrNull(11));
    }

    PayRunSummary get(long id) {
        return sql.first("SELECT " + COLUMNS + " FROM pay_run r WHERE r.id = ?", PayRunStore::read, id)
                .orElseThrow(() -> Refusal.notFound("pay run", id));
    }

    /** Newest first. */
    Page<PayRunSummary> list(long organizationId, Paging paging) {
        return paging.byId(
                sql.list(
                        "SELECT " + COLUMNS
                                + " FROM pay_run r WHERE r.organization_id = ? AND r.id < ? ORDER BY r.id DESC LIMIT ?",
                        PayRunStore::read,
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                PayRunSummary::id);
    }

    List<PayRunSummary.LeftOut> leftOut(long id) {
        return Json.readList(
                sql.first("SELECT left_out FROM pay_run WHERE id = ?", row -> row.text(0), id)
                        .orElse(null),
                PayRunSummary.LeftOut[].class);
    }

    /** The worker, the amount and the sealed details, in order of worker. */
    List<Row> payouts(long id) {
        return sql.list(
                "SELECT worker_id, amount, details FROM payout WHERE run_id = ? ORDER BY worker_id",
                Function.identity(),
                id);
    }

    /** Returns the new run's id. {@code details} are sealed, by worker. */
    long insert(PayRunSummary run, RunPlan plan, Map<Long, String> details) {
        long id = sql.insertForIds(
                        "pay_run (organization_id, status, currency, first_day, last_day, total, paid_elsewhere, left_out, created_by, created_at)",
                        List.of(List.of(
                                run.organizationId(),
                                run.status(),
                                run.currency(),
                                run.from(),
                                run.to(),
                                run.total(),
                                run.paidElsewhere(),
                                Json.write(plan.leftOut()),
                                run.createdBy(),
                                run.createdAt())))
                .get(0);
        sql.insert(
                "pay_line (run_id, worker_id, kind, sign_up_id, adjustment_id, currency, revision, work_day, label, paid_minutes, items, amount, live)",
                "(?, 1)",
                Lists.transform(
                        plan.lines(),
                        line -> Arrays.<@Nullable Object>asList(
                                id,
                                line.workerId(),
                                line.kind(),
                                line.signUpId(),
                                line.adjustmentId(),
                                run.currency(),
                                line.revision(),
                                line.day(),
                                line.label(),
                                line.paidMinutes(),
                                line.items(),
                                line.amount())));
        sql.insert(
                "payout (run_id, worker_id, amount, details)",
                plan.payouts().entrySet().stream()
                        .map(payout -> Arrays.<@Nullable Object>asList(
                                id, payout.getKey(), payout.getValue(), details.get(payout.getKey())))
                        .toList());
        return id;
    }

    void close(PayRunSummary run, PayRunSummary.RunStatus status, long actorId, Instant now) {
        sql.update(
                "UPDATE pay_run SET status = ?, closed_by = ?, closed_at = ? WHERE id = ?",
                status,
                actorId,
                now,
                run.id());
        if (status == PayRunSummary.RunStatus.VOID) {
            Lists.partition(sql.numbers("SELECT id FROM pay_line WHERE run_id = ?", run.id()), AT_ONCE)
                    .forEach(ids -> sql.update(
                            "UPDATE /*+ INDEX(pay_line PRIMARY) */ pay_line SET live = NULL WHERE id IN (?)", ids));
            sql.update(
                    "DELETE FROM carried_shift WHERE organization_id = ? AND run_id = ?",
                    run.organizationId(),
                    run.id());
        }
    }
}
