package io.muster.job;

import io.muster.platform.Refusal;
import io.muster.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import java.time.Clock;
import java.util.Optional;

/** The job's row lock and its count of free places, for use inside a transaction. Checks no rights. */
@ApplicationScoped
public class JobPlaces {
    @PersistenceContext
    EntityManager entities;

    @Inject
    Sql sql;

    @Inject
    JobCache cache;

    @Inject
    Event<JobEvent> events;

    @Inject
    Clock clock;

    /** The first lock of every transaction that changes the job's places or its sign-ups. */
    public JobDetails lock(long jobId) {
        return lockJob(jobId).details(clock.instant());
    }

    /** As it is now, with what this transaction has taken and given back. */
    public int remaining(long jobId) {
        return sql.numbers("SELECT remaining FROM job WHERE id = ?", jobId)
                .get(0)
                .intValue();
    }

    /** Takes all of the places or none. */
    public boolean take(long jobId, int places) {
        cache.placesChanged(jobId);
        return sql.update(
                        "UPDATE job SET remaining = remaining - ? WHERE id = ? AND remaining >= ?",
                        places,
                        jobId,
                        places)
                == 1;
    }

    /** The one way that places come back, and they go to the waitlist first. Call it in the transaction that frees them. */
    public void giveBack(long jobId, int places) {
        if (places > 0) {
            cache.placesChanged(jobId);
            sql.update("UPDATE job SET remaining = remaining + ? WHERE id = ?", places, jobId);
            events.fire(new JobEvent.PlacesFreed(jobId));
        }
    }

    /** Adds places, or with a negative number removes free ones. Returns false if too few are free. */
    boolean resize(long jobId, int change) {
        return sql.update(
                        "UPDATE job SET capacity = capacity + ?, remaining = remaining + ? WHERE id = ? AND remaining >= ?",
                        change,
                        change,
                        jobId,
                        -change)
                == 1;
    }

    Job lockJob(long jobId) {
        return Optional.ofNullable(entities.find(Job.class, jobId, LockModeType.PESSIMISTIC_WRITE))
                .orElseThrow(() -> Refusal.notFound("job", jobId));
    }
}
