package io.muster.staffing.signup;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes back the last step of a sign-up. A place that this needs must be free, and the worker eligible for it. */
@ApplicationScoped
public class Undoing {
    /** With {@code expectedStatus}, a request that arrives twice cannot take back two steps. {@code override} needs a reason. */
    public record Undo(
            @Size(max = 500) @SingleLine @Nullable String reason,
            @Nullable SignUpStatus expectedStatus,
            @Nullable Boolean override) {
        public Undo {
            reason = Texts.tidyOrNull(reason);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    SignUpWriter writer;

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    Overrides overrides;

    @Inject
    History history;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<JobEvent> events;

    @Inject
    Clock clock;

    public SignUpDetails undo(Caller caller, long id, Undo input) {
        long jobId = rights.jobOf(caller, Right.PLAN, id);
        inputs.check(input);
        Overrides.Waiver waiver =
                overrides.waiverOf(caller, jobs.organizationOf(jobId), input.override(), input.reason());
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            write(
                    job,
                    List.of(changeOf(
                            job,
                            signUps.get(id).requireStatus(input.expectedStatus()),
                            input.reason(),
                            caller.accountId())),
                    waiver);
            return signUps.get(id).seenBy(caller, job);
        });
    }

    /** All or none, and only while each is in the state that was seen. */
    public void undoAll(Caller caller, long jobId, List<SignUpDetails> seen, @Nullable String reason) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        var input = new Undo(reason, null, null);
        inputs.check(input);
        Map<Long, SignUpStatus> expected =
                seen.stream().collect(Collectors.toMap(SignUpDetails::id, SignUpDetails::status));
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            write(
                    job,
                    signUps.among(jobId, expected.keySet()).stream()
                            .map(signUp -> changeOf(
                                    job,
                                    signUp.requireStatus(expected.get(signUp.id())),
                                    input.reason(),
                                    caller.accountId()))
                            .toList(),
                    null);
        });
    }

    /** Call with the job locked, and the sign-up read after that. Checks no rights. */
    public SignUpDetails apply(JobDetails job, SignUpDetails before, @Nullable String reason, long actorId) {
        write(job, List.of(changeOf(job, before, reason, actorId)), null);
        return signUps.get(before.id());
    }

    /** The state that an undo leads to. Empty where no person's step led here. Checks no rights. */
    public Optional<SignUpStatus> targetOf(JobDetails job, SignUpDetails signUp) {

        return switch (signUp.status()) {
            case FINISHED -> Optional.of(SignUpStatus.CHECKED_IN);
            case CHECKED_IN ->
                Optional.of(job.status() == JobStatus.CANCELLED ? SignUpStatus.CANCELLED : SignUpStatus.ADMITTED);
            case NO_SHOW -> Optional.of(SignUpStatus.ADMITTED);
            case REJECTED -> Optional.of(SignUpStatus.PENDING);
            case CANCELLED ->
                history.statusBefore(signUp.id(), Texts.slug(signUp.status()), Change.RELEASED)
                        .map(SignUpStatus::valueOf)
                        .map(before -> before == SignUpStatus.CHECKED_IN ? SignUpStatus.ADMITTED : before)
                        .or(() -> Optional.of(SignUpStatus.seatedOn(job)));
            case ADMITTED, PENDING ->
                history.statusBefore(signUp.id(), Texts.slug(signUp.status())).map(SignUpStatus::valueOf);
            case WAITLISTED, OFFERED, EXPIRED -> Optional.empty();
        };
    }

    private void write(JobDetails job, List<Change> changes, Overrides.@Nullable Waiver waiver) {
        List<Long> returning = changes.stream()
                .map(Change::before)
                .filter(before -> before != null && !before.status().occupiesPlace())
                .map(SignUpDetails::workerId)
                .toList();
        if (!returning.isEmpty()) {
            rights.lockActive(returning);
        }
        writer.apply(job, changes, List.of(), waiver);
        if (changes.stream().anyMatch(change -> change.after().status() == SignUpStatus.WAITLISTED)) {
            // A place may have come free while they were out of the line.
            events.fire(new JobEvent.PlacesFreed(job.id()));
        }
    }

    private Change changeOf(JobDetails job, SignUpDetails before, @Nullable String reason, long actorId) {
        SignUpStatus target = targetOf(job, before).orElseThrow(() -> SignUpRefusals.illegal(before, "undo"));
        if (!before.status().occupiesPlace()) {

            signUps.live(job.id(), before.workerId())
                    .filter(other -> other.id() != before.id())
                    .ifPresent(other -> {
                        throw SignUpRefusals.alreadySignedUp(other.id());
                    });
        }
        boolean lineEnded =
                job.status() == JobStatus.CANCELLED || !clock.instant().isBefore(job.signUpEnds());
        if ((target == SignUpStatus.WAITLISTED && lineEnded)
                || (target == SignUpStatus.OFFERED && job.status() != JobStatus.OPEN)) {
            throw SignUpRefusals.notOpen(job.status());
        }
        SignUpDetails after = target == SignUpStatus.OFFERED
                ? before.offeredUntil(waitlistReader.deadlineOfAnOffer(job))
                : before.movedTo(target, reason);
        return new Change(before, after, actorId, Cause.UNDO);
    }
}
