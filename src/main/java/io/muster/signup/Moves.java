package io.muster.signup;

import static java.util.Objects.requireNonNullElse;

import io.muster.account.Accounts;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes the state of one sign-up. A place comes back, or is taken again, in the same transaction. */
@ApplicationScoped
public class Moves {
    /**
     * What may be said with a move.
     *
     * @param at when the worker checked in or finished, if not now
     * @param breakMinutes unpaid, when finishing
     */
    public record MoveDetails(
            @Nullable Instant at,
            @Min(0) @Nullable Integer breakMinutes,
            @Size(max = 500) @Line @Nullable String reason) {
        public static final MoveDetails NONE = new MoveDetails(null, null, null);

        public MoveDetails {
            reason = Texts.tidyOrNull(reason);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    ReservationStore reservations;

    @Inject
    Ledger ledger;

    @Inject
    Attendance attendance;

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
    Clock clock;

    public SignUp make(Caller caller, long id, Move move, MoveDetails details) {
        long jobId = rosters.jobOf(caller, id);
        if (!move.openToWorker()) {
            caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        }
        check(move, details);
        return transactions.change(
                caller, () -> apply(places.lock(jobId), signUps.get(id), move, details, caller.accountId()));
    }

    /** The same move for several sign-ups of one job, all or none. One that is already in the state is left as it is. */
    public void makeAll(Caller caller, long jobId, List<Long> ids, Move move, MoveDetails details) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        check(move, details);
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            for (long id : ids) {
                // Read one by one: a move may free a place, and so change a later row.
                signUps.select("s.id = ? AND s.job_id = ? AND s.status <> ?", id, jobId, move.targetOn(job))
                        .forEach(signUp -> apply(job, signUp, move, details, caller.accountId()));
            }
        });
    }

    /** Call with the job locked, and the sign-up read after that. Checks no rights. */
    SignUp apply(JobDetails job, SignUp before, Move move, MoveDetails details, long actorId) {
        SignUp after = before.movedTo(targetOf(job, before, move), details.reason());
        if (after.status().occupiesPlace() && !before.status().occupiesPlace()) {
            retakePlace(job, before.workerId());
        }
        if (move == Move.CHECK_IN) {
            after = attendance.checkedIn(job, after, details.at());
        } else if (move == Move.FINISH) {
            after = attendance.finished(job, after, details.at(), requireNonNullElse(details.breakMinutes(), 0));
        }
        ledger.apply(job, List.of(new Change(before, after, actorId)));
        return after;
    }

    /** Refuses a move that the sign-up's state does not allow. */
    SignUpStatus targetOf(JobDetails job, SignUp signUp, Move move) {
        SignUpStatus target = move.targetOn(job);
        // The sweep may not have come round to an offer whose time is up.
        boolean lapsed = move == Move.ACCEPT
                && signUp.offerExpiresAt() != null
                && !clock.instant().isBefore(signUp.offerExpiresAt());
        if (lapsed || !move.allowed(job, signUp.status())) {
            throw Refusals.illegal(lapsed ? signUp.movedTo(SignUpStatus.EXPIRED, null) : signUp, Texts.slug(move));
        }
        return target;
    }

    /** Locks the worker's account, and refuses if they have a place on another job at that time. */
    void requireFreeToWork(JobDetails job, long workerId) {
        if (job.status() == JobStatus.CANCELLED) {
            throw Refusals.notOpen(job.status());
        }
        accounts.lock(List.of(workerId));
        Long otherJob = signUps.overlaps(job, List.of(workerId)).get(workerId);
        if (otherJob != null) {
            throw Refusals.overlap(otherJob);
        }
    }

    /** A late arrival. The place went back when they were marked as a no-show, and they may have taken another job. */
    private void retakePlace(JobDetails job, long workerId) {
        requireFreeToWork(job, workerId);
        if (job.remaining() == 0) {
            reservations.reclaim(job.id());
        }
        if (!places.take(job.id(), 1)) {
            throw Refusals.full();
        }
    }

    private void check(Move move, MoveDetails details) {
        inputs.check(details);
        if (details.at() != null && move != Move.CHECK_IN && move != Move.FINISH) {
            throw Refusal.invalid("at", "can be given only when checking in or finishing");
        } else if (details.breakMinutes() != null && move != Move.FINISH) {
            throw Refusal.invalid("breakMinutes", "can be given only when finishing");
        }
    }
}
