package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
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
 * @param open how many of the free and reserved places it needs filled
 * @param liveSignUps sign-up ids by worker
 * @param waiting the workers whose live sign-up is on the waitlist
 * @param onlyForMembersOf the organization, if the job is members-only
 * @param awaitsDraw then it has no place to give, and takes everybody as an entry
 * @param early it is open only to those with early access
 * @param called it has had an urgent call, and is neither over nor cancelled
 */
@ReadModel({"job", "reservation", "sign_up", "urgent_call"})
record JobSnapshot(
        JobStatus status,
        int remaining,
        int reserved,
        int open,
        Map<Long, Long> liveSignUps,
        Set<Long> waiting,
        @Nullable Long onlyForMembersOf,
        boolean awaitsDraw,
        boolean early,
        boolean called) {

    /** A row is about the job, or with a {@code workerId} about one sign-up. */
    private record JobOrSignUp(
            long jobId,
            @Nullable Instant opensAt,
            @Nullable Instant earlyOpensAt,
            @Nullable Instant signUpEnds,
            boolean closed,
            boolean cancelled,
            int remaining,
            int reserved,
            @Nullable Long onlyForMembersOf,
            @Nullable Instant pendingDraw,
            int spare,
            @Nullable Instant calledUntil,
            @Nullable Long workerId,
            long signUpId,
            @Nullable SignUpStatus state) {}

    /**
     * By job. One statement, so one snapshot: with two, a winner's retry could see the full job but not their own place.
     */
    static Map<Long, JobSnapshot> at(Sql sql, Map<Long, Set<Long>> workersByJob, Instant now) {
        var arguments = new ArrayList<Object>(List.of(workersByJob.keySet(), workersByJob.keySet()));
        workersByJob.forEach((job, workers) -> Collections.addAll(arguments, job, workers));
        List<JobOrSignUp> rows = sql.list(
                JobOrSignUp.class,
                """
                SELECT j.id AS job_id, j.opens_at, j.early_opens_at, LEAST(COALESCE(j.closes_at, j.starts_at), j.ends_at) AS sign_up_ends, j.closed, j.cancelled, j.remaining,
                    (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id) AS reserved,
                    CASE WHEN j.visibility = 'MEMBERS' THEN j.organization_id END AS only_for_members_of,
                    CASE WHEN j.drawn = FALSE THEN j.draw_at END AS pending_draw, j.capacity - COALESCE(j.needed, j.capacity) AS spare,
                    CASE WHEN EXISTS (SELECT c.id FROM urgent_call c WHERE c.job_id = j.id) THEN j.ends_at END AS called_until, NULL AS worker_id, 0 AS sign_up_id, NULL AS state
                FROM job j WHERE j.id IN (?)
                UNION ALL
                SELECT job_id, NULL, NULL, NULL, FALSE, FALSE, 0, 0, NULL, NULL, 0, NULL, worker_id, id, status FROM sign_up WHERE live = 1 AND job_id IN (?) AND ("""
                        + String.join(
                                " OR ", Collections.nCopies(workersByJob.size(), "job_id = ? AND worker_id IN (?)"))
                        + ")",
                arguments.toArray());
        Map<Long, List<JobOrSignUp>> signUps =
                rows.stream().filter(row -> row.workerId() != null).collect(Collectors.groupingBy(JobOrSignUp::jobId));
        return rows.stream()
                .filter(row -> row.workerId() == null)
                .collect(Collectors.toMap(
                        JobOrSignUp::jobId, job -> of(job, signUps.getOrDefault(job.jobId(), List.of()), now)));
    }

    private static JobSnapshot of(JobOrSignUp job, List<JobOrSignUp> signUps, Instant now) {
        Instant early = job.earlyOpensAt();
        Instant calledUntil = job.calledUntil();
        JobStatus status = JobStatus.at(
                now,
                early == null ? job.opensAt() : early,
                requireNonNull(job.signUpEnds()),
                job.closed(),
                job.cancelled());
        return new JobSnapshot(
                status,
                job.remaining(),
                job.reserved(),
                job.remaining() + job.reserved() - job.spare(),
                signUps.stream()
                        .collect(Collectors.toMap(row -> requireNonNull(row.workerId()), JobOrSignUp::signUpId)),
                signUps.stream()
                        .filter(row -> row.state() == SignUpStatus.WAITLISTED)
                        .map(row -> requireNonNull(row.workerId()))
                        .collect(Collectors.toSet()),
                job.onlyForMembersOf(),
                job.pendingDraw() != null,
                early != null && status == JobStatus.OPEN && now.isBefore(requireNonNull(job.opensAt())),
                calledUntil != null && now.isBefore(calledUntil) && !job.cancelled());
    }

    /** The refusal that is already certain, if there is one. */
    Optional<Refusal> refusalOf(Claim claim) {
        Long signUpId = liveSignUps.get(claim.workerId());
        if (claim.answersACall() && (signUpId == null || waiting.contains(claim.workerId()))) {
            return Optional.empty();
        } else if (signUpId != null) {
            return Optional.of(SignUpRefusals.alreadySignedUp(signUpId));
        } else if (status != JobStatus.OPEN) {
            return Optional.of(
                    claim.summons() == CallStore.Summons.TOO_LATE
                            ? SignUpRefusals.full()
                            : SignUpRefusals.notOpen(status));
        }
        return (full() || claim.isLeftOut()) && !claim.waitlist() && !awaitsDraw
                ? Optional.of(SignUpRefusals.full())
                : Optional.empty();
    }

    boolean full() {
        return awaitsDraw || (remaining == 0 && reserved == 0);
    }
}
