package io.muster.money.payrun;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Money;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What is paid out together, in one currency. Only its status ever changes, and who counts as paid.
 *
 * @param id 0 on a dry run
 * @param paidElsewhere it only records shifts that were paid without Muster, so it has no files and tells nobody
 * @param closedAt when it was marked paid, or voided
 * @param workerIds empty unless it was made for some workers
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
        @Nullable Instant closedAt,
        @Nullable Long teamId,
        List<Long> workerIds) {

    public PayRunSummary {
        total = Money.plain(total, currency);
    }

    public boolean forEverybody() {
        return teamId == null && workerIds.isEmpty();
    }

    /** A file of a void run, or of one that was paid without Muster, would pay its shifts twice. */
    public void requireFiles() {
        if (status == RunStatus.VOID) {
            throw Refusal.of(RefusalCode.RUN_VOID);
        } else if (paidElsewhere) {
            throw Refusal.of(RefusalCode.PAID_ELSEWHERE);
        }
    }

    /** Both an open and a paid run are live: no other run takes their lines. */
    public enum RunStatus {
        OPEN,
        PAID,
        VOID
    }

    /**
     * What one worker gets.
     *
     * @param workerName as it was when the run was made
     * @param payable whether there is no {@code obstacle}
     * @param inFile whether the SEPA file or the Alipay sheet has them
     * @param unpaidAt when they were marked as not paid, which opened their lines again
     * @param lines on a dry run; afterwards their statement has them
     * @param detailsChangedAt when their payout details were entered or changed, unless an earlier run has been paid to them; {@code detailsChangedBy} is 0 for Muster itself
     */
    public record Payout(
            long workerId,
            String workerName,
            @Schema(implementation = String.class) BigDecimal amount,
            boolean payable,
            @Nullable Obstacle obstacle,
            boolean inFile,
            @Nullable Long unpaidBy,
            @Nullable Instant unpaidAt,
            @Nullable List<Statements.StatementLine> lines,
            @Nullable Long detailsChangedBy,
            @Nullable Instant detailsChangedAt) {}

    /** Why no transfer can be made from a worker's payout details. */
    public enum Obstacle {
        @JsonProperty("no-details")
        NO_DETAILS,
        /** They were sealed with a secret key that is lost. */
        @JsonProperty("unreadable")
        UNREADABLE,
        /** None in the SEPA area. */
        @JsonProperty("no-iban")
        NO_IBAN,
        /** The holder's name has a letter that SEPA cannot spell. */
        @JsonProperty("name")
        NAME,
        @JsonProperty("payer-address")
        PAYER_ADDRESS
    }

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
        NEGATIVE,
        /** On a day before the run's that no live run covers. */
        @JsonProperty("earlier")
        EARLIER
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
     * @param unsettledSince on a dry run: the earliest day before the period that no run covers and on which pay is open
     * @param unsettledUntil the last day before the next that a run covers
     */
    public record PayRunDetails(
            @JsonUnwrapped PayRunSummary run,
            List<Payout> workers,
            List<LeftOut> leftOut,
            @Nullable LocalDate unsettledSince,
            @Nullable LocalDate unsettledUntil) {}
}
