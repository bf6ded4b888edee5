package io.muster.attendance.roster;

import io.muster.people.member.WorkRecords;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

@ApplicationScoped
class MemberWork implements WorkRecords {
    @Inject
    Sql sql;

    @Override
    public Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds) {
        return sql.list("""
                SELECT s.worker_id, COUNT(CASE WHEN s.status = 'FINISHED' THEN 1 END), COUNT(CASE WHEN s.status = 'NO_SHOW' THEN 1 END)
                FROM sign_up s WHERE s.worker_id IN (?) AND (SELECT j.organization_id FROM job j WHERE j.id = s.job_id) = ? GROUP BY s.worker_id""", Function.identity(), accountIds, organizationId).stream()
                .collect(Collectors.toMap(row -> row.number(0), row -> new WorkRecord(row.integer(1), row.integer(2))));
    }
}
