package io.muster.attendance.door;

import com.google.common.collect.Lists;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.TimeSheet;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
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
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged;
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
    private static final Set<SignUpStatus> ADMITTED =
            Set.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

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
     * @param ago how long the phone had to keep it before it got through
     * @param seen the state that the door's list showed, if the worker was picked from it
     */
    public record Scan(
            Step step,
            long signUpId,
            @Nullable Integer breakMinutes,
            Duration ago,
            @Nullable SignUpStatus seen) {}

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Moves moves;

    @Inject
    Undoing undoing;

    @Inject
    SignUpWriter writer;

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
        SignUpDetails signUp = rights.visible(caller, signUpId);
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
        caller.requireDoorOf(jobs.organizationOf(caller, jobId));
        inputs.check(ticket);
        return pass(caller, jobId, new Scan(Step.CHECK_IN, signUpOf(ticket.code()), 0, Duration.ZERO, null));
    }

    public Rosters.RosterEntry checkOut(Caller caller, long jobId, CheckOut input) {
        caller.requireDoorOf(jobs.organizationOf(caller, jobId));
        inputs.check(input);
        return pass(
                caller,
                jobId,
                new Scan(Step.FINISH, signUpOf(input.code()), input.breakMinutes(), Duration.ZERO, null));
    }

    public long signUpOf(String code) {
        return codes.read(SignUpCodes.Use.DOOR, code)
                .orElseThrow(() -> Refusal.invalid("code", "is not a code that Muster made"));
    }

    /** A refusal names the worker, unless the sign-up is another employer's. */
    public Rosters.RosterEntry pass(Caller caller, long jobId, Scan scan) {
        long organizationId = jobs.organizationOf(caller, jobId);
        caller.requireDoorOf(organizationId);
        SignUpDetails found = signUps.get(scan.signUpId());
        Refusal wrongJob = Refusal.of(RefusalCode.WRONG_JOB);
        if (jobs.organizationOf(found.jobId()) != organizationId) {
            throw wrongJob;
        }
        Profile worker = accounts.profile(found.workerId());
        try {
            if (found.jobId() != jobId) {
                throw wrongJob;
            }
            return transactions.change(
                    caller,
                    () -> Rosters.RosterEntry.of(
                                    make(places.lock(jobId), signUps.get(found.id()), scan, caller), worker)
                            .seenBy(caller, organizationId));
        } catch (Refusal refusal) {
            throw (caller.coordinates(organizationId) ? refusal : OverridableRule.forTheDoor(refusal))
                    .with("workerId", worker.id())
                    .with("workerName", worker.name());
        }
    }

    /** The sign-up as it is now, for whoever keeps the door. */
    public Rosters.RosterEntry entry(Caller caller, long signUpId) {
        SignUpDetails signUp = signUps.get(signUpId);
        long organizationId = jobs.organizationOf(signUp.jobId());
        caller.requireDoorOf(organizationId);
        return Rosters.RosterEntry.of(signUp, accounts.profile(signUp.workerId()))
                .seenBy(caller, organizationId);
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

    private SignUpDetails make(JobDetails job, SignUpDetails before, Scan scan, Caller caller) {
        long actorId = caller.accountId();
        if (scan.step() == Step.NO_SHOW
                || (scan.step() == Step.FINISH
                        && before.workerId() == actorId
                        && Moves.shortensTheBreak(job, scan.breakMinutes()))
                || (scan.step() == Step.UNDO && !isOwnSlip(before, actorId))) {
            caller.requireCoordinatorOf(job.organizationId());
        }
        if (scan.step() == Step.CHECK_IN && before.checkedInAt() != null) {
            throw Refusal.of(RefusalCode.ALREADY_CHECKED_IN)
                    .with("signUpId", before.id())
                    .with("checkedInAt", before.checkedInAt());
        } else if (scan.step() == Step.FINISH && before.finishedAt() != null) {
            throw Refusal.of(RefusalCode.ALREADY_CHECKED_OUT)
                    .with("signUpId", before.id())
                    .with("finishedAt", before.finishedAt());
        }
        before.requireStatus(scan.seen());
        var then = new TimeSheet(
                job,
                clock.instant()
                        .minus(
                                before.workerId() == actorId && !caller.coordinates(job.organizationId())
                                        ? Duration.ZERO
                                        : scan.ago()));
        return switch (scan.step()) {
            case CHECK_IN ->
                moves.apply(job, before, Move.CHECK_IN, new Moves.MoveDetails(then.now(), null, null, null), actorId);
            case NO_SHOW -> moves.apply(job, before, Move.NO_SHOW, Moves.MoveDetails.NONE, actorId);
            case UNDO -> undoing.apply(job, before, null, actorId);
            case FINISH -> {
                SignUpDetails leaving =
                        before.requireStatus(SignUpStatus.CHECKED_IN).movedTo(SignUpStatus.FINISHED, null);
                writer.apply(
                        job,
                        List.of(new SignUpsChanged.Change(
                                before, then.checkedOut(leaving, scan.breakMinutes()), actorId)));
                yield signUps.get(before.id());
            }
        };
    }
}
