package io.muster.staffing.allocation;

import io.muster.platform.Caller;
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
import org.jspecify.annotations.Nullable;

/** The places that a coordinator gives by hand, without a round. */
@ApplicationScoped
public class Placements {
    /** The worker who takes the place. With {@code override} and a reason, also if a rule bars them. */
    public record Replacement(
            @NotNull Long workerId,
            @Size(max = 500) @SingleLine @Nullable String reason,
            @Nullable Boolean override) {}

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

    /**
     * Gives one worker's place to another. It is never free in between, so this is the one way past the waitlist. Once the shift has begun, an admitted worker who is replaced is absent.
     * Somebody who was rejected or marked as absent gets their own sign-up back.
     */
    public SignUpDetails replace(Caller caller, long id, Replacement input) {
        long jobId = rights.jobOf(caller, Right.PLAN, id);
        inputs.check(input);
        rights.requireMayName(caller, jobs.unitOf(jobId), input.workerId());
        Overrides.Waiver waiver =
                overrides.waiverOf(caller, jobs.organizationOf(jobId), input.override(), input.reason());
        long actorId = caller.accountId();
        // The reason for an override is about the newcomer, and is none of the other worker's business.
        String reason = waiver == null ? Texts.tidyOrNull(input.reason()) : null;
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUpDetails leaving = signUps.get(id);
            if (leaving.status() != SignUpStatus.PENDING && leaving.status() != SignUpStatus.ADMITTED) {
                throw SignUpRefusals.illegal(leaving, "replace");
            }
            var changes = new ArrayList<Change>();
            boolean absent = leaving.status() == SignUpStatus.ADMITTED
                    && !clock.instant().isBefore(job.startsAt());
            changes.add(new Change(
                    leaving, leaving.movedTo(absent ? SignUpStatus.NO_SHOW : SignUpStatus.CANCELLED, reason), actorId));
            SignUpDetails returning = signUps.live(jobId, input.workerId())
                    .filter(own -> own.status() == SignUpStatus.REJECTED || own.status() == SignUpStatus.NO_SHOW)
                    .orElse(null);
            if (returning == null) {
                return seat(
                        new SignUpWriter.Newcomer(job, input.workerId(), leaving.status(), actorId), changes, waiver);
            }
            changes.add(new Change(
                    returning, returning.movedTo(leaving.status(), null), actorId, SignUpsChanged.Cause.UNDO));
            writer.apply(job, changes, List.of(), waiver);
            return signUps.get(returning.id());
        });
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
            return seat(
                    new SignUpWriter.Newcomer(job, workerId, SignUpStatus.seatedOn(job), caller.accountId()),
                    new ArrayList<>(),
                    waiver);
        });
    }

    private SignUpDetails seat(
            SignUpWriter.Newcomer newcomer, List<Change> changes, Overrides.@Nullable Waiver waiver) {
        changes.addAll(writer.makingWayFor(newcomer));
        return writer.apply(newcomer.job(), changes, List.of(newcomer), waiver).get(0);
    }
}
