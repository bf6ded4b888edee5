package io.muster.allocation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.muster.eligibility.Assessment;
import io.muster.eligibility.Eligibility;
import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.platform.Refusal;
import io.muster.platform.db.Locking;
import io.muster.signup.Ledger;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
import io.muster.signup.WaitlistReader;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/**
 * Turns free places into timed offers. It runs in the transaction that frees them, so a newcomer never sees a place that
 * somebody in line could take.
 */
@ApplicationScoped
class Waitlist {
    /** So many accounts stay locked until the commit, and their workers wait for that on every other job. */
    private static final int BATCH = 200;

    /** Fired in a transaction that has offered as many places as one may, and has more. */
    record Unfinished(long jobId) {}

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    JobPlaces places;

    @Inject
    Eligibility eligibility;

    @Inject
    Event<PassedOver> passedOver;

    @Inject
    Event<Unfinished> unfinished;

    @Inject
    WaitlistReader line;

    @Inject
    Clock clock;

    void offer(@Observes JobEvent.PlacesFreed freed) {
        if (line.anyOn(freed.jobId())) {
            offer(places.lock(freed.jobId()));
        }
    }

    void follow(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        event.edits().forEach(edit -> settle(edit.after()));
    }

    /** Brings the line up to date with the job and the clock. Call with the job locked. */
    void settle(JobDetails job) {
        Instant now = clock.instant();
        boolean over = !now.isBefore(job.signUpEnds());
        if (over) {
            // After a close by hand the line stays, because the job can be reopened.
            ledger.moveAll(
                    job, signUps.inStates(job.id(), List.of(SignUpStatus.WAITLISTED)), SignUpStatus.EXPIRED, null);
        }
        var changes = new ArrayList<Change>();
        for (SignUp offered : signUps.inStates(job.id(), List.of(SignUpStatus.OFFERED))) {
            Instant deadline = requireNonNull(offered.offerExpiresAt());
            if (job.status() == JobStatus.CLOSED || !now.isBefore(deadline)) {
                changes.add(new Change(offered, offered.movedTo(SignUpStatus.EXPIRED, null), null));
            } else if (deadline.isAfter(job.signUpEnds())) {
                changes.add(new Change(offered, offered.offeredUntil(job.signUpEnds()), null));
            }
        }
        ledger.apply(job, changes);
        offer(job);
    }

    /** Call with the job locked. */
    void offer(JobDetails job) {
        Instant deadline = line.deadlineOfAnOffer(job);
        while (job.status() == JobStatus.OPEN) {
            int free = places.remaining(job.id());
            List<SignUp> next = free == 0 ? List.of() : line.next(job, Math.min(free, BATCH));
            if (free > 0) {
                // Everybody before the last of them, or the whole line if places are left over.
                tellThosePassedOver(
                        job,
                        next.size() < Math.min(free, BATCH)
                                ? Long.MAX_VALUE
                                : next.get(next.size() - 1).id(),
                        Set.copyOf(next));
            }
            if (next.isEmpty()) {
                return;
            }
            // Again, under their accounts' locks: one of them may just have taken a place elsewhere.
            Assessment locked = eligibility.assess(
                    List.of(job), next.stream().map(SignUp::workerId).toList(), Locking.WAIT);
            ledger.apply(
                    job,
                    next.stream()
                            .filter(signUp -> locked.allowsPlace(job, signUp.workerId()))
                            .map(signUp -> new Change(signUp, signUp.offeredUntil(deadline), null))
                            .toList());
            if (next.size() == BATCH) {
                unfinished.fire(new Unfinished(job.id()));
                return;
            }
        }
    }

    private void tellThosePassedOver(JobDetails job, long beforeId, Set<SignUp> chosen) {
        List<SignUp> passed = signUps
                .select(
                        "s.status = 'WAITLISTED' AND s.job_id = ? AND s.id < ? AND s.passed_over = FALSE",
                        job.id(),
                        beforeId)
                .stream()
                .filter(signUp -> !chosen.contains(signUp))
                .toList();
        for (List<SignUp> batch : Lists.partition(passed, 500)) {
            Assessment assessment = eligibility.preview(
                    job, batch.stream().map(SignUp::workerId).toList());
            var objections = new LinkedHashMap<SignUp, Refusal>();
            batch.forEach(signUp -> assessment
                    .objectionToPlace(job, signUp.workerId(), signUp.workerId())
                    .ifPresent(objection -> objections.put(signUp, objection)));
            signUps.markAsPassedOver(List.copyOf(objections.keySet()));
            passedOver.fire(new PassedOver(job, objections));
        }
    }
}
