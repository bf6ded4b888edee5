package io.muster.money.payrun;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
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
import java.util.function.Function;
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
            return items.stream().map(Pay.PayItem::amount).reduce(amount.negate(), BigDecimal::add);
        }
    }

    /** One worker's part of one run. */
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
            caller.requireCoordinatorOf(runs.get(runId).organizationId());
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
                        "r.status <> 'VOID' AND r.id < ? ORDER BY r.id DESC LIMIT ?",
                        paging.beforeId(),
                        paging.fetchSize()),
                Statement::payRunId);
    }

    /** The same for one organization, and its coordinators. */
    public Page<Statement> of(Caller caller, long organizationId, long workerId, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byId(
                select(
                        workerId,
                        "r.organization_id = ? AND r.status <> 'VOID' AND r.id < ? ORDER BY r.id DESC LIMIT ?",
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                Statement::payRunId);
    }

    private List<Statement> select(long workerId, String where, Object... arguments) {
        List<Row> heads = sql.list(
                "SELECT " + PayRunStore.COLUMNS
                        + ", p.amount FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id = ? AND "
                        + where,
                Function.identity(),
                Stream.concat(Stream.of(workerId), Stream.of(arguments)).toArray());
        Map<Long, List<StatementLine>> lines = sql
                .list(
                        "SELECT run_id, kind, work_day, label, sign_up_id, paid_minutes, items, amount, currency FROM pay_line WHERE worker_id = ? AND run_id IN (?) ORDER BY work_day, id",
                        Function.identity(),
                        workerId,
                        heads.stream().map(row -> row.number(0)).toList())
                .stream()
                .collect(Collectors.groupingBy(
                        row -> row.number(0), Collectors.mapping(Statements::lineOf, Collectors.toList())));
        return heads.stream()
                .map(row -> {
                    PayRunSummary run = PayRunStore.read(row);
                    return new Statement(
                            run.id(),
                            run.organizationId(),
                            workerId,
                            run.status(),
                            run.currency(),
                            run.from(),
                            run.to(),
                            run.closedAt(),
                            Money.plain(row.decimal(12), run.currency()),
                            lines.getOrDefault(run.id(), List.of()));
                })
                .toList();
    }

    private static StatementLine lineOf(Row row) {
        return new StatementLine(
                LineKind.valueOf(row.text(1)),
                LocalDate.parse(row.text(2)),
                row.text(3),
                row.numberOrNull(4),
                row.numberOrNull(5),
                Json.readList(row.textOrNull(6), Pay.PayItem[].class),
                Money.plain(row.decimal(7), row.text(8)));
    }

    @Schema
    public record StatementsPart(List<Statement> statements) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new StatementsPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .toList()));
    }
}
