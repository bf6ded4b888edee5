package io.muster.money.wages;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import io.muster.platform.Refusal;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.Supplements;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.Pay.PayItem;
import io.muster.staffing.signup.Pay.PayItemKind;
import io.muster.staffing.signup.ReviewReason;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a shift earns. A pure calculation. */
public final class Wages {

    /**
     * What happened on a shift.
     *
     * @param breakMinutes null for the standard one
     * @param pieces null if nobody has counted them
     */
    public record Work(
            Instant from,
            Instant to,
            @Nullable Integer breakMinutes,
            @Nullable Integer pieces) {}

    private Wages() {}

    /** Elapsed time between the minutes that the pages show, so a night with a clock change is paid as long as it was. Each item is rounded once, half up. */
    public static Pay earned(PayTerms terms, Instant startsAt, Instant endsAt, Work work) {
        Instant from = switch (terms.paidTime()) {
            case ACTUAL -> work.from();
            case WITHIN_SCHEDULE -> Comparators.max(work.from(), startsAt);
            case SCHEDULED -> startsAt;
        };
        Instant to = switch (terms.paidTime()) {
            case ACTUAL -> work.to();
            case WITHIN_SCHEDULE -> Comparators.min(work.to(), endsAt);
            case SCHEDULED -> endsAt;
        };
        long span = minutes(from, to);
        long longestBreak = Math.max(span, minutes(work.from(), work.to()));
        Integer given = work.breakMinutes();
        if (given != null && given > longestBreak) {
            throw Refusal.invalid(
                    "breakMinutes",
                    "must not be more than the " + longestBreak + " minutes between check-in and finish");
        } else if (work.pieces() != null && terms.pieceRate() == null) {
            throw Refusal.invalid("pieces", "can be given only where there is a pieceRate");
        }
        int pause = given != null
                ? given
                : (int) Math.min(longestBreak, Objects.requireNonNullElse(terms.breakMinutes(), 0));
        int step = Objects.requireNonNullElse(terms.roundingMinutes(), 1);
        long paid = LongMath.divide(Math.max(0, span - pause), step, RoundingMode.HALF_UP) * step;
        String currency = terms.currency();
        List<PayItem> items = currency == null
                ? List.of()
                : withSupplements(
                        itemsOf(terms, Money.decimals(currency), paid, work.pieces()),
                        terms,
                        Money.decimals(currency),
                        from,
                        span,
                        paid);
        BigDecimal amount = currency == null || !terms.paysMoney() ? null : Money.plain(PayItem.sumOf(items), currency);
        Pay pay = new Pay(pause, paid, terms, amount, work.pieces(), items);
        return pay.with(ReviewReason.NO_PIECES, pay.lacksPieces());
    }

    /** For a worker who was never checked out. A cancelled job has no hours to go by. */
    public static Pay scheduled(JobDetails job, PayTerms terms) {
        Instant end = job.status() == JobStatus.CANCELLED ? job.startsAt() : job.endsAt();
        return earned(terms, job.startsAt(), end, new Work(job.startsAt(), end, null, null))
                .with(ReviewReason.NOT_FINISHED, true);
    }

    /** Without the supplements. A bill uses it too, with prices for rates. */
    public static List<PayItem> itemsOf(PayTerms terms, int decimals, long paid, @Nullable Integer pieces) {
        var items = new ArrayList<PayItem>();
        BigDecimal hourly = terms.hourlyRate();
        if (hourly != null) {
            long rest = paid;
            for (PayTerms.Overtime tier : Lists.reverse(terms.overtime())) {
                if (rest > tier.afterMinutes()) {
                    long minutes = rest - tier.afterMinutes();
                    PayItem plain =
                            PayItem.hourly(minutes, hourly, forTime(hourly.multiply(tier.factor()), minutes, decimals));
                    items.add(
                            0,
                            new PayItem(
                                    PayItemKind.OVERTIME,
                                    plain.label() + " × " + tier.factor().toPlainString(),
                                    plain.amount()));
                    rest -= minutes;
                }
            }
            items.add(0, PayItem.hourly(rest, hourly, forTime(hourly, rest, decimals)));
        }
        UnaryOperator<BigDecimal> round = exact -> exact.setScale(decimals, RoundingMode.HALF_UP);
        Optional.ofNullable(terms.shiftRate())
                .ifPresent(rate ->
                        items.add(new PayItem(PayItemKind.SHIFT, "1 × " + rate.toPlainString(), round.apply(rate))));
        BigDecimal each = terms.pieceRate();
        if (each != null && pieces != null) {
            items.add(new PayItem(
                    PayItemKind.PIECE,
                    (pieces + " " + Texts.tidy(terms.pieceUnit())).strip() + " × " + each.toPlainString(),
                    round.apply(each.multiply(BigDecimal.valueOf(pieces)))));
        }
        terms.allowances()
                .forEach(allowance -> items.add(
                        new PayItem(PayItemKind.ALLOWANCE, allowance.label(), round.apply(allowance.amount()))));
        return List.copyOf(items);
    }

    /** A premium's minutes lose their share of the break and of the rounding. */
    private static List<PayItem> withSupplements(
            List<PayItem> own, PayTerms terms, int decimals, Instant from, long span, long paid) {
        Supplements supplements = terms.supplements();
        if (supplements == null) {
            return own;
        }
        var items = new ArrayList<>(own);
        BigDecimal hourly = terms.hourlyRate();
        if (hourly != null && paid > 0) {
            Instant start = from.truncatedTo(ChronoUnit.MINUTES);
            supplements
                    .minutesBetween(start, start.plus(span, ChronoUnit.MINUTES))
                    .forEach((premium, minutes) -> items.add(premium(
                            premium.label(),
                            premium.percent(),
                            hourly,
                            BigDecimal.valueOf(minutes * paid),
                            span,
                            decimals)));
        }
        for (Supplements.StandingDeduction deduction : supplements.deductions()) {
            BigDecimal taken =
                    deduction.amount().setScale(decimals, RoundingMode.HALF_UP).min(PayItem.sumOf(items));
            if (taken.signum() > 0 && deduction.currency().equals(terms.currency())) {
                items.add(new PayItem(PayItemKind.DEDUCTION, deduction.label(), taken.negate()));
            }
        }
        return items;
    }

    /** For {@code minutes / divisor} minutes, which need not be whole. */
    public static PayItem premium(
            String label, BigDecimal percent, BigDecimal hourlyRate, BigDecimal minutes, long divisor, int decimals) {
        return new PayItem(
                PayItemKind.PREMIUM,
                label,
                hourlyRate
                        .multiply(percent)
                        .multiply(minutes)
                        .divide(BigDecimal.valueOf(100 * 60 * divisor), decimals, RoundingMode.HALF_UP),
                Money.shortest(minutes.divide(BigDecimal.valueOf(divisor), 2, RoundingMode.HALF_UP)),
                percent);
    }

    private static BigDecimal forTime(BigDecimal hourlyRate, long minutes, int decimals) {
        return hourlyRate
                .multiply(BigDecimal.valueOf(minutes))
                .divide(BigDecimal.valueOf(60), decimals, RoundingMode.HALF_UP);
    }

    public static long minutes(Instant from, Instant to) {
        return Math.max(
                0,
                Duration.between(from.truncatedTo(ChronoUnit.MINUTES), to.truncatedTo(ChronoUnit.MINUTES))
                        .toMinutes());
    }
}
