package io.muster.attendance.roster;

import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.MembersOnlyAudience;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Set;

@ApplicationScoped
@ReadModel({"member", "sign_up"})
class JobAudience implements MembersOnlyAudience {

    @Inject
    Sql sql;

    @Override
    public Set<Long> organizationsOf(long accountId) {
        return Set.copyOf(sql.numbers(
                "SELECT organization_id FROM member WHERE account_id = ? AND status = 'ACTIVE' AND acceptance = 'ACCEPTED'",
                accountId));
    }

    @Override
    public Set<Long> among(long organizationId, long jobId, Collection<Long> accountIds) {
        // Whoever has signed up has a member's row, also after leaving.
        return Set.copyOf(sql.numbers(
                "SELECT m.account_id FROM member m WHERE m.organization_id = ? AND m.account_id IN (?) AND ((m.status = 'ACTIVE' AND m.acceptance = 'ACCEPTED') OR EXISTS (SELECT s.id FROM sign_up s WHERE s.job_id = ? AND s.worker_id = m.account_id))",
                organizationId,
                accountIds,
                jobId));
    }

    @Override
    public Set<Long> jobsOf(long accountId, Collection<Long> jobIds) {
        return Set.copyOf(
                sql.numbers("SELECT job_id FROM sign_up WHERE worker_id = ? AND job_id IN (?)", accountId, jobIds));
    }
}
