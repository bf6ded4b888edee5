package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.Map;
import java.util.Optional;

/** The age must be reached on the day that the shift starts. */
final class OldEnough implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Integer age = job.minAge();
        if (age == null) {
            return Optional.empty();
        }
        Standings.Standing standing = facts.get(Standings.class).of(job, workerId);
        if (standing.birthDate() == null) {
            return OverridableRule.AGE.objection(Map.of(
                    "minAge",
                    age,
                    "neededOn",
                    job.date(),
                    "missing",
                    "birthDate",
                    "askCoordinator",
                    standing.birthDateErased()));
        }
        return !standing.isUnder(age, job)
                ? Optional.empty()
                : OverridableRule.AGE.objection(Map.of("minAge", age, "neededOn", job.date()));
    }
}
