package io.muster.staffing.eligibility;

import io.muster.people.organization.OrganizationRules;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.LocalTime;
import java.util.Map;
import java.util.Optional;

/** A minor works no minute of the hours that are closed to them. Whoever has no birth date on record is asked for it. */
final class MinorsHours implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Standings standings = facts.get(Standings.class);
        OrganizationRules.Minors minors = standings.rulesOf(job).minors();
        if (minors == null) {
            return Optional.empty();
        }
        Standings.Standing standing = standings.of(job, workerId);
        if (standing.birthDate() == null) {
            return OverridableRule.MINOR.objection(
                    Map.of("missing", "birthDate", "askCoordinator", standing.birthDateErased()));
        }
        String from = minors.notFrom();
        String until = minors.notUntil();
        return from != null
                        && until != null
                        && standing.isUnder(minors.underAge(), job)
                        && touches(job, LocalTime.parse(from), LocalTime.parse(until))
                ? OverridableRule.MINOR.objection(
                        Map.of("underAge", minors.underAge(), "notFrom", from, "notUntil", until))
                : Optional.empty();
    }

    /** A job of more than two days touches any such hours, so no later day needs a look. */
    private static boolean touches(JobDetails job, LocalTime from, LocalTime until) {
        return job.date()
                .minusDays(1)
                .datesUntil(job.date().plusDays(3))
                .anyMatch(day -> day.atTime(from).atZone(job.zone()).toInstant().isBefore(job.endsAt())
                        && day.plusDays(until.isAfter(from) ? 0 : 1)
                                .atTime(until)
                                .atZone(job.zone())
                                .withLaterOffsetAtOverlap()
                                .toInstant()
                                .isAfter(job.startsAt()));
    }
}
