package io.muster.staffing.eligibility;

import io.muster.staffing.job.JobDetails;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** A bean that reads one kind of fact for a whole round at once. It belongs to the package that owns the table. */
public interface FactReader {
    /** The record that {@link #read} returns, by which a rule asks for it. */
    Class<? extends Record> kind();

    Record read(Collection<JobDetails> jobs, Collection<Long> workerIds);

    static Set<Long> organizationsOf(Collection<JobDetails> jobs) {
        return jobs.stream().map(JobDetails::organizationId).collect(Collectors.toSet());
    }
}
