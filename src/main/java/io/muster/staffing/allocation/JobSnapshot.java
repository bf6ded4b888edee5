package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import io.muster.platform.db.ReadModel;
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
@ReadModel({"job", "reservation", "sign_up"})
record JobSnapshot(
        JobStatus status,
        int remaining,
        int reserved,
        Map<Long, Long> liveSignUps,
        @Nullable Long onlyForMembersOf,
        boolean awaitsDraw) {

    /** A row is about the job, or with a {@code workerId} about one sign-up. */
    private record JobOrSignUp(
            long jobId,
            @Nullable Instant opensAt,
            @Nullable Instant signUpEnds,
            boolean closed,
            boolean cancelled,
            int remaining,
            int reserved,
            @Nullable Long onlyForMembersOf,
            @Nullable Instant pendingDraw,
            @Nullable Long workerId,
            long signUpId) {}

    /**
     * By job. One statement, so one snapshot: with two, a winner's retry could see the full job but not their own place.
     */
    static Map<Long, JobSnapshot> at(Sql sql, Map<Long, Set<Long>> workersByJob, Instant now) {
        var arguments = new ArrayList<Object>(List.of(workersByJob.keySet(), workersByJob.keySet()));
        workersByJob.forEach((job, workers) -> Collections.addAll(arguments, job, workers));
        List<JobOrSignUp> rows = sql.list(
                JobOrSignUp.class,
                """
                SELECT j.id AS job_id, j.opens_at, LEAST(COALESCE(j.closes_at, j.starts_at), j.ends_at) AS sign_up_ends, j.closed, j.cancelled, j.remaining,
                    (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id) AS reserved,
                    CASE WHEN j.visibility = 'MEMBERS' THEN j.organization_id END AS only_for_members_of,
                    CASE WHEN j.drawn = FALSE THEN j.draw_at END AS pending_draw, NULL AS worker_id, 0 AS sign_up_id
                FROM job j WHERE j.id IN (?)
                UNION ALL
                SELECT job_id, NULL, NULL, FALSE, FALSE, 0, 0, NULL, NULL, worker_id, id
                FROM sign_up WHERE live = 1 AND job_id IN (?) AND ("""
                        + String.join(
                                " OR ", Collections.nCopies(workersByJob.size(), "job_id = ? AND worker_id IN (?)"))
                        + ")",
                arguments.toArray());
        Map<Long, Map<Long, Long>> signUps = rows.stream()
                .filter(row -> row.workerId() != null)
                .collect(Collectors.groupingBy(
                        JobOrSignUp::jobId,
                        Collectors.toMap(row -> requireNonNull(row.workerId()), JobOrSignUp::signUpId)));
        return rows.stream()
                .filter(row -> row.workerId() == null)
                .collect(Collectors.toMap(
                        JobOrSignUp::jobId,
                        job -> new JobSnapshot(
                                JobStatus.at(
                                        now,
                                        job.opensAt(),
                                        requireNonNull(job.signUpEnds()),
                                        job.closed(),
                                        job.cancelled()),
                                job.remaining(),
                                job.reserved(),
                                signUps.getOrDefault(job.jobId(), Map.of()),
                                job.onlyForMembersOf(),
                                job.pendingDraw() != null)));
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
