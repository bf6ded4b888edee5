package io.muster.signup;

import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a coordinator does to several sign-ups in one step. */
@ApplicationScoped
public class RosterChanges {
    /** Sign-ups of one job. */
    public record Selection(
            @NotNull @Size(min = 1, max = Paging.MAX_LIMIT) List<Long> signUpIds,
            @Size(max = 500) @Line @Nullable String reason) {}

    /** The sign-ups after the change. */
    public record ChangedSignUps(List<SignUp> signUps) {}

    /** The worker who takes the place. */
    public record Replacement(
            @NotNull Long workerId,
            @Size(max = 500) @Line @Nullable String reason) {}

    /** A mail to everybody who has a place, and to the waitlist if that is asked for. */
    public record RosterMessage(
            @NotBlank @Size(max = 200) @Line String subject,

            @NotBlank
            @Size(max = 10_000)
            @Pattern(regexp = Texts.PARAGRAPHS, message = "must not hold control characters")
            String text,

            @Nullable Boolean includeWaitlist) {}

    /** How many mails were queued. */
    public record Recipients(int recipients) {}

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    Moves moves;

    @Inject
    Notices notices;

    @Inject
    Rosters rosters;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** All or none. One that is already in the state is left as it is. */
    public ChangedSignUps decide(Caller caller, long jobId, boolean admit, Selection selection) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(selection);
        Move move = admit ? Move.ADMIT : Move.REJECT;
        String chosen = "s.job_id = ? AND s.id IN (?) ORDER BY s.id";
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            List<SignUp> found = signUps.select(chosen, jobId, selection.signUpIds());
            var missing = new LinkedHashSet<>(selection.signUpIds());
            found.forEach(signUp -> missing.remove(signUp.id()));
            if (!missing.isEmpty()) {
                throw Refusal.invalid("signUpIds", "must be sign-ups of this job, which " + missing + " are not");
            }
            ledger.apply(
                    job,
                    found.stream()
                            .filter(signUp -> signUp.status() != move.targetOn(job))
                            .map(signUp -> new Change(
                                    signUp,
                                    signUp.movedTo(
                                            moves.targetOf(job, signUp, move), Texts.tidyOrNull(selection.reason())),
                                    caller.accountId()))
                            .toList());
            return new ChangedSignUps(signUps.select(chosen, jobId, selection.signUpIds()));
        });
    }

    /** The place passes from one to the other without ever being free, so this is the one way past the waitlist. */
    public SignUp replace(Caller caller, long id, Replacement input) {
        long jobId = signUps.get(id).jobId();
        long organizationId = jobs.organizationOf(jobId);
        caller.requireCoordinatorOf(organizationId);
        inputs.check(input);
        long workerId = input.workerId();
        rosters.requireMayName(caller, organizationId, workerId);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp leaving = signUps.get(id);
            if (leaving.status() != SignUpStatus.PENDING && leaving.status() != SignUpStatus.ADMITTED) {
                throw Refusals.illegal(leaving, "replace");
            }
            moves.requireFreeToWork(job, workerId);
            var changes = new ArrayList<>(List.of(new Change(
                    leaving,
                    leaving.movedTo(SignUpStatus.CANCELLED, Texts.tidyOrNull(input.reason())),
                    caller.accountId())));
            SignUp waiting = signUps.live(jobId, List.of(workerId)).get(workerId);
            if (waiting != null && waiting.status() != SignUpStatus.WAITLISTED) {
                throw Refusals.alreadySignedUp(waiting.id());
            } else if (waiting != null) {
                changes.add(new Change(waiting, waiting.movedTo(SignUpStatus.EXPIRED, null), caller.accountId()));
            }
            ledger.write(job, changes);
            return ledger.add(List.of(new Ledger.Newcomer(job, workerId, leaving.status(), caller.accountId())))
                    .get(0);
        });
    }

    public Recipients write(Caller caller, long jobId, RosterMessage message) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(message);
        boolean waitlist = Boolean.TRUE.equals(message.includeWaitlist());
        return transactions.change(caller, () -> {
            List<SignUp> told = signUps.inStates(
                    jobId,
                    SignUpStatus.where(
                            status -> status.occupiesPlace() || (waitlist && status == SignUpStatus.WAITLISTED)));
            notices.send(
                    "message",
                    jobs.get(jobId),
                    told,
                    (signUp, language) -> Map.of("subject", message.subject(), "text", message.text()));
            return new Recipients(told.size());
        });
    }
}
