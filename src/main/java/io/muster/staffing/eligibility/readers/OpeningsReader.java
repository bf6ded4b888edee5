package io.muster.staffing.eligibility.readers;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Table;
import io.muster.people.member.MemberTags;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.eligibility.Openings;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;

/** Reads the tags from the jobs' rows, because a job as a worker sees it does not name them. */
@ApplicationScoped
@ReadModel("job")
public class OpeningsReader implements FactReader {
    private record Staged(long id, long organizationId, Instant opensAt, String earlyAccess) {}

    @Inject
    MemberTags tags;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Class<Openings> kind() {
        return Openings.class;
    }

    @Override
    public Openings read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        return on(
                jobs.stream()
                        .filter(job -> !job.draft().early().isEmpty())
                        .map(JobDetails::id)
                        .distinct()
                        .toList(),
                workerIds);
    }

    public Openings on(List<Long> jobIds, Collection<Long> workerIds) {
        Table<Long, Long, Instant> times = HashBasedTable.create();
        var tagsByOrganization = new HashMap<Long, ListMultimap<Long, String>>();
        for (Staged job : sql.list(
                Staged.class,
                "SELECT id, organization_id, opens_at, early_access FROM job WHERE id IN (?) AND early_access IS NOT NULL",
                jobIds)) {
            List<EarlyAccess> early = Json.readList(job.earlyAccess(), EarlyAccess[].class);
            ListMultimap<Long, String> held =
                    tagsByOrganization.computeIfAbsent(job.organizationId(), id -> tags.of(id, workerIds));
            workerIds.forEach(
                    id -> times.put(job.id(), id, EarlyAccess.openingFor(held.get(id), early, job.opensAt())));
        }
        return new Openings(clock.instant(), times);
    }
}
