package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.ReadModel;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@ReadModel({"job", "sign_up"})
class SchedulesReader implements FactReader {
    private record Place(
            long workerId,
            long jobId,
            long organizationId,
            LocalDate startDate,
            Instant startsAt,
            Instant endsAt,
            @Nullable String overridden,
            int breakMinutes) {}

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
                        Place.class,
                        """
    SELECT /*+ JOIN_ORDER(s, j) INDEX(s sign_up_times) */ s.worker_id, j.id AS job_id, j.organization_id, j.start_date, j.starts_at, j.ends_at, s.overridden, COALESCE(j.break_minutes, 0) AS break_minutes
    FROM sign_up s JOIN job j ON j.id = s.job_id
    WHERE s.worker_id IN (?) AND s.status IN (?) AND j.organization_id IN (?) AND j.cancelled = FALSE AND s.job_ends_at >= ? AND s.job_starts_at <= ?""",
                        workerIds,
                        SignUpStore.OCCUPYING,
                        FactReader.organizationsOf(jobs),
                        Collections.min(starts).minus(AROUND),
                        Collections.max(jobs.stream().map(JobDetails::endsAt).toList())
                                .plus(AROUND))
                .stream()
                .collect(Collectors.groupingBy(
                        Place::workerId,
                        Collectors.mapping(
                                row -> new Schedules.Shift(
                                        row.jobId(),
                                        row.organizationId(),
                                        row.startDate(),
                                        row.startsAt(),
                                        row.endsAt(),
                                        row.breakMinutes(),
                                        BookingsReader.overridden(row.overridden())),
                                Collectors.toList()))));
    }
}
