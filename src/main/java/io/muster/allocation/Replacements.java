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

/** Gives one worker's place to another. It is never free in between, so this is the one way past the waitlist. */
@ApplicationScoped
public class Replacements {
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

    public SignUp replace(Caller caller, long id, Replacement input) {
        long jobId = signUps.get(id).jobId();
        long organizationId = jobs.organizationOf(jobId);
        caller.requireCoordinatorOf(organizationId);
        inputs.check(input);
        rights.requireMayName(caller, organizationId, input.workerId());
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
            signUps.live(jobId, input.workerId()).ifPresent(own -> {
                if (own.status() != SignUpStatus.WAITLISTED) {
                    throw Refusals.alreadySignedUp(own.id());
                }
                changes.add(new Change(own, own.movedTo(SignUpStatus.EXPIRED, null), actorId));
            });
            var newcomer = new Ledger.Newcomer(job, input.workerId(), leaving.status(), actorId);
            return ledger.apply(job, changes, List.of(newcomer)).get(0);
        });
    }
}
