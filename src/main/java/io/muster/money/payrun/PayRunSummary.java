package io.muster.money.payrun;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.platform.text.Money;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What is paid out together, in one currency. Only its status ever changes.
 *
 * @param id 0 on a dry run
 * @param paidElsewhere it only records shifts that were paid without Muster, so it has no files and tells nobody
 * @param closedAt when it was marked paid, or voided
 */
@Schema(name = "PayRun")
public record PayRunSummary(
        long id,
        long organizationId,
        RunStatus status,
        String currency,
        LocalDate from,
        LocalDate to,
        @Schema(implementation = String.class) BigDecimal total,
        boolean paidElsewhere,
        long createdBy,
        Instant createdAt,
        @Nullable Long closedBy,
        @Nullable Instant closedAt) {

    public PayRunSummary {
        total = Money.plain(total, currency);
    }

    /** Both an open and a paid run are live: no other run takes their lines. */
    public enum RunStatus {
        OPEN,
        PAID,
        VOID
    }

    /** What one worker gets. {@code payable} says whether the run has their payout details; for euros, an IBAN. */
    public record Payout(
            long workerId,
            String workerName,
            @Schema(implementation = String.class) BigDecimal amount,
            boolean payable) {}

    /** Why something is not in a run. */
    public enum Omission {
        @JsonProperty("needs-review")
        NEEDS_REVIEW,
        @JsonProperty("not-finished")
        NOT_FINISHED,
        @JsonProperty("no-rate")
        NO_RATE,
        @JsonProperty("other-currency")
        OTHER_CURRENCY,
        /** The worker's sum, so all of their lines. */
        @JsonProperty("negative")
        NEGATIVE
    }

    /** A shift that is not in the run; or, without {@code signUpId}, a worker and their sum. */
    public record LeftOut(
            Omission reason,
            long workerId,
            String workerName,
            @Nullable Long signUpId,
            @Nullable String job,
            @Schema(implementation = String.class) @Nullable BigDecimal amount) {
        LeftOut of(String name) {
            return new LeftOut(reason, workerId, name, signUpId, job, amount);
        }
    }

    /**
     * A run with its workers.
     *
     * @param leftOut the first 500
     * @param unsettledSince on a dry run: the earliest day before the period with a shift that no run has, looking two months back, or before the first run all the way
     */
    public record PayRunDetails(
            @JsonUnwrapped PayRunSummary run,
            List<Payout> workers,
            List<LeftOut> leftOut,
            @Nullable LocalDate unsettledSince) {}
}
