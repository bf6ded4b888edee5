package io.muster.staffing.eligibility.readers;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.ClientWishes;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;

/** Reads the clients from the jobs' rows, because a job as a worker sees it names none. */
@ApplicationScoped
@ReadModel({"client_bar", "job"})
class ClientWishesReader implements FactReader {
    @Inject
    Sql sql;

    @Override
    public Class<ClientWishes> kind() {
        return ClientWishes.class;
    }

    @Override
    public ClientWishes read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        record Bar(long jobId, long accountId) {}
        SetMultimap<Long, Long> unwanted = HashMultimap.create();
        sql.list(
                        Bar.class,
                        "SELECT j.id AS job_id, b.account_id FROM job j JOIN client_bar b ON b.client_id = j.client_id WHERE j.id IN (?) AND b.account_id IN (?)",
                        jobs.stream().map(JobDetails::id).distinct().toList(),
                        workerIds)
                .forEach(bar -> unwanted.put(bar.jobId(), bar.accountId()));
        return new ClientWishes(unwanted);
    }
}
