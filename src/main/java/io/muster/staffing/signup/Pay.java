package io.muster.staffing.signup;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Splitter;
import io.muster.staffing.job.PayTerms;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a shift earned. A job without a rate has minutes and no amount.
 *
 * @param needsReview it has {@code reviewReasons}, and nobody has approved it since
 * @param oddTimes one of the reasons is about its times
 * @param paidTwice one of the reasons is that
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
        @Nullable Long payRunId,
        List<ReviewReason> reviewReasons) {
    /** One part of the amount, rounded once. {@code label} is the own one of an allowance, a premium or a deduction, and else the calculation, such as {@code 7:30 × 24.00}. Overtime and premiums have {@code minutes}, a premium's without its share of the break and to two decimals. */
    public record PayItem(
            PayItemKind kind,
            String label,
            @Schema(implementation = String.class) BigDecimal amount,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(implementation = String.class) @Nullable
            BigDecimal minutes,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(implementation = String.class) @Nullable
            BigDecimal percent) {

        /** Overtime's minutes are those of its label, which is all that older shifts have stored. */
        public PayItem {
            if (kind == PayItemKind.OVERTIME && minutes == null) {
                List<String> time = Splitter.onPattern("[: ]").splitToList(label);
                minutes = BigDecimal.valueOf(Long.parseLong(time.get(0)) * 60 + Long.parseLong(time.get(1)));
            }
        }

        public PayItem(PayItemKind kind, String label, BigDecimal amount) {
            this(kind, label, amount, null, null);
        }

        public static BigDecimal sumOf(List<PayItem> items) {
            return items.stream().map(PayItem::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
        }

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
        ALLOWANCE,
        @JsonProperty("premium")
        PREMIUM,
        /** Its amount is negative. */
        @JsonProperty("deduction")
        DEDUCTION
    }

    /** Pay by the hour alone is stored, also in the history, without its terms and its one item. */
    public Pay {
        reviewReasons = Objects.requireNonNullElse(reviewReasons, List.of());
        terms = Objects.requireNonNullElse(terms, PayTerms.hourly(hourlyRate, currency));
        if (items == null || items.isEmpty()) {
            items = hourlyRate == null || amount == null
                    ? List.of()
                    : List.of(PayItem.hourly(paidMinutes, hourlyRate, amount));
        }
    }

    /** With nothing to review, and in no run. */
    public Pay(
            int breakMinutes,
            long paidMinutes,
            PayTerms terms,
            @Nullable BigDecimal amount,
            @Nullable Integer pieces,
            List<PayItem> items) {
        this(
                breakMinutes,
                paidMinutes,
                terms.hourlyRate(),
                terms.currency(),
                amount,
                false,
                false,
                false,
                pieces,
                items,
                terms,
                null,
                List.of());
    }

    public boolean lacksPieces() {
        return terms.pieceRate() != null && pieces == null;
    }

    /** A new reason ends an approval, and one that goes away does not. */
    public Pay with(ReviewReason reason, boolean holds) {
        if (holds == reviewReasons.contains(reason)) {
            return this;
        }
        List<ReviewReason> reasons = Stream.of(ReviewReason.values())
                .filter(one -> one == reason ? holds : reviewReasons.contains(one))
                .toList();
        return reviewed(holds || (needsReview && !reasons.isEmpty()), reasons, payRunId);
    }

    public Pay forReview(boolean needed) {
        return reviewed(needed, reviewReasons, payRunId);
    }

    public Pay inRun(@Nullable Long runId) {
        return reviewed(needsReview, reviewReasons, runId);
    }

    Pay withoutMoney(PayTerms published) {
        return new Pay(
                breakMinutes,
                paidMinutes,
                null,
                null,
                null,
                needsReview,
                oddTimes,
                paidTwice,
                pieces,
                List.of(),
                published,
                null,
                reviewReasons);
    }

    Pay reviewed(boolean needed, List<ReviewReason> reasons, @Nullable Long runId) {
        return new Pay(
                breakMinutes,
                paidMinutes,
                hourlyRate,
                currency,
                amount,
                needed,
                reasons.stream().anyMatch(ReviewReason::isAboutTimes),
                reasons.contains(ReviewReason.PAID_TWICE),
                pieces,
                items,
                terms,
                runId,
                reasons);
    }
}
