package io.muster.staffing.job;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** Changes jobs. Every change, from a form, a series, the grid, a file or a sync, is a {@link JobBatch}, and its preview is the same batch rolled back. */
@ApplicationScoped
public class Jobs {
    @Inject
    JobClients clients;

    @Inject
    Entities entities;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobReader;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<JobEvent> events;

    @Inject
    JobCache cache;

    @Inject
    Requirements requirements;

    @Inject
    AffectedWorker.Finder affected;

    @Inject
    Clock clock;

    /** The edit is applied to the job as it is under its lock, so two edits of different fields both hold. */
    public JobDetails edit(Caller caller, long id, ObjectNode changes) {
        return change(caller, id, batch -> batch.edit(id, changes, false));
    }

    /** Stops sign-ups and keeps those that were made. */
    public JobDetails close(Caller caller, long id) {
        return change(caller, id, batch -> batch.close(id));
    }

    /** Undoes {@link #close}. Refuses where the clock would keep the job closed. */
    public JobDetails reopen(Caller caller, long id) {
        return change(caller, id, batch -> batch.reopen(id));
    }

    public JobDetails cancel(Caller caller, long id) {
        return change(caller, id, batch -> batch.cancel(id));
    }

    /** For a job that was made by mistake. Its history goes with it. */
    public void delete(Caller caller, long id) {
        caller.require(Right.PLAN, jobReader.unitOf(caller, id));
        transactions.run(() -> {
            Job job = places.lockJob(id);
            JobDetails last = job.details(clock.instant());
            caller.require(Right.PLAN, last.unit());
            caller.precondition().require(last.seenBy(caller));
            events.fire(new JobEvent.Deleting(id));
            entities.remove(job);
            cache.changed(List.of(id));
            events.fire(new JobEvent.Changed(
                    caller.accountId(), JobEvent.Kind.DELETED, List.of(new JobEvent.Revision(last, last))));
        });
    }

    /** Call in a transaction. Locks the jobs in order of id. */
    public JobBatch lock(Caller caller, Collection<Long> ids) {
        return new JobBatch(
                this,
                caller,
                ids.stream().distinct().sorted().map(places::lockJob).toList());
    }

    private JobDetails change(Caller caller, long id, Consumer<JobBatch> step) {
        // Before the lock, so that a caller without the right cannot hold the job up.
        caller.require(Right.PLAN, jobReader.unitOf(caller, id));
        return transactions.change(caller, () -> {
            JobBatch batch = lock(caller, List.of(id));
            caller.precondition().require(batch.jobs().get(0));
            step.accept(batch);
            return batch.finish().only();
        });
    }
}
