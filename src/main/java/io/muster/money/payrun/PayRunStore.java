package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of runs, their payouts and their lines. A write needs the book's lock. Checks no rights. */
@ApplicationScoped
class PayRunStore {

    /** Not the entity, which has all that the run left out, and which a request that reads it twice would get stale. */
    private record Head(
            long id,
            long organizationId,
            PayRunSummary.RunStatus status,
            String currency,
            LocalDate firstDay,
            LocalDate lastDay,
            BigDecimal total,
            boolean paidElsewhere,
            long createdBy,
            Instant createdAt,
            @Nullable Long closedBy,
            @Nullable Instant closedAt,
            @Nullable Long teamId,
            @Nullable String workerIds) {
        PayRunSummary summary() {
            return new PayRunSummary(
                    id,
                    organizationId,
                    status,
                    currency,
                    firstDay,
                    lastDay,
                    total,
                    paidElsewhere,
                    createdBy,
                    createdAt,
                    closedBy,
                    closedAt,
                    teamId,
                    Json.readList(workerIds, Long[].class));
        }
    }

    private static final int AT_ONCE = 1000;

    /** {@code details} are encrypted. {@code inFile} is null until the SEPA file or the Alipay sheet is first downloaded. */
    record StoredPayout(
            long workerId,
            String workerName,
            BigDecimal amount,
            @Nullable String details,
            @Nullable Long unpaidBy,
            @Nullable Instant unpaidAt,
            @Nullable Boolean inFile,
            @Nullable Long detailsChangedBy,
            @Nullable Instant detailsChangedAt) {}

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    PayRunSummary get(long id) {
        return heads("id = ?", id).stream().findFirst().orElseThrow(() -> Refusal.notFound("pay run", id));
    }

    /** Call with the book locked. */
    PayRun toChange(long id) {
        return entities.find(PayRun.class, id).orElseThrow(() -> Refusal.notFound("pay run", id));
    }

    /** Newest first. */
    Page<PayRunSummary> list(long organizationId, Paging paging) {
        return paging.byId(
                heads(
                        "organization_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                PayRunSummary::id);
    }

    List<PayRunSummary.LeftOut> leftOut(long id) {
        return Json.readList(
                entities.query("SELECT r.leftOut FROM PayRun r WHERE r.id = :id", String.class)
                        .setParameter("id", id)
                        .getSingleResult(),
                PayRunSummary.LeftOut[].class);
    }

    /** In order of worker. */
    List<StoredPayout> payouts(long id) {
        return sql.list(
                StoredPayout.class,
                "SELECT worker_id, worker_name, amount, details, unpaid_by, unpaid_at, in_file, details_changed_by, details_changed_at FROM payout WHERE run_id = ? ORDER BY worker_id",
                id);
    }

    /** As entities, the lines and payouts would take a statement each. */
    PayRunSummary insert(PayRun made, RunPlan plan, List<StoredPayout> payouts) {
        PayRunSummary run = entities.add(made).summary();
        long id = run.id();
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
                "payout (run_id, worker_id, worker_name, amount, details, details_changed_by, details_changed_at)",
                Lists.transform(
                        payouts,
                        payout -> Arrays.<@Nullable Object>asList(
                                id,
                                payout.workerId(),
                                payout.workerName(),
                                payout.amount(),
                                payout.details(),
                                payout.detailsChangedBy(),
                                payout.detailsChangedAt())));
        return run;
    }

    void setInFile(long runId, List<Long> workerIds) {
        sql.update("UPDATE payout SET in_file = FALSE WHERE run_id = ?", runId);
        Lists.partition(workerIds, AT_ONCE)
                .forEach(some -> sql.update(
                        "UPDATE /*+ INDEX(payout PRIMARY) */ payout SET in_file = TRUE WHERE run_id = ? AND worker_id IN (?)",
                        runId,
                        some));
    }

    boolean fileWasMade(long runId) {
        return sql.exists("SELECT worker_id FROM payout WHERE run_id = ? AND in_file IS NOT NULL LIMIT 1", runId);
    }

    void markUnpaid(long runId, List<Long> workerIds, long actorId, Instant now) {
        Lists.partition(workerIds, AT_ONCE).forEach(some -> {
            sql.update(
                    "UPDATE /*+ INDEX(payout PRIMARY) */ payout SET unpaid_by = ?, unpaid_at = ? WHERE run_id = ? AND worker_id IN (?)",
                    actorId,
                    now,
                    runId,
                    some);
            reopen(sql.numbers("SELECT id FROM pay_line WHERE run_id = ? AND worker_id IN (?)", runId, some));
        });
    }

    /** Leaves the lines of a void run to the next one. */
    void reopenLines(long runId) {
        reopen(sql.numbers("SELECT id FROM pay_line WHERE run_id = ?", runId));
    }

    private void reopen(List<Long> lineIds) {
        Lists.partition(lineIds, AT_ONCE)
                .forEach(ids -> sql.update(
                        "UPDATE /*+ INDEX(pay_line PRIMARY) */ pay_line SET live = NULL WHERE id IN (?)", ids));
    }

    private List<PayRunSummary> heads(String where, Object... arguments) {
        return sql
                .list(
                        Head.class,
                        "SELECT id, organization_id, status, currency, first_day, last_day, total, paid_elsewhere, created_by, created_at, closed_by, closed_at, team_id, worker_ids FROM pay_run WHERE "
                                + where,
                        arguments)
                .stream()
                .map(Head::summary)
                .toList();
    }
}
