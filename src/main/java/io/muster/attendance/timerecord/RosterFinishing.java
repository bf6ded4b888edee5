package io.muster.attendance.timerecord;

import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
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
import java.util.Objects;
import java.util.Optional;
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
            @Nullable SignUpStatus expectedStatus) {}

    /** Sign-ups of one job. */
    public record ClosingSheet(
            @NotNull @Size(min = 1, max = Paging.MAX_LIMIT) List<ClosingEntry> entries) {}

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
    Inputs inputs;

    @Inject
    Clock clock;

    /** All or none. Somebody who is only admitted counts as there from the start. Somebody who has finished gets their pieces, if they have none yet. Safe to repeat. */
    public Moves.ChangedSignUps finishAll(Caller caller, long jobId, ClosingSheet sheet) {
        caller.requireCoordinatorOf(jobs.organizationOf(caller, jobId));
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
            var times = new TimeSheet(job, clock.instant());
            List<SignUpDetails> before = signUps.among(jobId, entries.keySet());
            before.forEach(signUp -> signUp.requireStatus(
                    Objects.requireNonNull(entries.get(signUp.id())).expectedStatus()));
            if (clock.instant().isBefore(job.startsAt())
                    && entries.values().stream().anyMatch(entry -> entry.at() == null)) {
                throw Refusal.of(RefusalCode.NOT_BEGUN);
            }
            writer.apply(
                    job,
                    before.stream()
                            .filter(signUp -> signUp.status() == SignUpStatus.ADMITTED)
                            .map(signUp -> new Change(
                                    signUp,
                                    times.checkedIn(signUp.movedTo(SignUpStatus.CHECKED_IN, null), job.startsAt()),
                                    caller.accountId()))
                            .toList());
            writer.apply(
                    job,
                    signUps.among(jobId, entries.keySet()).stream()
                            .flatMap(signUp -> closed(times, signUp, Objects.requireNonNull(entries.get(signUp.id())))
                                    .map(after -> new Change(signUp, after, caller.accountId()))
                                    .stream())
                            .toList());
            return new Moves.ChangedSignUps(signUps.among(jobId, entries.keySet()));
        });
    }

    private static Optional<SignUpDetails> closed(TimeSheet times, SignUpDetails signUp, ClosingEntry entry) {
        Pay pay = signUp.pay();
        try {
            if (signUp.status() == SignUpStatus.CHECKED_IN) {
                return Optional.of(times.finished(
                        signUp.movedTo(SignUpStatus.FINISHED, null), entry.at(), entry.breakMinutes(), entry.pieces()));
            } else if (pay == null) {
                throw SignUpRefusals.illegal(signUp, "finish");
            } else if ((entry.breakMinutes() != null && entry.breakMinutes() != pay.breakMinutes())
                    || (entry.at() != null && !entry.at().equals(signUp.finishedAt()))) {
                throw Refusal.of(RefusalCode.FINISH_CHANGED, signUp.id());
            } else if (entry.pieces() == null || entry.pieces().equals(pay.pieces())) {
                return Optional.empty();
            } else if (pay.pieces() != null) {
                throw Refusal.of(RefusalCode.PIECES_CHANGED, signUp.id());
            }
            return Optional.of(times.corrected(
                            signUp,
                            new WorkedTimes.Correction(
                                    null, null, null, null, null, "", null, null, entry.pieces(), null))
                    .movedTo(SignUpStatus.FINISHED, signUp.reason()));
        } catch (Refusal refusal) {
            throw refusal.with("signUpId", signUp.id());
        }
    }
}
