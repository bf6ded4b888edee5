package io.muster.staffing.eligibility;

import com.google.common.collect.Comparators;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shifts with gaps shorter than the minimum rest form one duty. A duty may span 24 hours less that rest. */
final class Rest implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Integer minutes = facts.get(Standings.class).rulesOf(job).minRestMinutes();
        if (minutes == null) {
            return Optional.empty();
        }
        Duration rest = Duration.ofMinutes(minutes);
        Instant from = job.startsAt();
        Instant to = job.endsAt();
        List<Schedules.Shift> others =
                facts.get(Schedules.class).beside(job, workerId).toList();
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Schedules.Shift other : others) {
                boolean near = other.startsAt().isBefore(to.plus(rest))
                        && other.endsAt().plus(rest).isAfter(from);
                if (near && (other.startsAt().isBefore(from) || other.endsAt().isAfter(to))) {
                    from = Comparators.min(from, other.startsAt());
                    to = Comparators.max(to, other.endsAt());
                    grown = true;
                }
            }
        }
        Duration duty = Duration.between(from, to);
        Duration longest = Duration.ofDays(1).minus(rest);
        return duty.compareTo(longest) <= 0
                ? Optional.empty()
                : OverridableRule.REST.objection(Map.of(
                        "minRestMinutes",
                        minutes,
                        "dutyStartsAt",
                        from,
                        "dutyMinutes",
                        duty.toMinutes(),
                        "maxDutyMinutes",
                        longest.toMinutes(),
                        "otherShifts",
                        Duration.between(job.startsAt(), job.endsAt()).compareTo(longest) <= 0));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }
}
