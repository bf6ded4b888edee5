package io.muster.attendance.timerecord;

import io.muster.money.wages.Wages;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.ReviewReason;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one rule for which times and amounts are odd. What depends on other shifts is added when the sign-up is written. */
record PayReview(JobDetails job, TimeRecord record, Instant in, Instant out) {
    /** Further from the shift than this, the buttons were probably pressed on the wrong day. */
    private static final Duration USUAL = Duration.ofHours(4);

    /** Volunteers come early and stay late, and no money depends on it. */
    Pay flag(Pay pay) {
        Pay flagged = pay.with(ReviewReason.FAR_FROM_SHIFT, isFarFromTheShift())
                .with(ReviewReason.FAR_FROM_SITE, record.restsOnAScanFromElsewhere(in))
                .with(ReviewReason.UNCONFIRMED, record.restsOnTheWorkersWord(in));
        return !pay.terms().paysMoney()
                ? flagged
                : flagged.with(ReviewReason.TOO_LONG, isTooLong(pay))
                        .with(ReviewReason.TOO_SHORT, isTooShort(pay))
                        .with(ReviewReason.ZERO_PAY, givesNothing(pay))
                        .with(ReviewReason.PUNCH_DIFFERS, record.contradicts(in, out));
    }

    private boolean isFarFromTheShift() {
        return in.isAfter(job.endsAt())
                || in.isBefore(job.startsAt().minus(USUAL))
                || out.isAfter(job.endsAt().plus(USUAL));
    }

    /** Against the scheduled hours on the same terms, so that rounding does not count as overtime. */
    private boolean isTooLong(Pay pay) {
        var planned = new Wages.Work(job.startsAt(), job.endsAt(), null, null);
        return pay.paidMinutes()
                > Wages.earned(pay.terms(), job.startsAt(), job.endsAt(), planned)
                                .paidMinutes()
                        + TimeRecord.TOLERANCE.toMinutes();
    }

    /** Somebody who is paid by the hour may well leave early. */
    private boolean isTooShort(Pay pay) {
        Duration stay = Duration.between(in, out);
        boolean paidWhole =
                isPositive(pay.terms().shiftRate()) || pay.terms().paidTime() == PayTerms.PaidTime.SCHEDULED;
        boolean likelyASlip =
                (stay.compareTo(TimeRecord.TOLERANCE) < 0 || record.hasOnlyAScanOut(in)) && !givesNothing(pay);
        return (paidWhole || likelyASlip)
                && stay.multipliedBy(2).compareTo(Duration.between(job.startsAt(), job.endsAt())) < 0;
    }

    /** An allowance does not hide it. A rate of 0 was meant. */
    private static boolean givesNothing(Pay pay) {
        PayTerms terms = pay.terms();
        boolean noPieces = isPositive(terms.pieceRate()) && Objects.equals(pay.pieces(), 0);
        return (isPositive(terms.hourlyRate()) && pay.paidMinutes() == 0)
                || ((isPositive(terms.hourlyRate()) || noPieces)
                        && pay.items().stream()
                                .allMatch(item -> item.kind() == Pay.PayItemKind.ALLOWANCE
                                        || item.kind() == Pay.PayItemKind.DEDUCTION
                                        || item.amount().signum() == 0));
    }

    private static boolean isPositive(@Nullable BigDecimal rate) {
        return rate != null && rate.signum() > 0;
    }
}
