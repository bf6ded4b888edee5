package io.muster.job;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** Changes jobs. */
@ApplicationScoped
public class Jobs {
    @Inject
    Entities entities;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard board;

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
    Clock clock;

    /** The edit is applied to the job as it is under its lock, so two edits of different fields both hold. */
    public JobDetails edit(Caller caller, long id, ObjectNode changes) {
        return change(caller, id, JobEvent.Kind.UPDATED, job -> {
            JobDraft before = job.draft();
            JobDraft after = before.edited(changes, clock.instant());
            after.check(inputs);
            if (!after.requiredIds().equals(before.requiredIds())) {
                requirements.check(after);
            }
            job.revise(after);
            resize(id, after.capacity() - before.capacity());
        });
    }

    /** Stops sign-ups and keeps those that were made. */
    public JobDetails close(Caller caller, long id) {
        return change(caller, id, JobEvent.Kind.CLOSED, Job::close);
    }

    /** Undoes {@link #close}. Refuses where the clock would keep the job closed. */
    public JobDetails reopen(Caller caller, long id) {
        return change(caller, id, JobEvent.Kind.REOPENED, job -> job.reopen(clock.instant()));
    }

    public JobDetails cancel(Caller caller, long id) {
        return change(caller, id, JobEvent.Kind.CANCELLED, Job::cancel);
    }

    /** For a job that was made by mistake. Its history goes with it. */
    public void delete(Caller caller, long id) {
        caller.requireCoordinatorOf(board.organizationOf(caller, id));
        transactions.run(() -> {
            Job job = places.lockJob(id);
            JobDetails last = job.details(clock.instant());
            events.fire(new JobEvent.Deleting(id));
            entities.remove(job);
            cache.changed(List.of(id));
            events.fire(new JobEvent.Changed(
                    caller.accountId(), JobEvent.Kind.DELETED, List.of(new JobEvent.Revision(last, last))));
        });
    }

    private void resize(long id, int change) {
        if (change < 0) {
            events.fire(new JobEvent.Shrinking(id));
        }
        if (change != 0 && !places.resize(id, change)) {
            throw Refusal.conflict(
                    "capacity-below-headcount",
                    "More workers have a place than that. Cancel or reject some of them first.");
        }
    }

    private JobDetails change(Caller caller, long id, JobEvent.Kind kind, Consumer<Job> change) {
        // Before the lock, so that a caller without the right cannot hold the job up.
        caller.requireCoordinatorOf(board.organizationOf(caller, id));
        return transactions.change(caller, () -> {
            Job job = places.lockJob(id);
            JobSheet sheet = job.sheet();
            JobDetails before = job.details(clock.instant());
            change.accept(job);

            entities.refresh(job);
            if (!job.sheet().equals(sheet)) {
                cache.changed(List.of(id));
                events.fire(new JobEvent.Changed(
                        caller.accountId(),
                        kind,
                        List.of(new JobEvent.Revision(before, job.details(clock.instant())))));
                // The observers may have given places back, or offered them.
                entities.refresh(job);
            }
            return job.details(clock.instant());
        });
    }
}
