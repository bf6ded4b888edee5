package io.muster.staffing.signup;

import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What workers and coordinators do with sign-ups that exist. */
@ApplicationScoped
public class Moves {
    /**
     * What may be said with a move.
     *
     * @param at when the worker checked in or finished, if not now
     * @param breakMinutes unpaid, when finishing; else the job's standard one
     * @param expectedStatus the state that the caller saw; in any other, the move is refused
     * @param override for a coordinator, with a reason: gives the place although a rule bars the worker
     */
    public record MoveDetails(
            @Nullable Instant at,
            @Min(0) @Nullable Integer breakMinutes,
            @Size(max = 500) @SingleLine @Nullable String reason,
            @Nullable SignUpStatus expectedStatus,
            @Nullable Boolean override,
            @Min(0) @Nullable Integer pieces) {
        public static final MoveDetails NONE = from(null);

        public MoveDetails(
                @Nullable Instant at,
                @Nullable Integer breakMinutes,
                @Nullable String reason,
                @Nullable SignUpStatus expectedStatus) {
            this(at, breakMinutes, reason, expectedStatus, null, null);
        }

        public static MoveDetails from(@Nullable SignUpStatus seen) {
            return new MoveDetails(null, null, null, seen);
        }

        public MoveDetails {
            reason = Texts.tidyOrNull(reason);
        }
    }

    /** Sign-ups of one job. */
    public record Selection(
            @NotNull @Size(min = 1, max = Paging.MAX_LIMIT) List<Long> signUpIds,
            @Size(max = 500) @SingleLine @Nullable String reason) {}

    /** The sign-ups after the change. */
    public record ChangedSignUps(List<SignUpDetails> signUps) {
        public static ChangedSignUps seenBy(Caller caller, JobDetails job, List<SignUpDetails> all) {
            return new ChangedSignUps(
                    all.stream().map(signUp -> signUp.seenBy(caller, job)).toList());
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    SignUpWriter writer;

    @Inject
    Timekeeping timekeeping;

    @Inject
    Overrides overrides;

    @Inject
    CancelDeadlines deadlines;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    public SignUpDetails make(Caller caller, long id, Move move, MoveDetails details) {
        boolean atTheDoor = move == Move.CHECK_IN || move == Move.FINISH;
        long jobId = (atTheDoor ? signUps.get(id) : rights.ownOrWith(caller, Right.PLAN, id)).jobId();
        // Door staff do not choose their own paid hours, or count their own pieces.
        if (atTheDoor
                && ((details.at() == null
                                && details.pieces() == null
                                && !shortensTheBreak(jobs.get(jobId), details.breakMinutes()))
                        || signUps.get(id).workerId() != caller.accountId())) {
            caller.require(Right.DOOR, jobs.unitOf(jobId));
        } else if (!move.openToWorker()) {
            caller.require(Right.PLAN, jobs.unitOf(jobId));
        }
        check(move, details);
        Unit unit = jobs.unitOf(jobId);
        Overrides.Waiver waiver =
                overrides.waiverOf(caller, unit.organizationId(), details.override(), details.reason());
        boolean doorStaff = atTheDoor && !caller.may(Right.PLAN, unit);
        try {
            return transactions.change(caller, () -> {
                JobDetails job = places.lock(jobId);
                SignUpDetails before = signUps.get(id);
                if (move == Move.CANCEL && !caller.may(Right.PLAN, unit)) {
                    if (job.isOver(clock.instant())) {
                        throw SignUpRefusals.shiftOver();
                    }
                    deadlines.requireInTime(job, before);
                }
                write(caller, job, List.of(before), move, details, waiver);
                return doorStaff
                        ? signUps.get(id).forTheDoor()
                        : signUps.get(id).seenBy(caller, job);
            });
        } catch (Refusal refusal) {
            if (doorStaff && refusal.kind() == RefusalCode.Kind.CONFLICT && details.expectedStatus() == null) {
                timekeeping.keepRefused(caller, id, move, details);
            }
            throw doorStaff ? OverridableRule.forTheDoor(refusal) : refusal;
        }
    }

    public ChangedSignUps makeAll(Caller caller, long jobId, Move move, Selection selection) {
        return makeAll(
                caller, jobId, move, selection.signUpIds(), new MoveDetails(null, null, selection.reason(), null));
    }

    /** The same move for several sign-ups, all or none. One that is already in the state is left as it is. */
    public ChangedSignUps makeAll(Caller caller, long jobId, Move move, List<Long> signUpIds, MoveDetails details) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        inputs.check(new Selection(signUpIds, details.reason()));
        check(move, details);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            write(
                    caller,
                    job,
                    signUps.among(jobId, signUpIds).stream()
                            .filter(signUp -> !move.hasLedTo(job, signUp.status()))
                            .toList(),
                    move,
                    details,
                    null);
            return ChangedSignUps.seenBy(caller, job, signUps.among(jobId, signUpIds));
        });
    }

    /** For a move without times. Call with the job locked, and the sign-up read after that. Checks no rights. */
    public SignUpDetails apply(JobDetails job, SignUpDetails before, Move move, MoveDetails details, long actorId) {
        writer.apply(job, List.of(changeOf(job, before, move, details, actorId)));
        return signUps.get(before.id());
    }

    public static boolean shortensTheBreak(JobDetails job, @Nullable Integer minutes) {
        return minutes != null
                && minutes < Objects.requireNonNullElse(job.draft().breakMinutes(), 0);
    }

    private void write(
            Caller caller,
            JobDetails job,
            List<SignUpDetails> all,
            Move move,
            MoveDetails details,
            Overrides.@Nullable Waiver waiver) {
        List<Change> legal = all.stream()
                .map(before -> changeOf(job, before, move, details, caller.accountId()))
                .toList();
        switch (move) {
            case CHECK_IN -> timekeeping.checkIn(caller, job, all, details, waiver);
            case FINISH -> timekeeping.finish(caller, job, all, details);
            default -> writer.apply(job, legal, List.of(), waiver);
        }
    }

    private Change changeOf(JobDetails job, SignUpDetails before, Move move, MoveDetails details, long actorId) {
        Instant now = clock.instant();
        SignUpDetails after = before.requireStatus(details.expectedStatus())
                .movedTo(move.targetOf(job, before, now), details.reason());
        return new Change(
                before, move == Move.ACCEPT && job.asksToConfirm(now) ? after.confirmed(now) : after, actorId);
    }

    private void check(Move move, MoveDetails details) {
        inputs.check(details);
        if (details.at() != null && move != Move.CHECK_IN && move != Move.FINISH) {
            throw Refusal.invalid("at", "can be given only when checking in or finishing");
        } else if (details.breakMinutes() != null && move != Move.FINISH) {
            throw Refusal.invalid("breakMinutes", "can be given only when finishing");
        } else if (details.pieces() != null && move != Move.FINISH) {
            throw Refusal.invalid("pieces", "can be given only when finishing");
        }
    }
}
