package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Locking;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Change;
import io.muster.staffing.signup.WaitlistReader;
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

/**
 * Turns free places into timed offers. It runs in the transaction that frees them, so a newcomer never sees a place that
 * somebody in line could take.
 */
@ApplicationScoped
public class Waitlist {
    /** So many accounts stay locked until the commit, and their workers wait for that on every other job. */
    private static final int BATCH = 200;

    /** Fired in a transaction that has offered as many places as one may, and has more. */
    record Unfinished(long jobId) {}

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    JobPlaces places;

    @Inject
    Eligibility eligibility;

    @Inject
    Event<PassedOver> passedOver;

    @Inject
    Event<Unfinished> unfinished;

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    Clock clock;

    void offer(@Observes JobEvent.PlacesFreed freed) {
        if (waitlistReader.anyOn(freed.jobId())) {
            offer(places.lock(freed.jobId()));
        }
    }

    void follow(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        event.edits().forEach(edit -> settle(edit.after()));
    }

    /** Brings the line up to date with the job and the clock. Call with the job locked. */
    public void settle(JobDetails job) {
        Instant now = clock.instant();
        boolean over = !now.isBefore(job.signUpEnds()) && !job.awaitsDraw();
        if (over) {
            // After a close by hand the line stays, because the job can be reopened.
            writer.moveAll(
                    job, signUps.inStates(job.id(), List.of(SignUpStatus.WAITLISTED)), SignUpStatus.EXPIRED, null);
        }
        var changes = new ArrayList<Change>();
        for (SignUpDetails offered : signUps.inStates(job.id(), List.of(SignUpStatus.OFFERED))) {
            Instant deadline = requireNonNull(offered.offerExpiresAt());
            if (job.status() == JobStatus.CLOSED || !now.isBefore(deadline)) {
                changes.add(new Change(offered, offered.movedTo(SignUpStatus.EXPIRED, null), null));
            } else if (deadline.isAfter(job.signUpEnds())) {
                changes.add(new Change(offered, offered.offeredUntil(job.signUpEnds()), null));
            }
        }
        writer.apply(job, changes);
        offer(job);
    }

    /** Call with the job locked. A crew has agreed beforehand, and gets its places at once: one member's no would undo the others' yes. */
    public void offer(JobDetails job) {
        Instant deadline = waitlistReader.deadlineOfAnOffer(job);
        while (job.status() == JobStatus.OPEN) {
            WaitlistReader.Walk walk = waitlistReader.walk(job, places.remaining(job.id()), BATCH, signUp -> true);
            tellThosePassedOver(job, walk.barred());
            List<SignUpDetails> next = walk.chosen();
            if (next.isEmpty() || waitlistReader.waitsForACall(job.id())) {
                return;
            }
            // Again, under their accounts' locks: one of them may just have taken a place elsewhere.
            Assessment locked = eligibility.assess(
                    List.of(job), next.stream().map(SignUpDetails::workerId).toList(), Locking.WAIT);
            if (next.stream().allMatch(signUp -> locked.allowsPlace(job, signUp.workerId()))) {
                writer.apply(
                        job,
                        next.stream()
                                .map(signUp -> signUp.crewId() == null
                                        ? new Change(signUp, signUp.offeredUntil(deadline), null)
                                        : Change.allotment(job, signUp))
                                .toList());
                if (next.size() >= BATCH) {
                    unfinished.fire(new Unfinished(job.id()));
                    return;
                }
            }
        }
    }

    /** Each hears of it only the first time. */
    public void tellThosePassedOver(JobDetails job, List<SignUpDetails> barred) {
        for (List<SignUpDetails> some : Lists.partition(barred, 500)) {
            List<SignUpDetails> batch = signUps.select(
                    "s.id IN (?) AND s.passed_over = FALSE",
                    some.stream().map(SignUpDetails::id).toList());
            Assessment assessment = eligibility.preview(
                    job, batch.stream().map(SignUpDetails::workerId).toList());
            var objections = new LinkedHashMap<SignUpDetails, Refusal>();
            batch.forEach(signUp -> assessment
                    .objectionToPlace(job, signUp.workerId(), signUp.workerId())
                    .filter(objection -> !objection.is(RefusalCode.ACCOUNT_DISABLED))
                    .ifPresent(objection -> objections.put(signUp, objection)));
            signUps.markAsPassedOver(List.copyOf(objections.keySet()));
            passedOver.fire(new PassedOver(job, objections));
        }
    }
}
