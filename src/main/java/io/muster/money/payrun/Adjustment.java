package io.muster.money.payrun;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Money;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A bonus, a deduction or an advance. It is never edited or deleted, only withdrawn. */
@Entity
@Table(name = "adjustment")
class Adjustment {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Version
    @SuppressWarnings("UnusedVariable")
    private long version;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "worker_id")
    private long workerId;

    @Enumerated(EnumType.STRING)
    private LineKind kind;

    /** Negative for a deduction and an advance, so that sums need not know the kind. */
    private BigDecimal amount;

    private String currency;

    /** Erasing the worker empties it, and no write of the entity may bring it back. */
    @Column(updatable = false)
    private String label;

    @Column(name = "created_by")
    private long createdBy;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "withdrawn_by")
    private @Nullable Long withdrawnBy;

    protected Adjustment() {}

    /** Of an input that has passed {@link #check}. */
    Adjustment(long organizationId, Adjustments.NewAdjustment input, long actorId, Instant now) {
        this.organizationId = organizationId;
        workerId = input.workerId();
        kind = input.kind();
        amount = kind == LineKind.BONUS ? input.amount() : input.amount().negate();
        currency = input.currency();
        label = input.label();
        createdBy = actorId;
        createdAt = now;
    }

    static void check(Adjustments.NewAdjustment input) {
        // Three decimals count also if they are zeros, for 1.000 may be meant as a thousand.
        int decimals = input.amount().scale() == 3
                ? 3
                : input.amount().stripTrailingZeros().scale();
        if (input.kind() == LineKind.SHIFT || input.kind() == LineKind.DIFFERENCE) {
            throw Refusal.invalid("kind", "must be bonus, deduction or advance");
        }
        Money.requireCurrency(input.currency());
        if (decimals > Money.decimals(input.currency())) {
            throw Refusal.invalid("amount", "must have at most " + Money.decimals(input.currency()) + " decimals");
        }
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    /** Returns false if it was withdrawn before. One that a live run has is mended by another adjustment. */
    boolean withdraw(long actorId, @Nullable Long liveRunId) {
        if (liveRunId != null) {
            throw Refusal.of(RefusalCode.IN_PAY_RUN).with("payRunId", liveRunId);
        } else if (withdrawnBy != null) {
            return false;
        }
        withdrawnBy = actorId;
        return true;
    }

    /** As it is while no live run has it. */
    Adjustments.AdjustmentDetails outsideRuns() {
        return new Adjustments.AdjustmentDetails(
                id,
                organizationId,
                workerId,
                kind,
                amount.abs(),
                currency,
                label,
                createdBy,
                createdAt,
                withdrawnBy,
                null);
    }
}
