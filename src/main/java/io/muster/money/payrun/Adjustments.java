package io.muster.money.payrun;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Bonuses, deductions and advances. The next run in their currency takes them. */
@ApplicationScoped
public class Adjustments {

    /** The amount is positive; the kind says which way it counts. The worker can read the label. */
    public record NewAdjustment(
            @NotNull Long workerId,
            @NotNull LineKind kind,

            @Schema(implementation = String.class)
            @NotNull
            @DecimalMin(value = "0", inclusive = false)
            @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
            BigDecimal amount,

            @NotBlank String currency,
            @NotBlank @Size(max = 200) @SingleLine String label) {
        public NewAdjustment {
            currency = Texts.tidy(currency).toUpperCase(Locale.ROOT);
            label = Texts.tidy(label);
        }
    }

    /** {@code payRunId} is the live run that has it. One that was withdrawn counts for nothing. */
    public record Adjustment(
            long id,
            long organizationId,
            long workerId,
            LineKind kind,
            @Schema(implementation = String.class) BigDecimal amount,
            String currency,
            String label,
            long createdBy,
            Instant createdAt,
            @Nullable Long withdrawnBy,
            @Nullable Long payRunId) {}

    /** Fired inside the transaction. */
    public record Changed(Adjustment adjustment) {}

    @Inject
    PayBook book;

    @Inject
    Payees payees;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<Changed> events;

    @Inject
    Clock clock;

    public Adjustment add(Caller caller, long organizationId, NewAdjustment input) {
        caller.requireCoordinatorOf(organizationId);
        inputs.check(input);
        if (input.kind() == LineKind.SHIFT || input.kind() == LineKind.DIFFERENCE) {
            throw Refusal.invalid("kind", "must be bonus, deduction or advance");
        } else if (!Money.isCurrency(input.currency())) {
            throw Refusal.invalid("currency", "must be an ISO 4217 code, such as EUR");
        } else if ((input.amount().scale() == 3
                        ? 3
                        : input.amount().stripTrailingZeros().scale())
                > Money.decimals(input.currency())) {
            // Also 1.000, which may be meant as a thousand.

            throw Refusal.invalid("amount", "must have at most " + Money.decimals(input.currency()) + " decimals");
        }
        payees.requireAccess(caller, organizationId, input.workerId());
        return transactions.change(
                caller,
                () -> announce(
                        organizationId,
                        sql.insertForIds(
                                        "adjustment (organization_id, worker_id, kind, amount, currency, label, created_by, created_at)",
                                        List.of(List.of(
                                                organizationId,
                                                input.workerId(),
                                                input.kind(),
                                                input.kind() == LineKind.BONUS
                                                        ? input.amount()
                                                        : input.amount().negate(),
                                                input.currency(),
                                                input.label(),
                                                caller.accountId(),
                                                clock.instant())))
                                .get(0)));
    }

    /** For a slip. One that is in a live run is mended by another adjustment. Safe to repeat. */
    public void withdraw(Caller caller, long organizationId, long id) {
        caller.requireCoordinatorOf(organizationId);
        transactions.run(() -> {
            book.lock(organizationId);
            Adjustment adjustment = get(organizationId, id);
            if (adjustment.payRunId() != null) {
                throw Refusal.of(RefusalCode.IN_PAY_RUN).with("payRunId", adjustment.payRunId());
            } else if (adjustment.withdrawnBy() == null) {
                sql.update("UPDATE adjustment SET withdrawn_by = ? WHERE id = ?", caller.accountId(), id);
                announce(organizationId, id);
            }
        });
    }

    /** Newest first, of one worker or of all. */
    public Page<Adjustment> list(Caller caller, long organizationId, @Nullable Long workerId, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byId(
                select(
                        "a.organization_id = ? AND a.worker_id BETWEEN ? AND ? AND a.id < ? ORDER BY a.id DESC LIMIT ?",
                        organizationId,
                        Objects.requireNonNullElse(workerId, 0L),
                        Objects.requireNonNullElse(workerId, Long.MAX_VALUE),
                        paging.beforeId(),
                        paging.fetchSize()),
                Adjustment::id);
    }

    /** With every organization, newest first. */
    public List<Adjustment> ofWorker(Caller caller, long workerId) {
        caller.requireSelfOrAdministrator(workerId);
        return select("a.worker_id = ? ORDER BY a.id DESC", workerId);
    }

    private Adjustment announce(long organizationId, long id) {
        Adjustment adjustment = get(organizationId, id);
        events.fire(new Changed(adjustment));
        return adjustment;
    }

    private Adjustment get(long organizationId, long id) {
        return select("a.organization_id = ? AND a.id = ?", organizationId, id).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("adjustment", id));
    }

    private List<Adjustment> select(String where, Object... arguments) {
        return sql.list(
                "SELECT a.id, a.organization_id, a.worker_id, a.kind, a.amount, a.currency, a.label, a.created_by, a.created_at, a.withdrawn_by, (SELECT l.run_id FROM pay_line l WHERE l.adjustment_id = a.id AND l.live = 1) FROM adjustment a WHERE "
                        + where,
                row -> new Adjustment(
                        row.number(0),
                        row.number(1),
                        row.number(2),
                        LineKind.valueOf(row.text(3)),
                        Money.plain(row.decimal(4).abs(), row.text(5)),
                        row.text(5),
                        row.text(6),
                        row.number(7),
                        row.instant(8),
                        row.numberOrNull(9),
                        row.numberOrNull(10)),
                arguments);
    }

    @Schema
    public record AdjustmentsPart(List<Adjustment> adjustments) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new AdjustmentsPart(ofWorker(export.caller(), export.accountId())));
    }
}
