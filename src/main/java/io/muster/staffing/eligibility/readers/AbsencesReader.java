package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Absences;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Collectors;

@ApplicationScoped
class AbsencesReader implements FactReader {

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
                sql
                        .list("""
    SELECT /*+ JOIN_ORDER(s, j, o) */ s.worker_id, j.id, j.organization_id, j.starts_at
    FROM sign_up s JOIN job j ON j.id = s.job_id JOIN organization o ON o.id = j.organization_id
    WHERE s.worker_id IN (?) AND s.status = 'NO_SHOW' AND o.id IN (?) AND j.cancelled = FALSE AND TIMESTAMPDIFF(DAY, j.starts_at, CAST(? AS DATETIME(6))) <= o.no_show_days""", Function.identity(), workerIds, FactReader.organizationsOf(jobs), clock.instant())
                        .stream()
                        .collect(Collectors.groupingBy(
                                row -> row.number(0),
                                Collectors.mapping(
                                        row -> new Absences.Absence(row.number(1), row.number(2), row.instant(3)),
                                        Collectors.toList()))));
    }
}
