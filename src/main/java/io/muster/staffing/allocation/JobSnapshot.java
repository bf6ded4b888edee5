package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.SignUpRefusals;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A job and some workers' sign-ups for it, read without locks.
 *
 * @param reserved places in open reservations, which may yet come back
 * @param liveSignUps sign-up ids by worker
 * @param onlyForMembersOf the organization, if the job is members-only
 * @param awaitsDraw then it has no place to give, and takes everybody as an entry
 */
record JobSnapshot(
        JobStatus status,
        int remaining,
        int reserved,
        Map<Long, Long> liveSignUps,
        @Nullable Long onlyForMembersOf,
        boolean awaitsDraw) {
    /**
     * By job. One statement, so one snapshot: with two, a winner's retry could see the full job but not their own place.
     */
    static Map<Long, JobSnapshot> at(Sql sql, Map<Long, Set<Long>> workersByJob, Instant now) {
        var arguments = new ArrayList<Object>(List.of(workersByJob.keySet(), workersByJob.keySet()));
        workersByJob.forEach((job, workers) -> Collections.addAll(arguments, job, workers));
        Map<Boolean, List<Row>> rows = sql
                .list(
                        """
      SELECT j.id, j.opens_at, LEAST(COALESCE(j.closes_at, j.starts_at), j.ends_at), j.closed, j.cancelled, j.remaining,
             (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id), NULL, NULL, CASE WHEN j.visibility = 'MEMBERS' THEN j.organization_id END, CASE WHEN j.drawn = FALSE THEN j.draw_at END
      FROM job j WHERE j.id IN (?)
      UNION ALL
      SELECT job_id, NULL, NULL, NULL, NULL, NULL, NULL, worker_id, id, NULL, NULL
      FROM sign_up WHERE live = 1 AND job_id IN (?) AND ("""
                                + String.join(
                                        " OR ",
                                        Collections.nCopies(workersByJob.size(), "job_id = ? AND worker_id IN (?)"))
                                + ")",
                        Function.identity(),
                        arguments.toArray())
                .stream()
                .collect(Collectors.partitioningBy(row -> row.isNull(7)));
        Map<Long, Map<Long, Long>> signUps = requireNonNull(rows.get(false)).stream()
                .collect(Collectors.groupingBy(
                        row -> row.number(0), Collectors.toMap(row -> row.number(7), row -> row.number(8))));
        return requireNonNull(rows.get(true)).stream()
                .collect(Collectors.toMap(
                        job -> job.number(0),
                        job -> new JobSnapshot(
                                JobStatus.at(now, job.instantOrNull(1), job.instant(2), job.flag(3), job.flag(4)),
                                job.integer(5),
                                job.integer(6),
                                signUps.getOrDefault(job.number(0), Map.of()),
                                job.numberOrNull(9),
                                !job.isNull(10))));
    }

    /** The refusal that is already certain, if there is one. */
    Optional<Refusal> refusalOf(Claim claim) {
        Long signUpId = liveSignUps.get(claim.workerId());
        if (signUpId != null) {
            return Optional.of(SignUpRefusals.alreadySignedUp(signUpId));
        } else if (status != JobStatus.OPEN) {
            return Optional.of(SignUpRefusals.notOpen(status));
        }
        return full() && !claim.waitlist() && !awaitsDraw ? Optional.of(SignUpRefusals.full()) : Optional.empty();
    }

    boolean full() {
        return awaitsDraw || (remaining == 0 && reserved == 0);
    }
}
