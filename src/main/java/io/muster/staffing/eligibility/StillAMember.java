package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An applicant gets no place on a members-only job, and nor does somebody who has left or was removed. Strangers never see one. */
final class StillAMember implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return job.membersOnly()
                        && Set.of(Standings.Tie.APPLICANT, Standings.Tie.FORMER)
                                .contains(facts.get(Standings.class)
                                        .of(job, workerId)
                                        .tie())
                ? OverridableRule.MEMBERS.objection(Map.of())
                : Optional.empty();
    }
}
