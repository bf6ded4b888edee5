package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.job.JobDetails;
import java.util.Optional;

/** A disabled account keeps its sign-ups, and gets no new place. */
final class AccountEnabled implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return facts.get(Standings.class).of(job, workerId).disabled()
                ? Optional.of(Refusal.of(RefusalCode.ACCOUNT_DISABLED))
                : Optional.empty();
    }

    @Override
    public boolean canBeOverridden() {
        return false;
    }
}
