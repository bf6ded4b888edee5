package io.muster.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.muster.account.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Inputs;
import io.muster.platform.Refusal;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Creates jobs, one or many, all or none. */
@ApplicationScoped
public class NewJobs {
    /** A job from a file. Its key is the same whenever the same row is imported for the same organization. */
    public record Keyed(String importKey, JobDraft draft) {}

    private static final int BATCH = 500;

    @PersistenceContext
    EntityManager entities;

    @Inject
    Organizations organizations;

    @Inject
    JobCache cache;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<JobEvent> events;

    @Inject
    Clock clock;

    public JobDetails create(Caller caller, JobDraft draft) {
        check(draft);
        requireMayCreate(caller, draft.organizationId());
        return transactions.change(
                caller, () -> add(caller, List.of(new Job(draft, null))).get(0));
    }

    /** The job as it would be, with the id 0. */
    public JobDetails preview(JobDraft draft) {
        return new Job(draft, null).details(clock.instant());
    }

    /** Refuses by field. */
    public void check(JobDraft draft) {
        draft.check(inputs);
    }

    public void requireMayCreate(Caller caller, long organizationId) {
        caller.requireCoordinatorOf(organizationId);
        organizations.get(organizationId);
    }

    /** The jobs that were imported under these keys before, by key. */
    public Map<String, JobDetails> imported(List<Keyed> rows) {
        var found = new HashMap<String, JobDetails>();
        for (List<Keyed> batch : Lists.partition(rows, BATCH)) {
            entities.createQuery("SELECT j FROM Job j WHERE j.importKey IN :keys", Job.class)
                    .setParameter("keys", batch.stream().map(Keyed::importKey).toList())
                    .getResultStream()
                    .forEach(job -> found.put(requireNonNull(job.importKey()), job.details(clock.instant())));
        }
        return found;
    }

    /** For drafts that have been checked. Returns the jobs in their order. */
    public List<JobDetails> importAll(Caller caller, List<Keyed> rows) {
        rows.forEach(row -> caller.requireCoordinatorOf(row.draft().organizationId()));
        try {
            return transactions.call(() ->
                    add(caller, Lists.transform(rows, row -> new Job(row.draft(), row.importKey()))));
        } catch (StoreFailure failure) {
            throw failure.kind() == StoreFailure.Kind.DUPLICATE_KEY
                    ? Refusal.busy("Another import has just made some of these jobs. Try again.")
                    : failure;
        }
    }

    /** Call in a transaction. */
    List<JobDetails> add(Caller caller, List<Job> jobs) {
        var all = new ArrayList<JobDetails>();
        for (List<Job> view : Lists.partition(jobs, BATCH)) {
            List<Job> batch = List.copyOf(view);
            batch.forEach(entities::persist);
            entities.flush();
            // Every later flush would otherwise look at all the jobs so far.
            entities.clear();
            List<JobDetails> made =
                    batch.stream().map(job -> job.details(clock.instant())).toList();
            cache.changed(made.stream().map(JobDetails::id).toList());
            events.fire(new JobEvent.Changed(
                    caller.accountId(),
                    JobEvent.Kind.CREATED,
                    made.stream().map(job -> new JobEvent.Revision(null, job)).toList()));
            all.addAll(made);
        }
        return all;
    }
}
