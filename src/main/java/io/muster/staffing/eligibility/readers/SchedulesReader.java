package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.eligibility.Schedules;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

@ApplicationScoped
class SchedulesReader implements FactReader {

    /** A week, and the most that two time zones differ by. */
    private static final Duration AROUND = Duration.ofDays(9);

    @Inject
    Sql sql;

    @Override
    public Class<Schedules> kind() {
        return Schedules.class;
    }

    @Override
    public Schedules read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        List<Instant> starts = jobs.stream().map(JobDetails::startsAt).toList();
        return new Schedules(sql
                .list(
                        """
    SELECT /*+ JOIN_ORDER(s, j) */ s.worker_id, j.id, j.organization_id, j.start_date, j.starts_at, j.ends_at, s.overridden, COALESCE(j.break_minutes, 0)
    FROM sign_up s JOIN job j ON j.id = s.job_id
    WHERE s.worker_id IN (?) AND s.status IN (?) AND j.organization_id IN (?) AND j.cancelled = FALSE AND j.starts_at BETWEEN ? AND ?""",
                        Function.identity(),
                        workerIds,
                        SignUpStore.OCCUPYING,
                        FactReader.organizationsOf(jobs),
                        Collections.min(starts).minus(AROUND),
                        Collections.max(starts).plus(AROUND))
                .stream()
                .collect(Collectors.groupingBy(
                        row -> row.number(0),
                        Collectors.mapping(
                                row -> new Schedules.Shift(
                                        row.number(1),
                                        row.number(2),
                                        LocalDate.parse(row.text(3)),
                                        row.instant(4),
                                        row.instant(5),
                                        row.integer(7),
                                        BookingsReader.overridden(row.textOrNull(6))),
                                Collectors.toList()))));
    }
}
