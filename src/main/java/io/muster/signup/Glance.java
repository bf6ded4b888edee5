package io.muster.signup;

import io.muster.job.JobStatus;
import io.muster.platform.Refusal;
import io.muster.platform.Row;
import io.muster.platform.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A job and some workers' sign-ups for it, read without locks.
 *
 * @param reserved places in open reservations, which may yet come back
 * @param liveSignUps sign-up ids by worker
 */
record Glance(JobStatus status, int remaining, int reserved, Map<Long, Long> liveSignUps) {
    /** One statement, so one snapshot: with two, a winner's retry could see the full job but not their own place. */
    static Glance at(Sql sql, long jobId, Set<Long> workers, Instant now) {
        List<Row> rows = sql.list("""
                SELECT j.opens_at, j.closes_at, j.starts_at, j.closed, j.cancelled, j.remaining,
                       (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id) AS reserved,
                       s.worker_id, s.id
                FROM job j LEFT JOIN sign_up s ON s.job_id = j.id AND s.worker_id IN (?) AND s.live = 1
                WHERE j.id = ?""", Function.identity(), workers, jobId);
        Row job = rows.stream().findFirst().orElseThrow(() -> Refusal.notFound("job", jobId));
        return new Glance(
                JobStatus.at(now, job.instantOrNull(0), job.instant(job.isNull(1) ? 2 : 1), job.flag(3), job.flag(4)),
                job.integer(5),
                job.integer(6),
                rows.stream()
                        .filter(row -> !row.isNull(7))
                        .collect(Collectors.toMap(row -> row.number(7), row -> row.number(8))));
    }

    /** The refusal that is already certain, if there is one. */
    Optional<Refusal> refusalOf(Claim claim) {
        Long signUpId = liveSignUps.get(claim.workerId());
        if (signUpId != null) {
            return Optional.of(Refusals.alreadySignedUp(signUpId));
        } else if (status != JobStatus.OPEN) {
            return Optional.of(Refusals.notOpen(status));
        }
        return full() && !claim.waitlist() ? Optional.of(Refusals.full()) : Optional.empty();
    }

    boolean full() {
        return remaining == 0 && reserved == 0;
    }
}
