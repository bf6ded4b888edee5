package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A worker with too many recent no-shows is paused until enough of them have aged. The job in question never counts, so a late arrival can be let in. */
final class NoShowPause implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Standings standings = facts.get(Standings.class);
        Integer limit = standings.rulesOf(job).noShowLimit();
        Integer days = standings.rulesOf(job).noShowDays();
        if (limit == null || days == null) {
            return Optional.empty();
        }
        List<Instant> lapses = facts.get(Absences.class).byWorker().getOrDefault(workerId, List.of()).stream()
                .filter(absence -> absence.organizationId() == job.organizationId() && absence.jobId() != job.id())
                .map(absence -> absence.at().plus(Duration.ofDays(days)))
                .filter(standings.now()::isBefore)
                .sorted(Comparator.reverseOrder())
                .toList();
        return lapses.size() < limit
                ? Optional.empty()
                : OverridableRule.NO_SHOWS.objection(Map.of(
                        "noShows",
                        lapses.size(),
                        "noShowDays",
                        days,
                        "pausedUntil",
                        LocalDate.ofInstant(lapses.get(limit - 1), job.zone())));
    }
}
