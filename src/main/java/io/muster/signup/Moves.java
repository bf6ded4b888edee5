package io.muster.signup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.account.Accounts;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.platform.Caller;
import io.muster.platform.Inputs;
import io.muster.platform.Line;
import io.muster.platform.Refusal;
import io.muster.platform.Texts;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Changes the state of sign-ups. A place comes back, or is taken again, in the same transaction. */
@ApplicationScoped
public class Moves {
    /** A time further from the shift than this is a slip of the hand. */
    private static final Duration SLACK = Duration.ofDays(1);

    /**
     * What may be said with a move.
     *
     * @param at when the worker checked in or finished, if not now
     */
    public record MoveDetails(
            @Nullable Instant at,
            @Size(max = 500) @Line @Nullable String reason) {
        public MoveDetails {
            reason = Texts.tidyOrNull(reason);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    ReservationStore reservations;

    @Inject
    Rosters rosters;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<SignUpsChanged> events;

    @Inject
    Clock clock;

    public SignUp make(Caller caller, long id, Move move, MoveDetails details) {
        long jobId = rosters.get(caller, id).jobId();
        if (!move.openToWorker()) {
            caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        }
        inputs.check(details);
        if (details.at() != null && move != Move.CHECK_IN && move != Move.FINISH) {
            throw Refusal.invalid("at", "can be given only when checking in or finishing");
        }
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp before = signUps.get(id);
            SignUpStatus target = move.targetOn(job);
            if (!move.startsFrom(before.status()) || !before.status().canBecome(target)) {
                throw illegal(before, move);
            }
            if (target.occupiesPlace() && !before.status().occupiesPlace()) {
                retakePlace(job, before.workerId());
            }
            SignUp after = moved(job, before, target, details);
            if (!signUps.replace(before, after)) {
                throw illegal(signUps.get(id), move);
            }
            if (before.status().occupiesPlace() && !target.occupiesPlace()) {
                places.giveBack(jobId, 1);
            }
            events.fire(new SignUpsChanged(job, List.of(new SignUpsChanged.Change(before, after))));
            return after;
        });
    }

    /** Those who have checked in or finished stay as they are: they have worked. */
    void cancelAll(@Observes JobEvent.Cancelling event) {
        JobDetails job = places.lock(event.jobId());
        List<SignUpStatus> cancellable = SignUpStatus.where(from -> from.canBecome(SignUpStatus.CANCELLED));
        List<SignUp> affected = signUps.select("s.job_id = ? AND s.status IN (?)", job.id(), cancellable);
        var details = new MoveDetails(null, "The job was cancelled.");
        signUps.cancelAll(job.id(), cancellable, requireNonNull(details.reason()));
        places.giveBack(job.id(), (int) affected.stream()
                .filter(signUp -> signUp.status().occupiesPlace())
                .count());
        events.fire(new SignUpsChanged(
                job,
                affected.stream()
                        .map(before ->
                                new SignUpsChanged.Change(before, moved(job, before, SignUpStatus.CANCELLED, details)))
                        .toList()));
    }

    /** A late arrival. The place went back when they were marked as a no-show, and they may have taken another job. */
    private void retakePlace(JobDetails job, long workerId) {
        if (job.status() == JobStatus.CANCELLED) {
            throw Refusals.notOpen(job.status());
        }
        accounts.lock(List.of(workerId));
        Long otherJob = signUps.overlaps(job, List.of(workerId)).get(workerId);
        if (otherJob != null) {
            throw Refusals.overlap(otherJob);
        }
        if (job.remaining() == 0) {
            reservations.reclaim(job.id());
        }
        if (!places.take(job.id(), 1)) {
            throw Refusals.full();
        }
    }

    private SignUp moved(JobDetails job, SignUp before, SignUpStatus target, MoveDetails details) {
        Instant now = clock.instant();
        Instant at = requireNonNullElse(
                details.at(), Collections.max(List.of(now, requireNonNullElse(before.checkedInAt(), now))));
        if (details.at() != null
                && (at.isAfter(Collections.max(List.of(now, job.endsAt())).plus(SLACK))
                        || at.isBefore(
                                Collections.min(List.of(now, job.startsAt())).minus(SLACK)))) {
            throw Refusal.invalid("at", "must be near the shift, or between it and now");
        }
        if (target == SignUpStatus.FINISHED && at.isBefore(requireNonNull(before.checkedInAt()))) {
            throw Refusal.invalid("at", "must not be before the check-in at " + before.checkedInAt());
        }
        return new SignUp(
                before.id(),
                before.jobId(),
                before.workerId(),
                target,
                details.reason(),
                before.createdAt(),
                target == SignUpStatus.CHECKED_IN ? at : before.checkedInAt(),
                target == SignUpStatus.FINISHED ? at : null);
    }

    private static Refusal illegal(SignUp signUp, Move move) {
        String route = move.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Refusal.conflict(
                        "illegal-transition",
                        "The sign-up is " + signUp.status() + ", which does not allow " + route + ".")
                .with("signUpStatus", signUp.status());
    }
}
