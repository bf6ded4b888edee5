package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The job's row lock and its count of free places, for use inside a transaction. Checks no rights. */
@ApplicationScoped
public class JobPlaces {
    @Inject
    Entities entities;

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

    /** By id, without those that were skipped. */
    public Map<Long, JobDetails> lock(Collection<Long> jobIds, Locking locking) {
        if (locking == Locking.WAIT) {
            return jobIds.stream().sorted().collect(Collectors.toMap(id -> id, this::lock));
        }
        Set<Long> locked = lockFree(jobIds).keySet();
        Instant now = clock.instant();
        // Not as a read-only query, for which EclipseLink would take a second connection.
        return locked.isEmpty()
                ? Map.of()
                : entities.query("SELECT j FROM Job j WHERE j.id IN :ids", Job.class)
                        .setParameter("ids", locked)
                        .getResultStream()
                        .collect(Collectors.toMap(Job::id, job -> job.details(now)));
    }

    /** As it is now, with what this transaction has taken and given back. */
    public int remaining(long jobId) {
        return sql.numbers("SELECT remaining FROM job WHERE id = ?", jobId)
                .get(0)
                .intValue();
    }

    /** Takes all of the places or none. */
    public boolean take(long jobId, int places) {
        cache.placesChanged(List.of(jobId));
        return sql.update(
                        "UPDATE job SET remaining = remaining - ? WHERE id = ? AND remaining >= ?",
                        places,
                        jobId,
                        places)
                == 1;
    }

    /** From each job all of its places or none. Returns the jobs that gave them. */
    public Set<Long> take(Map<Long, Integer> placesByJob, Locking locking) {
        if (locking == Locking.WAIT) {
            return placesByJob.keySet().stream()
                    .sorted()
                    .filter(id -> take(id, requireNonNull(placesByJob.get(id))))
                    .collect(Collectors.toSet());
        }
        Map<Long, Integer> remaining = lockFree(placesByJob.keySet());
        remaining.entrySet().removeIf(job -> job.getValue() < requireNonNull(placesByJob.get(job.getKey())));
        remaining.keySet().stream()
                .collect(Collectors.groupingBy(placesByJob::get))
                .forEach((places, ids) -> {
                    cache.placesChanged(ids);
                    sql.update("UPDATE job SET remaining = remaining - ? WHERE id IN (?)", places, ids);
                });
        return remaining.keySet();
    }

    /** The one way that places come back, and they go to the waitlist first. Call it in the transaction that frees them. */
    public void giveBack(long jobId, int places) {
        if (places > 0) {
            cache.placesChanged(List.of(jobId));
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
        return entities.lock(Job.class, jobId).orElseThrow(() -> Refusal.notFound("job", jobId));
    }

    /** Locks those that nobody else has, and returns their free places. */
    private Map<Long, Integer> lockFree(Collection<Long> jobIds) {
        record Free(long id, int remaining) {}
        return sql
                .list(Free.class, "SELECT id, remaining FROM job WHERE id IN (?) FOR UPDATE SKIP LOCKED", jobIds)
                .stream()
                .collect(Collectors.toMap(Free::id, Free::remaining, (one, same) -> one, HashMap::new));
    }
}
