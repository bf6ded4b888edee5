package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.Map;
import java.util.Optional;

/** Somebody who has left, or was removed, gets no place on a members-only job. Strangers never see one. */
final class StillAMember implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return job.membersOnly() && facts.get(Standings.class).of(job, workerId).tie() == Standings.Tie.FORMER
                ? OverridableRule.MEMBERS.objection(Map.of())
                : Optional.empty();
    }
}
