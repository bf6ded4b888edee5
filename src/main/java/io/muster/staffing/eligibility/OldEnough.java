package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;

/** The age must be reached on the day that the shift starts. Somebody born on 29 February is a year older on 1 March. */
final class OldEnough implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Integer age = job.minAge();
        if (age == null) {
            return Optional.empty();
        }
        Standings.Standing standing = facts.get(Standings.class).of(job, workerId);
        LocalDate born = standing.birthDate();
        if (born == null) {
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
        return ChronoUnit.YEARS.between(born, job.date()) >= age
                ? Optional.empty()
                : OverridableRule.AGE.objection(Map.of("minAge", age, "neededOn", job.date()));
    }
}
