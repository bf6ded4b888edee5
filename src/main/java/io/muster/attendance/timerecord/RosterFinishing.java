package io.muster.attendance.timerecord;

import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finishes a whole roster in one step. */
@ApplicationScoped
public class RosterFinishing {

    /** One worker's end of the day. What is left out is as in a single finish. */
    public record ClosingEntry(
            @NotNull Long signUpId,
            @Nullable Instant at,
            @Min(0) @Nullable Integer breakMinutes,
            @Min(0) @Nullable Integer pieces,
            @Nullable SignUpStatus expectedStatus,
            @Nullable Instant checkedInAt) {
        Moves.MoveDetails details() {
            return new Moves.MoveDetails(at, breakMinutes, null, null, null, pieces);
        }
    }

    /** Sign-ups of one job. */
    public record ClosingSheet(
            @NotNull @Size(min = 1, max = Paging.MAX_LIMIT) List<ClosingEntry> entries) {}

    @Inject
    TimeClock timeClock;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    PunchStore punches;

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

    /** All or none. Somebody who is only admitted counts as there from the start. Somebody who has finished gets their pieces, if they have none yet. Safe to repeat. */
    public Moves.ChangedSignUps finishAll(Caller caller, long jobId, ClosingSheet sheet) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        inputs.check(sheet);
        var entries = new HashMap<Long, ClosingEntry>();
        for (ClosingEntry entry : sheet.entries()) {
            if (entry == null || entries.put(entry.signUpId(), entry) != null) {
                throw Refusal.invalid("entries", "must each be about another sign-up");
            }
            inputs.check(entry);
        }
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            TimeSheet times = timeClock.sheetOf(job);
            List<SignUpDetails> before = signUps.among(jobId, entries.keySet());
            before.forEach(signUp -> signUp.requireStatus(
                    Objects.requireNonNull(entries.get(signUp.id())).expectedStatus()));
            if (clock.instant().isBefore(job.startsAt())
                    && entries.values().stream().anyMatch(entry -> entry.at() == null)) {
                throw Refusal.of(RefusalCode.NOT_BEGUN);
            }
            Function<SignUpDetails, ClosingEntry> entryOf = signUp -> Objects.requireNonNull(entries.get(signUp.id()));
            Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(
                    before.stream()
                            .filter(signUp -> signUp.finishedAt() == null)
                            .flatMap(signUp ->
                                    about(signUp, () -> punchesOf(caller, times, signUp, entryOf.apply(signUp))))
                            .toList(),
                    before);
            writer.apply(
                    job,
                    before.stream()
                            .filter(signUp -> signUp.status() == SignUpStatus.ADMITTED)
                            .map(signUp -> new Change(
                                    signUp, times.checkedIn(signUp, records.apply(signUp), null), caller.accountId()))
                            .toList());
            writer.apply(
                    job,
                    signUps.among(jobId, entries.keySet()).stream()
                            .flatMap(signUp -> about(
                                    signUp, () -> closed(times, signUp, records.apply(signUp), entryOf.apply(signUp)))
                                    .map(after -> new Change(signUp, after, caller.accountId()))
                                    .stream())
                            .toList());
            return Moves.ChangedSignUps.seenBy(caller, job, signUps.among(jobId, entries.keySet()));
        });
    }

    /** The check-outs that wait for a check-in, by sign-up. Finishing the roster makes them count. */
    public Map<Long, Instant> heldCheckOuts(Caller caller, JobDetails job, List<SignUpDetails> listed) {
        caller.require(Right.PLAN, job.unit());
        List<SignUpDetails> admitted = listed.stream()
                .filter(signUp -> signUp.status() == SignUpStatus.ADMITTED)
                .toList();
        Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(List.of(), admitted);
        var held = new HashMap<Long, Instant>();
        admitted.forEach(
                signUp -> records.apply(signUp).out(job.startsAt()).ifPresent(out -> held.put(signUp.id(), out.at())));
        return held;
    }

    private static Stream<Punch> punchesOf(Caller caller, TimeSheet times, SignUpDetails signUp, ClosingEntry entry) {
        Punch out = TimeClock.punchOf(caller, times, signUp, Punch.PunchKind.OUT, entry.details());
        Instant typed = entry.checkedInAt();
        return typed == null && signUp.checkedInAt() != null
                ? Stream.of(out)
                : Stream.of(
                        Punch.of(
                                signUp.id(),
                                Punch.PunchKind.IN,
                                typed == null ? times.job().startsAt() : times.requirePlausible("checkedInAt", typed),
                                typed == null ? Punch.PunchSource.ASSUMED : Punch.PunchSource.COORDINATOR,
                                caller.accountId(),
                                null),
                        out);
    }

    private static Optional<SignUpDetails> closed(
            TimeSheet times, SignUpDetails signUp, TimeRecord record, ClosingEntry entry) {
        Pay pay = signUp.pay();
        if (signUp.status() == SignUpStatus.CHECKED_IN) {
            return Optional.of(times.finished(signUp, record, entry.details()));
        } else if (pay == null) {
            throw SignUpRefusals.illegal(signUp, "finish");
        } else if ((entry.breakMinutes() != null && entry.breakMinutes() != pay.breakMinutes())
                || (entry.at() != null && !entry.at().equals(signUp.finishedAt()))
                || (entry.checkedInAt() != null && !entry.checkedInAt().equals(signUp.checkedInAt()))) {
            throw Refusal.of(RefusalCode.FINISH_CHANGED, signUp.id());
        } else if (entry.pieces() == null || entry.pieces().equals(pay.pieces())) {
            return Optional.empty();
        } else if (pay.pieces() != null) {
            throw Refusal.of(RefusalCode.PIECES_CHANGED, signUp.id());
        }
        return Optional.of(times.corrected(
                        signUp,
                        record,
                        new WorkedTimes.Correction(null, null, null, null, null, "", null, null, entry.pieces(), null))
                .movedTo(SignUpStatus.FINISHED, signUp.reason()));
    }

    /** A refusal says which row it is about. */
    private static <T> T about(SignUpDetails signUp, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw refusal.with("signUpId", signUp.id());
        }
    }
}
