package io.muster.allocation;

import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.Ledger;
import io.muster.signup.Refusals;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpRights;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that a coordinator gives by hand, without a round. */
@ApplicationScoped
public class Placements {
    /** The worker who takes the place. */
    public record Replacement(
            @NotNull Long workerId,
            @Size(max = 500) @Line @Nullable String reason) {}

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    Ledger ledger;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** Gives one worker's place to another. It is never free in between, so this is the one way past the waitlist. */
    public SignUp replace(Caller caller, long id, Replacement input) {
        long jobId = rights.coordinatedJob(caller, id);
        inputs.check(input);
        rights.requireMayName(caller, jobs.organizationOf(jobId), input.workerId());
        long actorId = caller.accountId();
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp leaving = signUps.get(id);
            if (leaving.status() != SignUpStatus.PENDING && leaving.status() != SignUpStatus.ADMITTED) {
                throw Refusals.illegal(leaving, "replace");
            }
            var changes = new ArrayList<Change>();
            changes.add(new Change(
                    leaving, leaving.movedTo(SignUpStatus.CANCELLED, Texts.tidyOrNull(input.reason())), actorId));
            return seat(new Ledger.Newcomer(job, input.workerId(), leaving.status(), actorId), changes);
        });
    }

    /** Gives a free place whatever the job's hours for signing up say. */
    SignUp walkIn(Caller caller, long jobId, long workerId) {
        rights.requireMayName(caller, jobs.organizationOf(jobId), workerId);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            return seat(
                    new Ledger.Newcomer(job, workerId, SignUpStatus.seatedOn(job), caller.accountId()),
                    new ArrayList<>());
        });
    }

    /** The newcomer's entry on the waitlist, if they have one, ends with the other changes. */
    private SignUp seat(Ledger.Newcomer newcomer, List<Change> changes) {
        signUps.live(newcomer.job().id(), newcomer.workerId()).ifPresent(own -> {
            if (own.status() != SignUpStatus.WAITLISTED) {
                throw Refusals.alreadySignedUp(own.id());
            }
            changes.add(new Change(own, own.movedTo(SignUpStatus.EXPIRED, null), newcomer.actorId()));
        });
        return ledger.apply(newcomer.job(), changes, List.of(newcomer)).get(0);
    }
}
