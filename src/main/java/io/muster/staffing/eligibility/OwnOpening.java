package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import java.util.Optional;

/** While a job is open only to those with early access, the others wait for their time. Staff may give a place to anybody. */
final class OwnOpening implements Rule {
    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return !job.draft().early().isEmpty()
                        && job.status() == JobStatus.OPEN
                        && job.opensInStages(facts.get(Standings.class).now())
                        && facts.get(Bookings.class)
                                .signUpFor(job.id(), workerId)
                                .isEmpty()
                ? facts.get(Openings.class).tooEarly(job.id(), workerId)
                : Optional.empty();
    }

    @Override
    public Optional<Refusal> objectionForEmployer(JobDetails job, long workerId, Facts facts) {
        return Optional.empty();
    }

    @Override
    public boolean canBeOverridden() {
        return false;
    }
}
