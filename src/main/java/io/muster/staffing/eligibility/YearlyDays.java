package io.muster.staffing.eligibility;

import io.muster.people.member.Contract;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A member's ceiling on working days in a calendar year. A shift counts on the day of its start, and a day once. */
final class YearlyDays implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Contract contract = facts.get(Standings.class).of(job, workerId).contract();
        Integer most = contract.maxDaysPerYear();
        if (most == null) {
            return Optional.empty();
        }
        int year = job.date().getYear();
        Set<LocalDate> days = facts.get(Commitments.class)
                .before(job, workerId)
                .map(Commitments.Place::startDate)
                .filter(day -> day.getYear() == year)
                .collect(Collectors.toSet());
        return days.contains(job.date()) || days.size() + Objects.requireNonNullElse(contract.daysElsewhere(), 0) < most
                ? Optional.empty()
                : OverridableRule.YEARLY_DAYS.objection(Map.of("year", String.valueOf(year), "maxDays", most));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }
}
