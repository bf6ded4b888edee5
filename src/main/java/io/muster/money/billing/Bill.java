package io.muster.money.billing;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.PayRunSummary;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a client is asked to pay, in one currency. Only its status ever changes.
 *
 * @param id 0 on a dry run, as the number is
 * @param number counts the organization's bills, void ones too
 * @param client its name when the bill was issued, as the address is
 */
public record Bill(
        long id,
        long organizationId,
        int number,
        long clientId,
        String client,
        @Nullable String address,
        PayRunSummary.RunStatus status,
        String currency,
        LocalDate from,
        LocalDate to,
        @Schema(implementation = String.class) BigDecimal net,
        @Schema(implementation = String.class) BigDecimal taxPercent,
        @Schema(implementation = String.class) BigDecimal tax,
        @Schema(implementation = String.class) BigDecimal total,
        LocalDate issuedOn,
        long createdBy,
        @Nullable Long closedBy,
        @Nullable Instant closedAt) {
    public Bill {
        net = Money.plain(net, currency);
        taxPercent = Money.shortest(taxPercent);
        tax = Money.plain(tax, currency);
        total = Money.plain(total, currency);
    }

    /** Why a shift is not in a bill. */
    public enum BillOmission {
        @JsonProperty("needs-review")
        NEEDS_REVIEW,
        @JsonProperty("no-price")
        NO_PRICE,
        @JsonProperty("not-signed-off")
        NOT_SIGNED_OFF,
        @JsonProperty("not-finished")
        NOT_FINISHED
    }

    /** A shift that a later bill has, once it is mended. */
    public record Unbilled(
            BillOmission reason, long signUpId, String workerName, long jobId, String job, LocalDate day) {}

    /**
     * One person's shift. Its items, less {@code billedBefore}, are its amount.
     *
     * @param kind {@code difference} if an earlier bill has the shift; the minutes and items are then the corrected ones
     */
    public record BillLine(
            LineKind kind,
            long signUpId,
            String workerName,
            long jobId,
            String job,
            LocalDate day,
            long minutes,
            @Nullable Integer pieces,
            @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
            @Schema(implementation = String.class) @Nullable BigDecimal shiftRate,
            @Schema(implementation = String.class) @Nullable BigDecimal pieceRate,
            List<Pay.PayItem> items,
            @Schema(implementation = String.class) BigDecimal billedBefore,
            @Schema(implementation = String.class) BigDecimal amount) {}

    /** The sum of one job's lines of one kind. */
    public record JobSum(
            long jobId,
            String job,
            LocalDate day,
            LineKind kind,
            int heads,
            long minutes,
            long pieces,
            BigDecimal amount) {}

    /**
     * A bill with its lines.
     *
     * @param leftOut the first 500
     * @param unbilledSince on a dry run: the earliest day before the period that no bill covers, and that has finished shifts
     */
    public record BillDetails(
            @JsonUnwrapped Bill bill,
            List<BillLine> lines,
            List<Unbilled> leftOut,
            @Nullable LocalDate unbilledSince) {
        public List<JobSum> byJob() {
            return lines.stream()
                    .collect(Collectors.groupingBy(
                            line -> List.of(line.jobId(), line.kind()), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(same -> new JobSum(
                            same.get(0).jobId(),
                            same.get(0).job(),
                            same.get(0).day(),
                            same.get(0).kind(),
                            same.size(),
                            same.stream().mapToLong(BillLine::minutes).sum(),
                            same.stream()
                                    .filter(line -> line.pieceRate() != null)
                                    .mapToLong(line -> Objects.requireNonNullElse(line.pieces(), 0))
                                    .sum(),
                            same.stream().map(BillLine::amount).reduce(BigDecimal.ZERO, BigDecimal::add)))
                    .toList();
        }
    }
}
