package io.muster.attendance.door;

import com.google.common.collect.Lists;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.Punch;
import io.muster.attendance.timerecord.TimeClock;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.history.History;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.Undoing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Each admitted worker's signed code, and checking in and out by it. The code alone does nothing: a coordinator or door staff must scan it. */
@ApplicationScoped
public class Door {
    static final Set<SignUpStatus> ADMITTED =
            Set.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** A step that took longer than this to arrive has only the phone's word for its time. */
    private static final Duration AT_ONCE = Duration.ofMinutes(1);

    /** The text in a QR code. */
    public record Ticket(@NotBlank String code) {
        public byte[] png() {
            return QrCodes.png(code);
        }
    }

    /** A code that is scanned on the way out, and the unpaid break. */
    public record CheckOut(
            @NotBlank String code, @Min(0) @Nullable Integer breakMinutes) {}

    /** Whose code it is, and for which job. */
    public record Holder(String name, Language language, JobDetails job) {}

    /** What the door does with a worker. */
    public enum Step {
        CHECK_IN,
        FINISH,
        NO_SHOW,
        UNDO
    }

    /**
     * One step for one worker.
     *
     * @param byCode whether their code was scanned, and not their name tapped
     * @param ago how long the phone had to keep it before it got through
     * @param seen the state that the door's list showed, if the step depends on it
     * @param key the phone's name for the step
     * @param undoes the key of the phone's own step that this one takes back
     */
    public record Scan(
            Step step,
            long signUpId,
            boolean byCode,
            @Nullable Integer breakMinutes,
            Duration ago,
            @Nullable SignUpStatus seen,
            @Nullable String key,
            @Nullable String undoes) {
        static Scan ofCode(Step step, long signUpId, @Nullable Integer breakMinutes) {
            return new Scan(step, signUpId, true, breakMinutes, Duration.ZERO, null, null, null);
        }

        public boolean isPunch() {
            return step == Step.CHECK_IN || step == Step.FINISH;
        }
    }

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Moves moves;

    @Inject
    Undoing undoing;

    @Inject
    TimeClock timeClock;

    @Inject
    History history;

    @Inject
    Clock clock;

    @Inject
    SignUpRights rights;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public Ticket ticket(Caller caller, long signUpId) {
        SignUpDetails signUp = rights.ownOrWith(caller, Right.PLAN, signUpId);
        if (!ADMITTED.contains(signUp.status())) {
            throw Refusal.of(RefusalCode.NOT_ADMITTED).with("signUpStatus", signUp.status());
        }
        return new Ticket(codes.of(SignUpCodes.Use.DOOR, signUpId));
    }

    public Holder inspect(String code) {
        SignUpDetails signUp = codes.read(SignUpCodes.Use.DOOR, code)
                .map(signUps::get)
                .filter(found -> ADMITTED.contains(found.status()))
                .orElseThrow(Refusal::deadLink);
        Profile worker = accounts.profile(signUp.workerId());
        return new Holder(worker.label(), worker.language(), jobs.get(signUp.jobId()));
    }

    public Rosters.RosterEntry checkIn(Caller caller, long jobId, Ticket ticket) {
        caller.require(Right.DOOR, jobs.unitOf(caller, jobId));
        inputs.check(ticket);
        return pass(caller, jobId, Scan.ofCode(Step.CHECK_IN, signUpOf(ticket.code()), null));
    }

    public Rosters.RosterEntry checkOut(Caller caller, long jobId, CheckOut input) {
        caller.require(Right.DOOR, jobs.unitOf(caller, jobId));
        inputs.check(input);
        SignUpDetails signUp = signUps.get(signUpOf(input.code()));
        if (shortensOwnBreak(caller, signUp, input.breakMinutes())) {
            caller.require(Right.PLAN, jobs.unitOf(jobId));
        }
        return pass(caller, jobId, Scan.ofCode(Step.FINISH, signUp.id(), input.breakMinutes()));
    }

    public long signUpOf(String code) {
        return codes.read(SignUpCodes.Use.DOOR, code)
                .orElseThrow(() -> Refusal.invalid("code", "is not a code that Muster made"));
    }

    /** A scan for this job is kept as a punch, also if its step is refused. A refusal names the worker, unless the sign-up is another employer's or another team's. */
    public Rosters.RosterEntry pass(Caller caller, long jobId, Scan scan) {
        Unit unit = jobs.unitOf(caller, jobId);
        caller.require(Right.DOOR, unit);
        SignUpDetails found = signUps.get(scan.signUpId());
        Refusal wrongJob = Refusal.of(RefusalCode.WRONG_JOB);
        Unit theirs = jobs.unitOf(found.jobId());
        if (theirs.organizationId() != unit.organizationId() || !caller.may(Right.DOOR, theirs)) {
            throw wrongJob;
        }
        Profile worker = accounts.profile(found.workerId());
        Punch punch = scan.isPunch() && found.jobId() == jobId ? punchOf(caller, found, scan) : null;
        try {
            if (found.jobId() != jobId) {
                throw wrongJob;
            }
            return transactions.change(caller, () -> {
                JobDetails job = places.lock(jobId);
                return Rosters.RosterEntry.of(make(job, signUps.get(found.id()), scan, punch, caller), worker)
                        .seenBy(caller, job);
            });
        } catch (Refusal refusal) {
            if (punch != null && refusal.kind() == RefusalCode.Kind.CONFLICT) {
                timeClock.keepRefused(jobId, punch, scan.key());
            }
            throw (caller.may(Right.PLAN, unit) ? refusal : OverridableRule.forTheDoor(refusal))
                    .with("workerId", worker.id())
                    .with("workerName", worker.name());
        }
    }

    /** The sign-up as it is now, for whoever keeps the door. */
    public Rosters.RosterEntry entry(Caller caller, long signUpId) {
        SignUpDetails signUp = signUps.get(signUpId);
        JobDetails job = jobs.get(signUp.jobId());
        caller.require(Right.DOOR, job.unit());
        return Rosters.RosterEntry.of(signUp, accounts.profile(signUp.workerId()))
                .seenBy(caller, job);
    }

    /** Door staff can take back only a check-in or a check-out that they made themselves, and nobody else has changed since. */
    private boolean isOwnSlip(SignUpDetails signUp, long actorId) {
        List<HistoryEntry> entries =
                Lists.reverse(history.ofSignUps(List.of(signUp.id())).getOrDefault(signUp.id(), List.of()));
        return signUp.checkedInAt() != null
                && entries.stream()
                        .takeWhile(entry -> Objects.equals(entry.actorId(), actorId))
                        .anyMatch(entry -> entry.action().equals(Texts.slug(signUp.status())));
    }

    private boolean isOwn(Caller caller, SignUpDetails signUp) {
        return signUp.workerId() == caller.accountId() && !caller.may(Right.PLAN, jobs.unitOf(signUp.jobId()));
    }

    private boolean shortensOwnBreak(Caller caller, SignUpDetails signUp, @Nullable Integer breakMinutes) {
        return isOwn(caller, signUp) && Moves.shortensTheBreak(jobs.get(signUp.jobId()), breakMinutes);
    }

    /** Door staff do not choose their own paid hours: their own late punch needs a review, and their break is at least the standard one. */
    private Punch punchOf(Caller caller, SignUpDetails signUp, Scan scan) {
        boolean out = scan.step() == Step.FINISH;
        return Punch.of(
                signUp.id(),
                out ? Punch.PunchKind.OUT : Punch.PunchKind.IN,
                clock.instant().minus(scan.ago()),
                isOwn(caller, signUp) && scan.ago().compareTo(AT_ONCE) > 0
                        ? Punch.PunchSource.WORKER
                        : scan.byCode() ? Punch.PunchSource.CODE : Punch.PunchSource.DOOR,
                caller.accountId(),
                out && !shortensOwnBreak(caller, signUp, scan.breakMinutes()) ? scan.breakMinutes() : null);
    }

    private SignUpDetails make(JobDetails job, SignUpDetails before, Scan scan, @Nullable Punch punch, Caller caller) {
        if (punch != null) {
            return punched(job, before, punch, scan.key());
        } else if (scan.step() == Step.NO_SHOW) {
            caller.require(Right.PLAN, job.unit());
            return moves.apply(job, before, Move.NO_SHOW, Moves.MoveDetails.from(scan.seen()), caller.accountId());
        }
        boolean ownSlip = isOwnSlip(before, caller.accountId());
        boolean mayUndo = before.status() == scan.seen() && (ownSlip || caller.may(Right.PLAN, job.unit()));
        if (scan.undoes() != null && timeClock.withdraw(job, before, scan.undoes(), caller.accountId(), mayUndo)) {
            return signUps.get(before.id());
        } else if (!ownSlip) {
            caller.require(Right.PLAN, job.unit());
        }
        return undoing.apply(job, before.requireStatus(scan.seen()), null, caller.accountId());
    }

    private SignUpDetails punched(JobDetails job, SignUpDetails before, Punch punch, @Nullable String key) {
        boolean in = punch.kind() == Punch.PunchKind.IN;
        if (in && before.checkedInAt() != null) {
            throw Refusal.of(RefusalCode.ALREADY_CHECKED_IN)
                    .with("signUpId", before.id())
                    .with("checkedInAt", before.checkedInAt());
        } else if (!in && before.finishedAt() != null) {
            throw Refusal.of(RefusalCode.ALREADY_CHECKED_OUT)
                    .with("signUpId", before.id())
                    .with("finishedAt", before.finishedAt());
        }
        timeClock.punch(job, before, punch, key);
        SignUpDetails after = signUps.get(before.id());
        if ((in ? after.checkedInAt() : after.finishedAt()) == null) {
            throw SignUpRefusals.illegal(before, in ? "check-in" : "finish");
        }
        return after;
    }
}
