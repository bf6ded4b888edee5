package io.muster.staffing.signup;

import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Facts;
import io.muster.staffing.eligibility.Overlap;
import io.muster.staffing.eligibility.Standings;
import io.muster.staffing.job.JobDetails;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Picks who gets a sign-up in one transaction, and who never can. Those in neither group go round again. */
final class SeatPicker {
    final Map<Claim, SignUpWriter.Newcomer> picked = new LinkedHashMap<>();
    final Map<Claim, Refusal> refused = new HashMap<>();

    private final Map<Long, Long> jobsByPickedWorker = new HashMap<>();
    private final Set<Long> overlooked = new HashSet<>();
    private final Assessment assessment;
    private final Set<String> answeredKeys;

    /** The assessment must be one that locked the accounts. */
    SeatPicker(Assessment assessment, Set<String> answeredKeys) {
        this.assessment = assessment;
        this.answeredKeys = answeredKeys;
    }

    /** Picks the first claims that can be granted, and returns how many those are. */
    int pick(JobDetails job, List<Claim> claims, SignUpStatus status, int most) {
        int count = 0;
        for (Claim claim : claims) {
            long worker = claim.workerId();
            if (!assessment.covers(worker) || jobsByPickedWorker.getOrDefault(worker, job.id()) != job.id()) {
                // The facts do not tell all about this worker. Those behind must not overtake, so they wait too.
                break;
            }
            Optional<Refusal> refusal = refusalOf(claim, job, status);
            refusal.ifPresent(certain -> refused.put(claim, certain));
            if (refusal.isEmpty() && count < most && jobsByPickedWorker.putIfAbsent(worker, job.id()) == null) {
                picked.put(
                        claim,
                        new SignUpWriter.Newcomer(
                                job, worker, isTrusted(claim, job) ? SignUpStatus.ADMITTED : status, claim.actorId()));
                count++;
            }
        }
        return count;
    }

    /** These sign-ups do not keep their workers from another on the same job. */
    void overlook(List<SignUpDetails> entries) {
        entries.forEach(entry -> overlooked.add(entry.id()));
    }

    boolean hasPicked(long jobId, long workerId) {
        return Objects.equals(jobsByPickedWorker.get(workerId), jobId);
    }

    Facts facts() {
        return assessment.facts();
    }

    boolean clashes(JobDetails job, long workerId) {
        return Overlap.clash(job, workerId, assessment.facts()).isPresent();
    }

    /** A member who was called needs no further look. An applicant does. */
    private boolean isTrusted(Claim claim, JobDetails job) {
        return claim.answersACall()
                && facts().get(Standings.class)
                                .of(job.organizationId(), claim.workerId())
                                .tie()
                        == Standings.Tie.MEMBER;
    }

    private Optional<Refusal> refusalOf(Claim claim, JobDetails job, SignUpStatus status) {
        long worker = claim.workerId();
        return claim.key()
                .filter(key -> answeredKeys.contains(key.name()))
                .map(IdempotencyKey::inFlight)
                .or(() -> assessment
                        .facts()
                        .get(Bookings.class)
                        .signUpFor(job.id(), worker)
                        .filter(id -> !overlooked.contains(id))
                        .map(SignUpRefusals::alreadySignedUp))
                .or(() -> status.occupiesPlace()
                        ? assessment.objectionToPlace(job, worker, claim.actorId())
                        : assessment.objectionToWaiting(job, worker, claim.actorId()));
    }
}
