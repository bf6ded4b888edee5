package io.muster.staffing.eligibility;

import io.muster.people.member.Contract;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Map;
import java.util.Optional;

/** A member's ceiling on pay in a calendar month: what finished shifts have earned, and what the others would. It names no amount, because a lead sees objections. */
final class MonthlyPay implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Contract contract = facts.get(Standings.class).of(job, workerId).contract();
        BigDecimal most = contract.maxPayPerMonth();
        String currency = contract.currency();
        if (most == null
                || currency == null
                || !currency.equals(job.currency())
                || !job.terms().paysMoney()) {
            return Optional.empty();
        }
        YearMonth month = YearMonth.from(job.date());
        Commitments commitments = facts.get(Commitments.class);
        BigDecimal total = commitments
                .before(job, workerId)
                .filter(place -> YearMonth.from(place.startDate()).equals(month))
                .map(place -> commitments.payOf(place, currency))
                .reduce(commitments.expectedOn(job.id(), currency), BigDecimal::add);
        return total.compareTo(most) <= 0
                ? Optional.empty()
                : OverridableRule.MONTHLY_PAY.objection(Map.of("month", month.toString()));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }
}
