package io.muster.staffing.signup;

import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.platform.redis.Redis;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.redisson.api.RAtomicLong;

/** How sign-ups are usually built, for the benchmarks. It is in this package to share Muster's checks and its ledger. */
@ApplicationScoped
public class UsualDesigns {
    private static final String TAKE = "UPDATE job SET remaining = remaining - 1 WHERE id = ? AND remaining > 0";

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Eligibility eligibility;

    @Inject
    SignUpWriter writer;

    @Inject
    Redis redis;

    /** Two statements. It checks neither the job's state nor overlaps, writes no history, and does not learn the new id. */
    public SignUpDetails bare(long job, long worker) {
        return transactions.call(() -> {
            require(sql.update(TAKE, job) == 1);
            return insert(job, worker);
        });
    }

    /** As bare, but the free places are rows, so that two sign-ups need not wait for each other. */
    public SignUpDetails skipLocked(long job, long worker) {
        return transactions.call(() -> {
            takeRow(job);
            return insert(job, worker);
        });
    }

    /** What a confirm does, for one worker and without a reservation. */
    public SignUpDetails checked(long jobId, long worker) {
        return transactions.call(() -> {
            JobDetails job = places.lock(jobId);
            require(sql.update(TAKE, jobId) == 1);
            return checkAndAdd(job, worker);
        });
    }

    /** The job comes from the cache, and is not locked. */
    public SignUpDetails skipLockedAndChecked(long jobId, long worker) {
        JobDetails job = jobs.get(jobId);
        return transactions.call(() -> {
            takeRow(jobId);
            return checkAndAdd(job, worker);
        });
    }

    /** A node that dies between the two steps loses the place, and a Redis that comes back with an older count gives places twice. */
    public SignUpDetails counted(long jobId, long worker, boolean checked) {
        JobDetails job = jobs.get(jobId);
        require(counter(jobId, RAtomicLong::decrementAndGet) >= 0);
        return transactions.call(() -> checked ? checkAndAdd(job, worker) : insert(jobId, worker));
    }

    public long counter(long job, ToLongFunction<RAtomicLong> step) {
        return redis.call(client -> step.applyAsLong(client.getAtomicLong("places:" + job)));
    }

    private void takeRow(long job) {
        List<Long> free = sql.numbers("SELECT number FROM place WHERE job_id = ? LIMIT 1 FOR UPDATE SKIP LOCKED", job);
        require(!free.isEmpty()
                && sql.update("DELETE FROM place WHERE job_id = ? AND number = ?", job, free.get(0)) == 1);
    }

    private SignUpDetails checkAndAdd(JobDetails job, long worker) {
        require(job.status() == JobStatus.OPEN
                && !sql.exists("SELECT id FROM sign_up WHERE status = 'WAITLISTED' AND job_id = ? LIMIT 1", job.id()));
        Assessment assessment = eligibility.assess(List.of(job), Set.of(worker), Locking.WAIT);
        require(assessment
                        .facts()
                        .get(Bookings.class)
                        .signUpFor(job.id(), worker)
                        .isEmpty()
                && assessment.objectionToPlace(job, worker, worker).isEmpty());
        return writer.add(
                        List.of(new SignUpWriter.Newcomer(job, worker, SignUpStatus.seatedOn(job), worker)),
                        assessment.facts())
                .get(0);
    }

    private SignUpDetails insert(long job, long worker) {
        Instant now = Instant.now();
        sql.update(
                "INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at) SELECT id, starts_at, ends_at, ?, 'PENDING', ? FROM job WHERE id = ?",
                worker,
                now,
                job);
        return new SignUpDetails(
                0,
                job,
                worker,
                SignUpStatus.PENDING,
                null,
                null,
                false,
                null,
                null,
                now,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    private static void require(boolean granted) {
        if (!granted) {
            throw SignUpRefusals.full();
        }
    }
}
