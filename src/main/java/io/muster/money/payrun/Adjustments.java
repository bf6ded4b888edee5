package io.muster.money.payrun;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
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
import java.util.Set;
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
    @Schema(name = "Adjustment")
    public record AdjustmentDetails(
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
            @Nullable Long payRunId) {
        public AdjustmentDetails {
            amount = Money.plain(amount, currency);
        }
    }

    /** Fired inside the transaction. */
    public record Changed(AdjustmentDetails adjustment) {}

    @Inject
    Organizations organizations;

    @Inject
    PayBook book;

    @Inject
    Payees payees;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Event<Changed> events;

    @Inject
    Clock clock;

    public AdjustmentDetails add(Caller caller, long organizationId, NewAdjustment input) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(input);
        Adjustment.check(input);
        organizations.requireFeatures(organizationId, Set.of(Feature.PAY));
        payees.requireAccess(caller, organizationId, input.workerId());
        return transactions.change(
                caller,
                () -> announce(
                        entities.add(new Adjustment(organizationId, input, caller.accountId(), clock.instant()))));
    }

    /** For a slip. Safe to repeat. */
    public void withdraw(Caller caller, long organizationId, long id) {
        caller.require(Right.MONEY, organizationId);
        transactions.run(() -> {
            book.lock(organizationId);
            Adjustment adjustment = entities.find(Adjustment.class, id)
                    .filter(found -> found.belongsTo(organizationId))
                    .orElseThrow(() -> Refusal.notFound("adjustment", id));
            Long liveRunId = sql.first(
                            Long.class, "SELECT run_id FROM pay_line WHERE adjustment_id = ? AND live = 1", id)
                    .orElse(null);
            if (adjustment.withdraw(caller.accountId(), liveRunId)) {
                announce(adjustment);
            }
        });
    }

    /** Newest first, of one worker or of all. */
    public Page<AdjustmentDetails> list(Caller caller, long organizationId, @Nullable Long workerId, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        return paging.byId(
                select(
                        "a.organization_id = ? AND a.worker_id BETWEEN ? AND ? AND a.id < ? ORDER BY a.id DESC LIMIT ?",
                        organizationId,
                        Objects.requireNonNullElse(workerId, 0L),
                        Objects.requireNonNullElse(workerId, Long.MAX_VALUE),
                        paging.beforeId(),
                        paging.fetchSize()),
                AdjustmentDetails::id);
    }

    /** With every organization, newest first. */
    public List<AdjustmentDetails> ofWorker(Caller caller, long workerId) {
        caller.requireSelfOrAdministrator(workerId);
        return select("a.worker_id = ? ORDER BY a.id DESC", workerId);
    }

    private AdjustmentDetails announce(Adjustment stored) {
        AdjustmentDetails adjustment = stored.outsideRuns();
        events.fire(new Changed(adjustment));
        return adjustment;
    }

    private List<AdjustmentDetails> select(String where, Object... arguments) {
        return sql.list(
                AdjustmentDetails.class,
                "SELECT a.id, a.organization_id, a.worker_id, a.kind, ABS(a.amount) AS amount, a.currency, a.label, a.created_by, a.created_at, a.withdrawn_by,"
                        + " (SELECT l.run_id FROM pay_line l WHERE l.adjustment_id = a.id AND l.live = 1) AS pay_run_id FROM adjustment a WHERE "
                        + where,
                arguments);
    }

    @Schema
    public record AdjustmentsPart(List<AdjustmentDetails> adjustments) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new AdjustmentsPart(ofWorker(export.caller(), export.accountId())));
    }
}
