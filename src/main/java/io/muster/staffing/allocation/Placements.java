package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.Overrides;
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
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The places that a coordinator gives by hand, without a round. */
@ApplicationScoped
public class Placements {
    /** The worker who takes the place. With {@code override} and a reason, also if a rule bars them. */
    public record Replacement(
            @NotNull Long workerId,
            @Size(max = 500) @SingleLine @Nullable String reason,
            @Nullable Boolean override) {}

    /**
     * Workers for a job, whatever its hours for signing up say.
     *
     * @param replacing sign-ups that lose their places in the same step
     * @param override with a {@code reason}: also if a rule bars them
     */
    public record Placement(
            @NotNull @Size(min = 1, max = MOST) List<Long> workerIds,
            @Size(max = MOST) @Nullable List<Long> replacing,
            @Size(max = 500) @SingleLine @Nullable String reason,
            @Nullable Boolean override) {}

    private static final int MOST = 100;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    SignUpWriter writer;

    @Inject
    Overrides overrides;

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

    /** Gives one worker's place to another, in the state that it had. */
    public SignUpDetails replace(Caller caller, long id, Replacement input) {
        long jobId = rights.jobOf(caller, Right.PLAN, id);
        inputs.check(input);
        var one = new Placement(List.of(input.workerId()), List.of(id), input.reason(), input.override());
        return place(
                caller,
                jobId,
                one,
                leaving -> requireNonNull(leaving.get(0).before()).status(),
                (job, placed) -> placed.get(0));
    }

    /**
     * All or none. A replaced worker's place is never free in between, so it passes the waitlist. The workers are admitted.
     * Somebody who was rejected or marked as absent gets their own sign-up back.
     */
    public Moves.ChangedSignUps place(Caller caller, long jobId, Placement input) {
        return place(
                caller,
                jobId,
                input,
                leaving -> SignUpStatus.ADMITTED,
                (job, placed) -> Moves.ChangedSignUps.seenBy(caller, job, placed));
    }

    /** The steps that take these sign-ups off the locked job. Once the shift has begun, an admitted worker is absent. */
    public List<Change> dismissals(
            JobDetails job, @Nullable List<Long> signUpIds, @Nullable String reason, long actorId) {
        if (signUpIds == null || signUpIds.isEmpty()) {
            return List.of();
        } else if (signUpIds.stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("replacing", "must be a list of ids");
        }
        return signUps.among(job.id(), signUpIds).stream()
                .map(leaving -> {
                    if (!CancelDeadlines.binds(leaving.status())) {
                        throw SignUpRefusals.illegal(leaving, "replace").with("workerId", leaving.workerId());
                    }
                    boolean absent = leaving.status() == SignUpStatus.ADMITTED && job.hasBegun(clock.instant());
                    return new Change(
                            leaving,
                            leaving.movedTo(absent ? SignUpStatus.NO_SHOW : SignUpStatus.CANCELLED, reason),
                            actorId);
                })
                .toList();
    }

    private <T extends Record> T place(
            Caller caller,
            long jobId,
            Placement input,
            Function<List<Change>, SignUpStatus> status,
            BiFunction<JobDetails, List<SignUpDetails>, T> answer) {
        Unit unit = jobs.unitOf(caller, jobId);
        caller.require(Right.PLAN, unit);
        inputs.check(input);
        List<Long> workerIds = input.workerIds();
        if (workerIds.stream().anyMatch(Objects::isNull)
                || Set.copyOf(workerIds).size() < workerIds.size()) {
            throw Refusal.invalid("workerIds", "must be a list of different ids");
        }
        workerIds.forEach(id -> rights.requireMayName(caller, unit, id));
        Overrides.Waiver waiver = overrides.waiverOf(caller, unit.organizationId(), input.override(), input.reason());
        // The reason for an override is about the newcomer, and is none of the other worker's business.
        String reason = waiver == null ? Texts.tidyOrNull(input.reason()) : null;
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            List<Change> leaving = dismissals(job, input.replacing(), reason, caller.accountId());
            return answer.apply(
                    job, seatAll(job, workerIds, leaving, status.apply(leaving), caller.accountId(), waiver));
        });
    }

    private List<SignUpDetails> seatAll(
            JobDetails job,
            List<Long> workerIds,
            List<Change> leaving,
            SignUpStatus status,
            long actorId,
            Overrides.@Nullable Waiver waiver) {
        Supplier<Map<Long, SignUpDetails>> live = () -> Maps.uniqueIndex(
                signUps.select("s.job_id = ? AND s.worker_id IN (?) AND s.live = 1", job.id(), workerIds),
                SignUpDetails::workerId);
        Map<Long, SignUpDetails> earlier = live.get();
        var changes = new ArrayList<>(leaving);
        var newcomers = new ArrayList<SignUpWriter.Newcomer>();
        for (long workerId : workerIds) {
            SignUpDetails own = earlier.get(workerId);
            if (own != null && (own.status() == SignUpStatus.REJECTED || own.status() == SignUpStatus.NO_SHOW)) {
                changes.add(new Change(own, own.movedTo(status, null), actorId, SignUpsChanged.Cause.UNDO));
            } else {
                var newcomer = new SignUpWriter.Newcomer(job, workerId, status, actorId);
                changes.addAll(own == null ? List.of() : writer.makingWayFor(newcomer));
                newcomers.add(newcomer);
            }
        }
        writer.apply(job, changes, newcomers, waiver);
        return workerIds.stream().map(live.get()::get).toList();
    }

    /** Gives a free place: to a walk-in whatever the job's hours for signing up say, and with an override whatever the rules do. */
    SignUpDetails give(Caller caller, long jobId, long workerId, SignUps.SignUpRequest request) {
        Unit unit = jobs.unitOf(caller, jobId);
        rights.requireMayName(caller, unit, workerId);
        Overrides.Waiver waiver =
                overrides.waiverOf(caller, unit.organizationId(), request.override(), request.reason());
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            if (!Boolean.TRUE.equals(request.walkIn()) && job.status() != JobStatus.OPEN) {
                throw SignUpRefusals.notOpen(job.status());
            }
            var newcomer = new SignUpWriter.Newcomer(job, workerId, SignUpStatus.seatedOn(job), caller.accountId());
            return writer.apply(job, writer.makingWayFor(newcomer), List.of(newcomer), waiver)
                    .get(0);
        });
    }
}
