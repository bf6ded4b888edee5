package io.muster.attendance.timerecord;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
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
import io.muster.staffing.signup.Timekeeping;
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
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** When a worker came and left, and the pay that follows from it. */
@ApplicationScoped
public class WorkedTimes implements Timekeeping {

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
            return Stream.of(finishedAt, breakMinutes, hourlyRate, currency, shiftRate, pieceRate, pieces, jobTerms)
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
    Clock clock;

    public SignUpDetails correct(Caller caller, long id, Correction input) {
        long jobId = rights.coordinatedJob(caller, id);
        inputs.check(input);
        return change(caller, jobId, id, (job, before) -> corrected(caller, job, before, input));
    }

    /** The same correction for several, all or none. */
    public void correctAll(Caller caller, long jobId, List<Long> ids, Correction input) {
        caller.requireCoordinatorOf(jobs.organizationOf(caller, jobId));
        inputs.check(input);
        changeAll(jobId, ids, (job, before) -> corrected(caller, job, before, input));
    }

    /** Confirms pay that was flagged, until its next change. Safe to repeat. */
    public SignUpDetails approve(Caller caller, long id) {
        return change(caller, rights.coordinatedJob(caller, id), id, (job, before) -> approved(caller, before));
    }

    /** All or none, and only while each has the pay that was seen. */
    public void approveAll(Caller caller, long jobId, List<SignUpDetails> seen) {
        caller.requireCoordinatorOf(jobs.organizationOf(caller, jobId));
        Map<Long, Optional<Pay>> shown =
                seen.stream().collect(Collectors.toMap(SignUpDetails::id, signUp -> Optional.ofNullable(signUp.pay())));
        changeAll(jobId, shown.keySet(), (job, before) -> {
            if (before.pay() != null
                    && before.pay().needsReview()
                    && !Optional.of(before.pay()).equals(shown.get(before.id()))) {
                throw Refusal.of(RefusalCode.CHANGED_MEANWHILE);
            }
            return approved(caller, before);
        });
    }

    /** A worker's own way out of a check-in, which would otherwise bar them from every other job until this one ends. */
    public SignUpDetails leave(Caller caller, long id) {
        SignUpDetails own = signUps.get(id);
        caller.requireSelfOrAdministrator(own.workerId());
        return change(caller, own.jobId(), id, (job, before) -> {
            if (job.isOver(clock.instant())) {
                throw SignUpRefusals.shiftOver();
            }
            return Stream.of(released(job, before.requireStatus(SignUpStatus.CHECKED_IN), caller.accountId()));
        });
    }

    @Override
    public Change released(JobDetails job, SignUpDetails signUp, long actorId) {
        return new TimeSheet(job, clock.instant()).released(signUp, actorId);
    }

    @Override
    public SignUpDetails checkedIn(JobDetails job, SignUpDetails signUp, @Nullable Instant at) {
        return new TimeSheet(job, clock.instant()).checkedIn(signUp, at);
    }

    @Override
    public SignUpDetails finished(
            JobDetails job,
            SignUpDetails signUp,
            @Nullable Instant at,
            @Nullable Integer breakMinutes,
            @Nullable Integer pieces) {
        return new TimeSheet(job, clock.instant()).finished(signUp, at, breakMinutes, pieces);
    }

    private Stream<Change> corrected(Caller caller, JobDetails job, SignUpDetails before, Correction input) {
        return Stream.of(
                new Change(before, new TimeSheet(job, clock.instant()).corrected(before, input), caller.accountId()));
    }

    private static Stream<Change> approved(Caller caller, SignUpDetails before) {
        Pay pay = before.pay();
        if (pay == null) {
            throw SignUpRefusals.illegal(before, "approve");
        }
        return pay.needsReview()
                ? Stream.of(new Change(
                        before, before.paid(pay.forReview(false)), caller.accountId(), SignUpsChanged.Cause.APPROVAL))
                : Stream.empty();
    }

    private SignUpDetails change(
            Caller caller, long jobId, long id, BiFunction<JobDetails, SignUpDetails, Stream<Change>> change) {
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            writer.apply(job, change.apply(job, signUps.get(id)).toList());
            return signUps.get(id);
        });
    }

    private void changeAll(
            long jobId, Collection<Long> ids, BiFunction<JobDetails, SignUpDetails, Stream<Change>> change) {
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            writer.apply(
                    job,
                    signUps.among(jobId, ids).stream()
                            .flatMap(before -> change.apply(job, before))
                            .toList());
        });
    }
}
