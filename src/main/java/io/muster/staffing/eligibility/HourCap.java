package io.muster.staffing.eligibility;

import io.muster.people.organization.OrganizationRules;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A cap on scheduled time. A shift counts whole on the day, and in the ISO week, of its start. */
record HourCap(OverridableRule rule, Cap cap, UnaryOperator<LocalDate> firstDayOfPeriod) implements Rule {

    interface Cap {
        /** Null if the worker has none on this job. */
        @Nullable
        Integer minutes(OrganizationRules rules, Standings.Standing worker, JobDetails job);
    }

    static final HourCap MINORS = new HourCap(
            OverridableRule.MINOR,
            (rules, worker, job) ->
                    rules.minors() != null && worker.isUnder(rules.minors().underAge(), job)
                            ? rules.minors().maxMinutesPerDay()
                            : null,
            day -> day);
    static final HourCap DAILY =
            new HourCap(OverridableRule.DAILY_HOURS, (rules, worker, job) -> rules.maxMinutesPerDay(), day -> day);
    static final HourCap WEEKLY = new HourCap(
            OverridableRule.WEEKLY_HOURS,
            (rules, worker, job) -> rules.maxMinutesPerWeek(),
            day -> day.with(DayOfWeek.MONDAY));

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        Standings standings = facts.get(Standings.class);
        Integer most = cap.minutes(standings.rulesOf(job), standings.of(job, workerId), job);
        if (most == null) {
            return Optional.empty();
        }
        LocalDate period = firstDayOfPeriod.apply(job.date());
        Duration own = Schedules.Shift.of(job).length();
        long total = facts.get(Schedules.class)
                .beside(job, workerId)
                .filter(other -> firstDayOfPeriod.apply(other.date()).equals(period))
                .map(Schedules.Shift::length)
                .reduce(own, Duration::plus)
                .toMinutes();
        return total <= most
                ? Optional.empty()
                : rule.objection(Map.of(
                        "day",
                        period,
                        "totalMinutes",
                        total,
                        "maxMinutes",
                        most,
                        "otherShifts",
                        own.toMinutes() <= most));
    }

    @Override
    public boolean barsTheWaitlist() {
        return false;
    }
}
