package io.muster.staffing.eligibility;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.platform.db.Locking;
import io.muster.staffing.job.JobDetails;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one question that every path to a place asks: may these workers take these jobs? */
@ApplicationScoped
public class Eligibility {
    @Inject
    Accounts accounts;

    @Inject
    Instance<FactReader> beans;

    private Map<Class<?>, FactReader> readers;

    @PostConstruct
    void findReaders() {
        readers = beans.stream().collect(Collectors.toUnmodifiableMap(FactReader::kind, Function.identity()));
    }

    /**
     * Call with the jobs locked. It locks the workers' accounts, so that the answers hold until the transaction ends: two
     * requests of one worker cannot both pass.
     */
    public Assessment assess(Collection<JobDetails> jobs, Collection<Long> workerIds, Locking locking) {
        return read(jobs, accounts.lock(workerIds, locking));
    }

    /** Locks nothing, so its answers are for showing and for short-listing, and never for giving a place. */
    public Assessment preview(JobDetails job, Collection<Long> workerIds) {
        return preview(List.of(job), workerIds);
    }

    public Assessment preview(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        return read(jobs, Set.copyOf(workerIds));
    }

    private Assessment read(Collection<JobDetails> jobs, Set<Long> workerIds) {
        return new Assessment(
                Rules.ALL,
                workerIds,
                new Facts(kind -> requireNonNull(readers.get(kind), () -> "No FactReader reads " + kind)
                        .read(jobs, workerIds)));
    }
}
