package io.muster.attendance;

import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.roster.Rosters;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpCodes;
import io.muster.signup.SignUpRights;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import java.util.Set;

/** Each admitted worker's signed code, and checking in by it. The code alone does nothing: a coordinator must scan it. */
@ApplicationScoped
public class Door {
    private static final Set<SignUpStatus> ADMITTED =
            Set.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** The text in a QR code. */
    public record Ticket(@NotBlank String code) {
        public byte[] png() {
            return QrCodes.png(code);
        }
    }

    /** The job that a code is for, and its worker's language. */
    public record Holder(Language language, JobDetails job) {}

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Moves moves;

    @Inject
    SignUpRights rights;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public Ticket ticket(Caller caller, long signUpId) {
        SignUp signUp = rights.visible(caller, signUpId);
        if (!ADMITTED.contains(signUp.status())) {
            throw Refusal.conflict("not-admitted", "Only an admitted worker has a code.")
                    .with("signUpStatus", signUp.status());
        }
        return new Ticket(codes.of(SignUpCodes.Use.DOOR, signUpId));
    }

    public Holder inspect(String code) {
        SignUp signUp = codes.read(SignUpCodes.Use.DOOR, code)
                .map(signUps::get)
                .filter(found -> ADMITTED.contains(found.status()))
                .orElseThrow(Refusal::deadLink);
        return new Holder(accounts.profile(signUp.workerId()).language(), jobs.get(signUp.jobId()));
    }

    public Rosters.RosterEntry scan(Caller caller, long jobId, Ticket ticket) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(ticket);
        long id = codes.read(SignUpCodes.Use.DOOR, ticket.code())
                .orElseThrow(() -> Refusal.invalid("code", "is not a code that Muster made"));
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp signUp = signUps.get(id);
            if (signUp.jobId() != jobId) {
                throw Refusal.conflict("wrong-job", "This code is for another job.");
            }
            Profile worker = accounts.profile(signUp.workerId());
            if (signUp.checkedInAt() != null) {
                throw Refusal.conflict("already-checked-in", worker.name() + " has already checked in.")
                        .with("signUpId", id)
                        .with("checkedInAt", signUp.checkedInAt());
            }
            return new Rosters.RosterEntry(
                    moves.apply(job, signUp, Move.CHECK_IN, Moves.MoveDetails.NONE, caller.accountId()),
                    worker.name(),
                    worker.email());
        });
    }
}
