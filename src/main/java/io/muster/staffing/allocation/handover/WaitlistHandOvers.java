package io.muster.staffing.allocation.handover;

import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.WaitlistReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** An open hand-over goes down the waitlist first: each has it for the time of an offer, and keeps their position if they let it pass. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
class WaitlistHandOvers {
    @Inject
    HandOverStore handOvers;

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    JobPlaces places;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Inject
    JobReader jobs;

    /** Call with the job locked. Returns the hand-over as it is now. */
    HandOverDetails passOn(JobDetails job, HandOverDetails handOver) {
        return nextFor(job, handOver)
                .map(next -> handOvers.keep(job, handOver.id(), next.workerId(), waitlistReader.deadlineOfAnOffer(job)))
                .orElse(handOver);
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(5), "hand-overs", this::run);
    }

    void run() {
        Instant now = clock.instant();
        Sweeps.each(handOvers.select("""
            h.status = 'OPEN' AND (GREATEST(j.starts_at, LEAST(COALESCE(j.closes_at, j.starts_at), j.ends_at)) <= ?
                            OR EXISTS (SELECT k.id FROM job k WHERE k.id = f.job_id
                                AND GREATEST(k.starts_at, LEAST(COALESCE(k.closes_at, k.starts_at), k.ends_at)) <= ?)
                            OR (h.to_worker_id IS NULL AND h.swap_only = FALSE AND o.worker_id IS NULL AND EXISTS (SELECT l.id FROM sign_up l WHERE l.status = 'WAITLISTED' AND l.job_id = h.job_id
                AND NOT EXISTS (SELECT a.worker_id FROM hand_over_offer a WHERE a.hand_over_id = h.id AND a.worker_id = l.worker_id))))""", now, now), this::advance);
    }

    /** A line in which everybody is barred is found again and again, so the job is locked only for a change. */
    private void advance(HandOverDetails due) {
        if (isOver(due) || nextFor(jobs.get(due.jobId()), due).isPresent()) {
            transactions.run(() -> {
                JobDetails job = places.lock(due.jobId());
                HandOverDetails handOver = handOvers.get(due.id());
                if (!isOver(handOver)) {
                    passOn(job, handOver);
                } else {
                    handOvers.lapse(handOver.id());
                }
            });
        }
    }

    private boolean isOver(HandOverDetails handOver) {
        return !jobs.fresh(Set.copyOf(handOver.jobIds())).values().stream()
                .allMatch(job -> HandOverDetails.possibleOn(job, clock.instant()));
    }

    private Optional<SignUpDetails> nextFor(JobDetails job, HandOverDetails handOver) {
        if (!handOver.goesToTheLine()
                || handOver.keptForWorkerId() != null
                || !clock.instant().isBefore(job.signUpEnds())) {
            return Optional.empty();
        }
        Set<Long> asked = handOvers.asked(handOver);
        return waitlistReader.walk(job, 1, 1, waiting -> !asked.contains(waiting.workerId())).chosen().stream()
                .findAny();
    }
}
