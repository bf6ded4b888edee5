package io.muster.money.payrun;

import io.muster.money.payrun.PayRunSummary.RunStatus;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.json.Json;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Converter;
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
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is paid out together, in one currency. It is made open, and then paid or voided for good. */
@Entity
@Table(name = "pay_run")
class PayRun {
    /** Days are stored as ISO text, because a driver may shift a DATE by the JVM's zone. */
    @Converter
    public static class DayAsText implements AttributeConverter<LocalDate, String> {
        @Override
        public @Nullable String convertToDatabaseColumn(@Nullable LocalDate day) {
            return day == null ? null : day.toString();
        }

        @Override
        public @Nullable LocalDate convertToEntityAttribute(@Nullable String text) {
            return text == null ? null : LocalDate.parse(text);
        }
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Version
    @SuppressWarnings("UnusedVariable")
    private long version;

    @Column(name = "organization_id")
    private long organizationId;

    @Enumerated(EnumType.STRING)
    private RunStatus status;

    private String currency;

    @Column(name = "first_day")
    @Convert(converter = DayAsText.class)
    private LocalDate firstDay;

    @Column(name = "last_day")
    @Convert(converter = DayAsText.class)
    private LocalDate lastDay;

    private BigDecimal total;

    @Column(name = "team_id")
    private @Nullable Long teamId;

    /** JSON, or null for everybody. */
    @Column(name = "worker_ids")
    private @Nullable String workerIds;

    @Column(name = "paid_elsewhere")
    private boolean paidElsewhere;

    /** JSON. */
    @Column(name = "left_out")
    private String leftOut;

    @Column(name = "created_by")
    private long createdBy;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "closed_by")
    private @Nullable Long closedBy;

    @Column(name = "closed_at")
    private @Nullable Instant closedAt;

    protected PayRun() {}

    private PayRun(long organizationId, PayRuns.RunRequest request, RunPlan plan, long actorId, Instant now) {
        this.organizationId = organizationId;
        status = RunStatus.OPEN;
        currency = request.currency();
        firstDay = request.from();
        lastDay = request.to();
        total = plan.total();
        paidElsewhere = Boolean.TRUE.equals(request.paidElsewhere());
        teamId = request.teamId();
        workerIds = Json.writeList(request.workers());
        leftOut = Json.write(plan.leftOut());
        createdBy = actorId;
        createdAt = now;
    }

    /** The run as it would be, also if it could not be made. */
    static PayRunSummary preview(
            long organizationId, PayRuns.RunRequest request, RunPlan plan, long actorId, Instant now) {
        return new PayRun(organizationId, request, plan, actorId, now).summary();
    }

    /** A run needs a worker, though their sum may be nothing, and the total that the coordinator has seen. */
    static PayRun make(long organizationId, PayRuns.RunRequest request, RunPlan plan, long actorId, Instant now) {
        var run = new PayRun(organizationId, request, plan, actorId, now);
        if (plan.payouts().isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_TO_PAY);
        } else if (request.expectedTotal() != null && request.expectedTotal().compareTo(run.total) != 0) {
            throw Refusal.of(RefusalCode.TOTAL_CHANGED, run.total.toPlainString());
        }
        return run;
    }

    /** Returns false if it has that status already. */
    boolean close(RunStatus target, long actorId, Instant now) {
        if (status == target) {
            return false;
        } else if (status != RunStatus.OPEN) {
            throw Refusal.of(status == RunStatus.PAID ? RefusalCode.RUN_PAID : RefusalCode.RUN_VOID);
        }
        status = target;
        closedBy = actorId;
        closedAt = now;
        return true;
    }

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

    List<PayRunSummary.LeftOut> leftOut() {
        return Json.readList(leftOut, PayRunSummary.LeftOut[].class);
    }
}
