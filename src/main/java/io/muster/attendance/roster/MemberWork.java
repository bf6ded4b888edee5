package io.muster.attendance.roster;

import io.muster.people.member.WorkRecords;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

@ApplicationScoped
@ReadModel({"job", "sign_up"})
class MemberWork implements WorkRecords {
    @Inject
    Sql sql;

    @Override
    public Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds) {
        record Counts(long workerId, int worked, int noShows) {}
        return sql.list(Counts.class, """
                SELECT s.worker_id, COUNT(CASE WHEN s.status = 'FINISHED' THEN 1 END) AS worked, COUNT(CASE WHEN s.status = 'NO_SHOW' THEN 1 END) AS no_shows
                FROM sign_up s WHERE s.worker_id IN (?) AND (SELECT j.organization_id FROM job j WHERE j.id = s.job_id) = ? GROUP BY s.worker_id""", accountIds, organizationId).stream()
                .collect(Collectors.toMap(
                        Counts::workerId, counts -> new WorkRecord(counts.worked(), counts.noShows())));
    }
}
