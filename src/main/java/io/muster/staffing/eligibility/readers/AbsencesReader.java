package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Absences;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

@ApplicationScoped
@ReadModel({"job", "organization", "sign_up"})
class AbsencesReader implements FactReader {
    private record NoShow(long workerId, long jobId, long organizationId, Instant startsAt) {}

    @Inject
    Clock clock;

    @Inject
    Sql sql;

    @Override
    public Class<Absences> kind() {
        return Absences.class;
    }

    @Override
    public Absences read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        Set<Long> organizations = FactReader.organizationsOf(jobs);
        Instant now = clock.instant();
        return new Absences(sql.list(NoShow.class, """
                SELECT /*+ JOIN_ORDER(s, j, o) INDEX(s sign_up_times) */ s.worker_id, j.id AS job_id, j.organization_id, j.starts_at
                FROM sign_up s JOIN job j ON j.id = s.job_id JOIN organization o ON o.id = j.organization_id
                WHERE s.worker_id IN (?) AND s.status = 'NO_SHOW' AND o.id IN (?) AND j.cancelled = FALSE
                    AND TIMESTAMPDIFF(DAY, j.starts_at, CAST(? AS DATETIME(6))) <= o.no_show_days
                    AND s.job_ends_at > (SELECT TIMESTAMPADD(DAY, -1 - MAX(no_show_days), CAST(? AS DATETIME(6))) FROM organization WHERE id IN (?))""", workerIds, organizations, now, now, organizations).stream()
                .collect(Collectors.groupingBy(
                        NoShow::workerId,
                        Collectors.mapping(
                                row -> new Absences.Absence(row.jobId(), row.organizationId(), row.startsAt()),
                                Collectors.toList()))));
    }
}
