package io.muster.allocation;

import static java.util.Objects.requireNonNull;

import io.muster.eligibility.Assessment;
import io.muster.eligibility.Eligibility;
import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Locking;
import io.muster.signup.Ledger;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
import io.muster.signup.WaitlistReader;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Turns free places into timed offers. It runs in the transaction that frees them, so a newcomer never sees a place that
 * somebody in line could take.
 */
@ApplicationScoped
class Waitlist {
    private static final int BATCH = 500;

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    JobPlaces places;

    @Inject
    Eligibility eligibility;

    @Inject
    Settings settings;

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
        boolean over = !now.isBefore(job.closesAt());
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
            } else if (deadline.isAfter(job.closesAt())) {
                changes.add(new Change(offered, offered.offeredUntil(job.closesAt()), null));
            }
        }
        ledger.apply(job, changes);
        offer(job);
    }

    private void offer(JobDetails job) {
        Instant deadline =
                Collections.min(List.of(clock.instant().plus(settings.get(Setting.OFFER_TIME)), job.closesAt()));
        while (job.status() == JobStatus.OPEN) {
            int free = places.remaining(job.id());
            List<SignUp> next = free == 0 ? List.of() : line.next(job, Math.min(free, BATCH));
            if (next.isEmpty()) {
                return;
            }
            // Again, under their accounts' locks: one of them may just have taken a place elsewhere.
            Assessment locked = eligibility.assess(
                    List.of(job), next.stream().map(SignUp::workerId).toList(), Locking.WAIT);
            ledger.apply(
                    job,
                    next.stream()
                            .filter(signUp -> locked.objectionToPlace(job, signUp.workerId())
                                    .isEmpty())
                            .map(signUp -> new Change(signUp, signUp.offeredUntil(deadline), null))
                            .toList());
        }
    }
}
