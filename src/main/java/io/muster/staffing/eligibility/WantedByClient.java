package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.Map;
import java.util.Optional;

/** A member whom the job's client does not want gets no place on it. */
final class WantedByClient implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return facts.get(Standings.class).of(job, workerId).unwantedSomewhere()
                        && facts.get(ClientWishes.class).unwanted().containsEntry(job.id(), workerId)
                ? OverridableRule.CLIENT.objection(Map.of())
                : Optional.empty();
    }
}
