package io.muster.money.payrun;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What each run had for one worker. */
@ApplicationScoped
public class Statements {

    /** A difference has the minutes and items of the shift as corrected, and only the difference as its amount. Deductions and advances are negative. */
    public record StatementLine(
            LineKind kind,
            LocalDate day,
            String label,
            @Nullable Long signUpId,
            @Nullable Long paidMinutes,
            List<Pay.PayItem> items,
            @Schema(implementation = String.class) BigDecimal amount) {

        /** Of a difference: what earlier runs have of the shift. */
        public BigDecimal before() {
            return Pay.PayItem.sumOf(items).subtract(amount);
        }
    }

    /** One worker's part of one run. It is void also if only they were not paid. */
    public record Statement(
            long payRunId,
            long organizationId,
            long workerId,
            PayRunSummary.RunStatus status,
            String currency,
            LocalDate from,
            LocalDate to,
            @Nullable Instant closedAt,
            @Schema(implementation = String.class) BigDecimal amount,
            List<StatementLine> lines) {}

    @Inject
    PayRunStore runs;

    @Inject
    Sql sql;

    /** For the worker, or a coordinator. */
    public Statement get(Caller caller, long runId, long workerId) {
        if (workerId != caller.accountId()) {
            caller.require(Right.MONEY, runs.get(runId).organizationId());
        }
        return select(workerId, "r.id = ?", runId).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("statement of worker", workerId));
    }

    /** Those of the live runs of every organization, newest first. */
    public Page<Statement> of(Caller caller, long workerId, Paging paging) {
        caller.requireSelfOrAdministrator(workerId);
        return paging.byId(
                select(
                        workerId,
                        "r.status <> 'VOID' AND p.unpaid_at IS NULL AND p.run_id < ? ORDER BY p.run_id DESC LIMIT ?",
                        paging.beforeId(),
                        paging.fetchSize()),
                Statement::payRunId);
    }

    /** The same for one organization, and its coordinators. */
    public Page<Statement> of(Caller caller, long organizationId, long workerId, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        return paging.byId(
                select(
                        workerId,
                        "r.organization_id = ? AND r.status <> 'VOID' AND p.unpaid_at IS NULL AND p.run_id < ? ORDER BY p.run_id DESC LIMIT ?",
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                Statement::payRunId);
    }

    private List<Statement> select(long workerId, String where, Object... arguments) {
        record Payout(
                long runId,
                long organizationId,
                PayRunSummary.RunStatus status,
                String currency,
                LocalDate firstDay,
                LocalDate lastDay,
                @Nullable Instant closedAt,
                BigDecimal amount) {}
        List<Payout> payouts = sql.list(
                Payout.class,
                "SELECT /*+ JOIN_ORDER(p, r) */ p.run_id, r.organization_id, CASE WHEN p.unpaid_at IS NULL THEN r.status ELSE 'VOID' END AS status, r.currency, r.first_day, r.last_day, r.closed_at, p.amount FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id = ? AND "
                        + where,
                Stream.concat(Stream.of(workerId), Stream.of(arguments)).toArray());
        Map<Long, List<StatementLine>> lines = sql
                .list(
                        StoredLine.class,
                        "SELECT run_id, kind, work_day, label, sign_up_id, paid_minutes, items, amount, currency FROM pay_line WHERE worker_id = ? AND run_id IN (?) ORDER BY work_day, id",
                        workerId,
                        payouts.stream().map(Payout::runId).toList())
                .stream()
                .collect(Collectors.groupingBy(
                        StoredLine::runId, Collectors.mapping(StoredLine::shown, Collectors.toList())));
        return payouts.stream()
                .map(payout -> new Statement(
                        payout.runId(),
                        payout.organizationId(),
                        workerId,
                        payout.status(),
                        payout.currency(),
                        payout.firstDay(),
                        payout.lastDay(),
                        payout.closedAt(),
                        Money.plain(payout.amount(), payout.currency()),
                        lines.getOrDefault(payout.runId(), List.of())))
                .toList();
    }

    private record StoredLine(
            long runId,
            LineKind kind,
            LocalDate workDay,
            String label,
            @Nullable Long signUpId,
            @Nullable Long paidMinutes,
            @Nullable String items,
            BigDecimal amount,
            String currency) {
        StatementLine shown() {
            return new StatementLine(
                    kind,
                    workDay,
                    label,
                    signUpId,
                    paidMinutes,
                    Json.readList(items, Pay.PayItem[].class),
                    Money.plain(amount, currency));
        }
    }

    @Schema
    public record StatementsPart(List<Statement> statements) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new StatementsPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .toList()));
    }
}
