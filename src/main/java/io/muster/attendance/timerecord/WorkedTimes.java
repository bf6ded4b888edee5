package io.muster.attendance.timerecord;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Shows, corrects and approves the times of a shift, and the pay that follows from them. */
@ApplicationScoped
public class WorkedTimes {

    /** What is left out stays as it is. With {@code jobTerms}, the job's terms of today replace those that were fixed at the finish. */
    public record Correction(
            @Nullable Instant checkedInAt,
            @Nullable Instant finishedAt,
            @Min(0) @Nullable Integer breakMinutes,

            @Schema(implementation = String.class)
            @DecimalMin("0")
            @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
            @Nullable
            BigDecimal hourlyRate,

            @Nullable String currency,
            @NotBlank @Size(max = 500) @SingleLine String reason,

            @Schema(implementation = String.class)
            @DecimalMin("0")
            @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
            @Nullable
            BigDecimal shiftRate,

            @Schema(implementation = String.class)
            @DecimalMin("0")
            @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
            @Nullable
            BigDecimal pieceRate,

            @Min(0) @Nullable Integer pieces,
            @Nullable Boolean jobTerms) {

        /** Of the times and the hourly rate alone. */
        public Correction(
                @Nullable Instant checkedInAt,
                @Nullable Instant finishedAt,
                @Nullable Integer breakMinutes,
                @Nullable BigDecimal hourlyRate,
                @Nullable String currency,
                String reason) {
            this(checkedInAt, finishedAt, breakMinutes, hourlyRate, currency, reason, null, null, null, null);
        }

        public Correction {
            reason = Texts.tidy(reason);
            currency = currency == null ? null : Texts.tidy(currency).toUpperCase(Locale.ROOT);
        }

        boolean changesPay() {
            return changesRates() || Stream.of(finishedAt, breakMinutes, pieces).anyMatch(Objects::nonNull);
        }

        boolean changesRates() {
            return Stream.of(hourlyRate, currency, shiftRate, pieceRate, jobTerms)
                    .anyMatch(Objects::nonNull);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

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
    PunchStore punches;

    @Inject
    TimeClock timeClock;

    @Inject
    History history;

    @Inject
    Clock clock;

    /** In order of time. */
    public Page<Punch> punches(Caller caller, long id) {
        return new Page<>(punches.listed(rights.visible(caller, id).id()), null);
    }

    /** For somebody who was scanned and did not work. Until then, every pay run names the shift. Safe to repeat. */
    public Page<Punch> undoPunches(Caller caller, long id) {
        long jobId = rights.jobOf(caller, Right.PLAN, id);
        transactions.run(() -> {
            places.lock(jobId);
            SignUpDetails signUp = signUps.get(id);
            if (signUp.checkedInAt() != null) {
                throw SignUpRefusals.illegal(signUp, "undoing its punches");
            } else if (punches.undoAll(List.of(id), Punch.PunchKind.values())) {
                history.add(
                        List.of(new History.Note(jobId, id, caller.accountId(), "punches-undone", null, signUp, null)));
            }
        });
        return punches(caller, id);
    }

    public SignUpDetails correct(Caller caller, long id, Correction input) {
        long jobId = rights.jobOf(caller, Right.PLAN, id);
        inputs.check(input);
        return transactions.change(caller, () -> {
            correct(caller, jobId, List.of(id), input);
            return signUps.get(id).seenBy(caller, jobs.get(jobId));
        });
    }

    /** The same correction for several, all or none. */
    public void correctAll(Caller caller, long jobId, List<Long> ids, Correction input) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        inputs.check(input);
        transactions.run(() -> correct(caller, jobId, ids, input));
    }

    /** Confirms pay that was flagged, until its next change. Safe to repeat. */
    public SignUpDetails approve(Caller caller, long id) {
        long jobId = rights.jobOf(caller, Right.PAY_TERMS, id);
        return transactions.change(caller, () -> {
            approve(caller, places.lock(jobId), List.of(signUps.get(id)));
            return signUps.get(id);
        });
    }

    /** All or none, and only while each has the pay that was seen. */
    public void approveAll(Caller caller, long jobId, List<SignUpDetails> seen) {
        caller.require(Right.PAY_TERMS, jobs.unitOf(caller, jobId));
        Map<Long, Optional<Pay>> shown =
                seen.stream().collect(Collectors.toMap(SignUpDetails::id, signUp -> Optional.ofNullable(signUp.pay())));
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            List<SignUpDetails> all = signUps.among(jobId, shown.keySet());
            if (all.stream()
                    .anyMatch(before -> before.pay() != null
                            && before.pay().needsReview()
                            && !Optional.of(before.pay()).equals(shown.get(before.id())))) {
                throw Refusal.of(RefusalCode.CHANGED_MEANWHILE);
            }
            approve(caller, job, all);
        });
    }

    /** A worker's own way out of a check-in, which would otherwise bar them from every other job until this one ends. */
    public SignUpDetails leave(Caller caller, long id) {
        SignUpDetails own = signUps.get(id);
        caller.requireSelfOrAdministrator(own.workerId());
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(own.jobId());
            if (job.isOver(clock.instant())) {
                throw SignUpRefusals.shiftOver();
            }
            SignUpDetails atWork = signUps.get(id).requireStatus(SignUpStatus.CHECKED_IN);
            punches.addOnce(
                    Punch.of(
                            id,
                            Punch.PunchKind.OUT,
                            clock.instant(),
                            Punch.PunchSource.WORKER,
                            caller.accountId(),
                            null),
                    null);
            timeClock.release(job, List.of(atWork), caller.accountId());
            return signUps.get(id);
        });
    }

    private void correct(Caller caller, long jobId, List<Long> ids, Correction input) {
        TimeSheet sheet = timeClock.sheetOf(places.lock(jobId));
        caller.require(
                input.changesRates() ? Right.PAY_TERMS : Right.PLAN, sheet.job().unit());
        List<SignUpDetails> all = signUps.among(jobId, ids);
        Function<SignUpDetails, TimeRecord> records = punches.recordsAfter(
                all.stream()
                        .flatMap(signUp -> punchesOf(input, sheet, signUp, caller.accountId()))
                        .toList(),
                all);
        writer.apply(
                sheet.job(),
                all.stream()
                        .map(before -> new Change(
                                before, sheet.corrected(before, records.apply(before), input), caller.accountId()))
                        .toList());
    }

    /** So that no later scan undoes what was corrected. A break by itself leaves the time open. */
    private static Stream<Punch> punchesOf(Correction input, TimeSheet sheet, SignUpDetails signUp, long actorId) {
        Stream.Builder<Punch> made = Stream.builder();
        if (input.checkedInAt() != null) {
            made.add(Punch.of(
                    signUp.id(),
                    Punch.PunchKind.IN,
                    sheet.requirePlausible("checkedInAt", input.checkedInAt()),
                    Punch.PunchSource.CORRECTION,
                    actorId,
                    null));
        }
        if (input.finishedAt() != null) {
            made.add(Punch.of(
                    signUp.id(),
                    Punch.PunchKind.OUT,
                    sheet.requirePlausible("finishedAt", input.finishedAt()),
                    Punch.PunchSource.CORRECTION,
                    actorId,
                    input.breakMinutes()));
        } else if (input.breakMinutes() != null) {
            made.add(Punch.of(
                    signUp.id(),
                    Punch.PunchKind.OUT,
                    sheet.assumedEnd(),
                    Punch.PunchSource.ASSUMED,
                    actorId,
                    input.breakMinutes()));
        }
        return made.build();
    }

    private void approve(Caller caller, JobDetails job, List<SignUpDetails> all) {
        var changes = new ArrayList<Change>();
        for (SignUpDetails before : all) {
            Pay pay = before.pay();
            if (pay == null) {
                throw SignUpRefusals.illegal(before, "approve");
            } else if (pay.needsReview()) {
                changes.add(new Change(
                        before, before.paid(pay.forReview(false)), caller.accountId(), SignUpsChanged.Cause.APPROVAL));
            }
        }
        writer.apply(job, changes);
    }
}
