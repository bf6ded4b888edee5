package io.muster.staffing.job;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Range;
import io.muster.platform.Refusal;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How a shift is paid. The rates add up. Each amount has its currency's usual decimals, so equal terms are equal.
 *
 * @param breakMinutes unpaid, unless another is given at the finish
 * @param roundingMinutes the paid time goes to the nearest multiple of this
 * @param supplements those of the organization, which a finished shift has and a job does not
 */
public record PayTerms(
        @Nullable String currency,
        @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
        @Schema(implementation = String.class) @Nullable BigDecimal shiftRate,
        @Schema(implementation = String.class) @Nullable BigDecimal pieceRate,
        @Nullable String pieceUnit,
        List<Allowance> allowances,
        @Nullable Integer breakMinutes,
        PaidTime paidTime,
        @Nullable Integer roundingMinutes,
        List<Overtime> overtime,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Supplements supplements) {

    /** A fixed amount for each finished shift, such as for a meal. */
    public record Allowance(
            String label,
            @Schema(implementation = String.class) BigDecimal amount) {
        public Allowance {
            label = Texts.tidy(label);
        }
    }

    /** A shift's paid minutes after so many earn the hourly rate times the factor. */
    public record Overtime(
            Integer afterMinutes,
            @Schema(implementation = String.class) BigDecimal factor) {}

    /** Which time is paid. */
    public enum PaidTime {
        /** From check-in to finish. */
        @JsonProperty("actual")
        ACTUAL,
        /** The part of that which lies within the shift. */
        @JsonProperty("within-schedule")
        WITHIN_SCHEDULE,
        /** The shift, whenever they came and left. */
        @JsonProperty("scheduled")
        SCHEDULED
    }

    public PayTerms {
        hourlyRate = Money.plainOrNull(hourlyRate, currency);
        shiftRate = Money.plainOrNull(shiftRate, currency);
        pieceRate = Money.plainOrNull(pieceRate, currency);
        var plain = new ArrayList<Allowance>();
        for (Allowance allowance : allowances) {
            plain.add(
                    currency == null
                            ? allowance
                            : new Allowance(allowance.label(), Money.plain(allowance.amount(), currency)));
        }
        allowances = List.copyOf(plain);
        overtime = overtime.stream()
                .map(tier -> new Overtime(tier.afterMinutes(), Money.shortest(tier.factor())))
                .sorted(Comparator.comparing(Overtime::afterMinutes))
                .toList();
    }

    public static PayTerms hourly(@Nullable BigDecimal rate, @Nullable String currency) {
        return new PayTerms(currency, rate, null, null, null, List.of(), null, PaidTime.ACTUAL, null, List.of(), null);
    }

    public boolean paysMoney() {
        return Stream.of(hourlyRate, shiftRate, pieceRate).anyMatch(Objects::nonNull) || !allowances.isEmpty();
    }

    /** Whether there is more to them than an hourly rate. */
    public boolean beyondHourly() {
        return !equals(hourly(hourlyRate, currency));
    }

    /** What is null stays as it is. Refuses a rate without a currency. */
    public PayTerms with(
            @Nullable String newCurrency,
            @Nullable BigDecimal hourly,
            @Nullable BigDecimal shift,
            @Nullable BigDecimal piece) {
        String code = newCurrency == null ? currency : newCurrency;
        if (code == null ? Stream.of(hourly, shift, piece).anyMatch(Objects::nonNull) : !Money.isCurrency(code)) {
            throw Refusal.invalid("currency", "must be the ISO 4217 code of the rates, such as EUR");
        }
        return new PayTerms(
                code,
                hourly == null ? hourlyRate : hourly,
                shift == null ? shiftRate : shift,
                piece == null ? pieceRate : piece,
                pieceUnit,
                allowances,
                breakMinutes,
                paidTime,
                roundingMinutes,
                overtime,
                supplements);
    }

    public PayTerms with(@Nullable Supplements others) {
        return new PayTerms(
                currency,
                hourlyRate,
                shiftRate,
                pieceRate,
                pieceUnit,
                allowances,
                breakMinutes,
                paidTime,
                roundingMinutes,
                overtime,
                others);
    }

    /** What is wrong with those of a draft, which may have nulls anywhere. */
    static List<Refusal.FieldError> errorsIn(JobDraft draft) {
        var errors = new ArrayList<Refusal.FieldError>();
        List<Allowance> allowances = Objects.requireNonNullElse(draft.allowances(), List.of());
        List<Overtime> tiers = Objects.requireNonNullElse(draft.overtime(), List.of());
        if (allowances.stream()
                .anyMatch(one -> one == null
                        || one.label().isEmpty()
                        || one.label().length() > 100
                        || !one.label().matches(Texts.LINE)
                        || !Money.isRate(one.amount()))) {
            errors.add(new Refusal.FieldError(
                    "allowances",
                    "must each have a label of up to 100 characters, and an amount that is not negative"));
        }
        if (tiers.stream()
                        .anyMatch(tier -> tier == null
                                || tier.afterMinutes() == null
                                || tier.afterMinutes() < 0
                                || !Money.isRate(tier.factor())
                                || !Range.closed(BigDecimal.ONE, BigDecimal.TEN).contains(tier.factor()))
                || tiers.stream().map(Overtime::afterMinutes).distinct().count() < tiers.size()) {
            errors.add(new Refusal.FieldError(
                    "overtime", "must each have another afterMinutes, and a factor from 1 to 10"));
        } else if (!tiers.isEmpty() && draft.hourlyRate() == null) {
            errors.add(new Refusal.FieldError("overtime", "needs an hourlyRate"));
        }
        Integer pause = draft.breakMinutes();
        if (pause != null
                && draft.endsAt().isAfter(draft.startsAt())
                && pause >= Duration.between(draft.startsAt(), draft.endsAt()).toMinutes()) {
            errors.add(new Refusal.FieldError("breakMinutes", "must be shorter than the shift"));
        }
        if (draft.billingPieceRate() != null && draft.pieceRate() == null) {
            errors.add(new Refusal.FieldError("billingPieceRate", "needs a pieceRate, which may be 0"));
        }
        String currency = draft.currency();
        boolean needed = Stream.of(draft.hourlyRate(), draft.shiftRate(), draft.pieceRate())
                        .anyMatch(Objects::nonNull)
                || draft.priced()
                || !allowances.isEmpty();
        if (currency == null ? needed : !Money.isCurrency(currency)) {
            errors.add(new Refusal.FieldError("currency", "must be the ISO 4217 code of the rates, such as EUR"));
        }
        return errors;
    }
}
