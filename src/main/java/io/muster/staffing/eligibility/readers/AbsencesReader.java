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
        return new Absences(
                sql.list(NoShow.class, """
                SELECT /*+ JOIN_ORDER(s, j, o) */ s.worker_id, j.id AS job_id, j.organization_id, j.starts_at
                FROM sign_up s JOIN job j ON j.id = s.job_id JOIN organization o ON o.id = j.organization_id
                WHERE s.worker_id IN (?) AND s.status = 'NO_SHOW' AND o.id IN (?) AND j.cancelled = FALSE
                    AND TIMESTAMPDIFF(DAY, j.starts_at, CAST(? AS DATETIME(6))) <= o.no_show_days""", workerIds, FactReader.organizationsOf(jobs), clock.instant()).stream()
                        .collect(Collectors.groupingBy(
                                NoShow::workerId,
                                Collectors.mapping(
                                        row -> new Absences.Absence(row.jobId(), row.organizationId(), row.startsAt()),
                                        Collectors.toList()))));
    }
}
