package io.muster.attendance.timerecord;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.timerecord.Punch.PunchKind;
import io.muster.attendance.timerecord.Punch.PunchSource;
import io.muster.money.wages.SupplementBook;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves.MoveDetails;
import io.muster.staffing.signup.Overrides;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.ReviewReason;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Change;
import io.muster.staffing.signup.Timekeeping;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps each punch, and brings its sign-up in line with the record. Checks no rights. */
@ApplicationScoped
public class TimeClock implements Timekeeping {
    @Inject
    SupplementBook supplements;

    @Inject
    PunchStore punches;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Override
    public void checkIn(
            Caller caller,
            JobDetails job,
            List<SignUpDetails> arriving,
            MoveDetails details,
            Overrides.@Nullable Waiver waiver) {
        var sheet = sheetOf(job);
        Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(
                arriving.stream()
                        .map(signUp -> punchOf(caller, sheet, signUp, PunchKind.IN, details))
                        .toList(),
                arriving);
        arrive(sheet, arriving, records, details.reason(), caller.accountId(), waiver);
    }

    @Override
    public void finish(Caller caller, JobDetails job, List<SignUpDetails> leaving, MoveDetails details) {
        var sheet = sheetOf(job);
        Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(
                leaving.stream()
                        .map(signUp -> punchOf(caller, sheet, signUp, PunchKind.OUT, details))
                        .toList(),
                leaving);
        writer.apply(
                job,
                leaving.stream()
                        .map(signUp -> new Change(
                                signUp, sheet.finished(signUp, records.apply(signUp), details), caller.accountId()))
                        .toList());
    }

    @Override
    public void release(JobDetails job, List<SignUpDetails> atWork, long actorId) {
        var sheet = sheetOf(job);
        Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(List.of(), atWork);
        writer.apply(
                job,
                atWork.stream()
                        .map(signUp -> sheet.released(signUp, records.apply(signUp), actorId))
                        .toList());
    }

    @Override
    public void keepRefused(Caller caller, long signUpId, Move move, MoveDetails details) {
        SignUpDetails signUp = signUps.get(signUpId);
        Punch punch = punchOf(
                caller,
                sheetOf(jobs.get(signUp.jobId())),
                signUp,
                move == Move.CHECK_IN ? PunchKind.IN : PunchKind.OUT,
                details);
        if (punch.source() != PunchSource.ASSUMED) {
            keepRefused(signUp.jobId(), punch, null);
        }
    }

    /** In a transaction of its own, after the one that {@link #punch} was in has been rolled back. It takes no place, so nothing refuses it. */
    public void keepRefused(long jobId, Punch punch, @Nullable String stepKey) {
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            SignUpDetails signUp = signUps.get(punch.signUpId());
            long actorId = requireNonNull(punch.actorId());
            // Nobody moves their own times unseen.
            Punch kept = actorId != signUp.workerId()
                            || punch.source() == PunchSource.SCREEN
                            || punch.source() == PunchSource.POSTER
                    ? punch
                    : Punch.of(
                            signUp.id(), punch.kind(), punch.at(), PunchSource.WORKER, actorId, punch.breakMinutes());
            if (punches.addOnce(kept, stepKey) && signUp.status().occupiesPlace()) {
                follow(job, signUp, kept, actorId);
            }
        });
    }

    /** Call with the job locked, and the sign-up read after that. Refuses if a no-show cannot have their place back. */
    public void punch(JobDetails job, SignUpDetails signUp, Punch punch, @Nullable String stepKey) {
        punches.addOnce(punch, stepKey);
        follow(job, signUp, punch, requireNonNull(punch.actorId()));
    }

    /**
     * Takes back one of the door's own punches, with the job locked. Returns false if there is none, or if the sign-up's state rested on it and is still to be undone.
     *
     * @param mayUndo whether the door may undo that state; if not, a finished shift is flagged instead
     */
    public boolean withdraw(JobDetails job, SignUpDetails signUp, String stepKey, long actorId, boolean mayUndo) {
        Punch slip = punches.find(signUp.id(), stepKey)
                .filter(punch -> Objects.equals(punch.actorId(), actorId))
                .orElse(null);
        if (slip == null || slip.undoneAt() != null) {
            return slip != null;
        }
        punches.undo(slip);
        Instant in = signUp.checkedInAt();
        if (in == null) {
            return true;
        }
        TimeRecord record = punches.recordOf(signUp);
        Pay pay = signUp.pay();
        if (slip.kind() == PunchKind.IN
                ? record.in().isPresent()
                : pay == null || record.end(in).isPresent()) {
            follow(job, signUp, null, actorId);
        } else if (mayUndo) {
            return false;
        } else if (pay != null) {
            writer.apply(
                    job,
                    List.of(new Change(
                            signUp,
                            signUp.paid(pay.with(ReviewReason.UNCONFIRMED, true).forReview(true)),
                            actorId)));
        }
        return true;
    }

    /** For a step that was not made at the door's page. A finish without a time is a punch only while it means now. */
    static Punch punchOf(Caller caller, TimeSheet sheet, SignUpDetails signUp, PunchKind kind, MoveDetails details) {
        Instant typed = details.at();
        if (typed == null
                && kind == PunchKind.OUT
                && (sheet.now().isAfter(sheet.job().endsAt())
                        || sheet.now().isBefore(requireNonNullElse(signUp.checkedInAt(), sheet.now())))) {
            return Punch.of(
                    signUp.id(),
                    kind,
                    sheet.assumedEnd(),
                    PunchSource.ASSUMED,
                    caller.accountId(),
                    details.breakMinutes());
        }
        PunchSource source = !caller.may(Right.PLAN, sheet.job().unit())
                ? PunchSource.DOOR
                : typed == null ? PunchSource.ROSTER : PunchSource.COORDINATOR;
        return Punch.of(
                signUp.id(),
                kind,
                typed == null ? sheet.now() : sheet.requirePlausible("at", typed),
                source,
                caller.accountId(),
                details.breakMinutes());
    }

    TimeSheet sheetOf(JobDetails job) {
        return new TimeSheet(job, clock.instant(), supplements::addedTo);
    }

    private void follow(JobDetails job, SignUpDetails signUp, @Nullable Punch added, long actorId) {
        var sheet = sheetOf(job);
        TimeRecord record = punches.recordOf(signUp);
        if (signUp.status() == SignUpStatus.FINISHED) {
            writer.apply(
                    job,
                    sheet.following(signUp, record, added).map(after -> new Change(signUp, after, actorId)).stream()
                            .toList());
        } else if (record.in().isPresent()
                && (signUp.status() == SignUpStatus.CHECKED_IN
                        || signUp.status().canBecome(SignUpStatus.CHECKED_IN))) {
            arrive(sheet, List.of(signUp), any -> record, null, actorId, null);
        } else if (signUp.status() == SignUpStatus.CHECKED_IN) {
            finishWhoHasLeft(sheet, List.of(signUp), any -> record, actorId);
        }
    }

    private void arrive(
            TimeSheet sheet,
            List<SignUpDetails> arriving,
            Function<SignUpDetails, TimeRecord> records,
            @Nullable String reason,
            long actorId,
            Overrides.@Nullable Waiver waiver) {
        List<Change> changes = arriving.stream()
                .map(signUp -> new Change(signUp, sheet.checkedIn(signUp, records.apply(signUp), reason), actorId))
                .toList();
        writer.apply(
                sheet.job(),
                changes.stream()
                        .filter(change -> !Objects.equals(
                                requireNonNull(change.before()).checkedInAt(),
                                change.after().checkedInAt()))
                        .toList(),
                List.of(),
                waiver);
        finishWhoHasLeft(sheet, changes.stream().map(Change::after).toList(), records, actorId);
    }

    private void finishWhoHasLeft(
            TimeSheet sheet, List<SignUpDetails> atWork, Function<SignUpDetails, TimeRecord> records, long actorId) {
        writer.apply(
                sheet.job(),
                atWork.stream()
                        .filter(signUp -> records.apply(signUp)
                                .out(requireNonNull(signUp.checkedInAt()))
                                .isPresent())
                        .map(signUp -> new Change(
                                signUp, sheet.finished(signUp, records.apply(signUp), MoveDetails.NONE), actorId))
                        .toList());
    }
}
