package io.muster.staffing.eligibility;

import io.muster.staffing.job.JobDetails;
import io.muster.platform.Refusal;
import java.util.Optional;

/** A disabled account keeps its sign-ups, and gets no new place. */
public final class AccountEnabled implements Rule {
    public static final String CODE = "account-disabled";

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        return facts.get(Standings.class).of(job, workerId).disabled()
                ? Optional.of(Refusal.conflict(CODE, "The account is disabled."))
                : Optional.empty();
    }

    @Override
    public boolean canBeOverridden() {
        return false;
    }
}
