package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Who gets a sign-up in one transaction, and who never can. It is made under the locks of the jobs and the accounts. */
final class Choice {
    final Map<Claim, Ledger.Newcomer> chosen = new LinkedHashMap<>();
    final Map<Claim, Refusal> refused = new HashMap<>();

    private final Map<Long, Long> jobsByChosenWorker = new HashMap<>();
    private final Set<Long> lockedWorkers;
    private final Commitments commitments;
    private final Set<String> answeredKeys;

    Choice(Set<Long> lockedWorkers, Commitments commitments, Set<String> answeredKeys) {
        this.lockedWorkers = lockedWorkers;
        this.commitments = commitments;
        this.answeredKeys = answeredKeys;
    }

    /** Chooses the first claims that can be granted, and returns how many those are. */
    int among(JobDetails job, List<Claim> claims, SignUpStatus status, int most) {
        int count = 0;
        for (Claim claim : claims) {
            long worker = claim.workerId();
            if (!lockedWorkers.contains(worker) || jobsByChosenWorker.getOrDefault(worker, job.id()) != job.id()) {
                // The commitments do not tell all about this worker. Those behind must not overtake, so they go round
                // again too.
                break;
            }
            Optional<Refusal> refusal = refusalOf(claim, job, status);
            refusal.ifPresent(certain -> refused.put(claim, certain));
            if (refusal.isEmpty() && count < most && jobsByChosenWorker.putIfAbsent(worker, job.id()) == null) {
                chosen.put(claim, new Ledger.Newcomer(job, worker, status, claim.actorId()));
                count++;
            }
        }
        return count;
    }

    private Optional<Refusal> refusalOf(Claim claim, JobDetails job, SignUpStatus status) {
        return claim.key()
                .filter(key -> answeredKeys.contains(key.name()))
                .map(IdempotencyKey::inFlight)
                .or(() -> commitments.signUpFor(job, claim.workerId()).map(Refusals::alreadySignedUp))
                .or(() -> commitments
                        .overlapWith(job, claim.workerId())
                        .filter(other -> status.occupiesPlace())
                        .map(Refusals::overlap));
    }
}
