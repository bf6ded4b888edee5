package io.muster.staffing.signup;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.staffing.job.PayTerms;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a shift earned. A job without a rate has minutes and no amount.
 *
 * @param needsReview one of the next two holds, or the pieces are not counted, and nobody has approved it; or the worker was never checked out, so these are the scheduled hours
 * @param oddTimes the times lie far from the shift, or the worker may have worked for longer or shorter than they say
 * @param paidTwice some of these minutes are also on another of the worker's finished shifts
 * @param items they add up to the amount
 * @param terms as they were at the finish, or were corrected since
 * @param payRunId the latest live run that has the shift, or a difference to it
 */
public record Pay(
        int breakMinutes,
        long paidMinutes,
        @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
        @Nullable String currency,
        @Schema(implementation = String.class) @Nullable BigDecimal amount,
        boolean needsReview,
        boolean oddTimes,
        boolean paidTwice,
        @Nullable Integer pieces,
        List<PayItem> items,
        PayTerms terms,
        @Nullable Long payRunId) {

    /** One part of the amount, rounded once. {@code label} is an allowance's own, and else the calculation, such as {@code 7:30 × 24.00}. */
    public record PayItem(
            PayItemKind kind,
            String label,
            @Schema(implementation = String.class) BigDecimal amount) {
        public static PayItem hourly(long minutes, BigDecimal rate, BigDecimal amount) {
            return new PayItem(
                    PayItemKind.HOURLY,
                    String.format(Locale.ROOT, "%d:%02d × %s", minutes / 60, minutes % 60, rate.toPlainString()),
                    amount);
        }
    }

    /** What an item is for. */
    public enum PayItemKind {
        @JsonProperty("hourly")
        HOURLY,
        @JsonProperty("overtime")
        OVERTIME,
        @JsonProperty("shift")
        SHIFT,
        @JsonProperty("piece")
        PIECE,
        @JsonProperty("allowance")
        ALLOWANCE
    }

    /** Pay by the hour alone is stored, also in the history, without its terms and its one item. */
    public Pay {
        terms = Objects.requireNonNullElse(terms, PayTerms.hourly(hourlyRate, currency));
        if (items == null || items.isEmpty()) {
            items = hourlyRate == null || amount == null
                    ? List.of()
                    : List.of(PayItem.hourly(paidMinutes, hourlyRate, amount));
        }
    }

    public boolean lacksPieces() {
        return terms.pieceRate() != null && pieces == null;
    }

    public Pay forReview(boolean needed) {
        return flagged(needed, oddTimes, paidTwice);
    }

    public Pay withOddTimes(boolean odd) {
        return flagged(odd || paidTwice || lacksPieces(), odd, paidTwice);
    }

    Pay withPaidTwice(boolean twice) {
        return flagged(oddTimes || twice || lacksPieces(), oddTimes, twice);
    }

    public Pay inRun(@Nullable Long runId) {
        return new Pay(
                breakMinutes,
                paidMinutes,
                hourlyRate,
                currency,
                amount,
                needsReview,
                oddTimes,
                paidTwice,
                pieces,
                items,
                terms,
                runId);
    }

    private Pay flagged(boolean review, boolean odd, boolean twice) {
        return new Pay(
                breakMinutes,
                paidMinutes,
                hourlyRate,
                currency,
                amount,
                review,
                odd,
                twice,
                pieces,
                items,
                terms,
                payRunId);
    }
}
