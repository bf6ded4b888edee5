package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/** While a block lasts, the worker gets no place, however far ahead the shift is. */
final class NotBlocked implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Standings standings = facts.get(Standings.class);
        LocalDate until = standings.of(job, workerId).blockedUntil();
        return until == null || LocalDate.ofInstant(standings.now(), job.zone()).isAfter(until)
                ? Optional.empty()
                : OverridableRule.BLOCKED.objection(Map.of("blockedUntil", until));
    }
}
