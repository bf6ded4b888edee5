package io.muster.attendance.confirmation;

import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.text.Language;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpCodes;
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
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers to "Still coming?", by the worker, by staff who have spoken to them, or through the notice's link, which needs no login. */
@ApplicationScoped
public class Confirmations {
    /** What the link's page shows. */
    public record Asked(Language language, JobDetails job, SignUpDetails signUp) {}

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    SignUpWriter writer;

    @Inject
    Moves moves;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    /** Also after the deadline, for as long as the place is theirs. Safe to repeat. {@code terms} are the job's as the caller saw them. */
    public SignUpDetails confirm(Caller caller, long id, @Nullable String terms) {
        return answer(caller, rights.ownOrWith(caller, Right.PLAN, id), terms, true);
    }

    /** For a slip of the staff. The worker is asked again. Safe to repeat. */
    public SignUpDetails takeBack(Caller caller, long id) {
        rights.jobOf(caller, Right.PLAN, id);
        return answer(caller, signUps.get(id), null, false);
    }

    public Asked inspect(String token) {
        SignUpDetails signUp =
                codes.read(SignUpCodes.Use.CONFIRM, token).map(signUps::get).orElseThrow(Refusal::deadLink);
        Profile worker = accounts.profile(signUp.workerId());
        JobDetails job = jobs.get(signUp.jobId());
        if (worker.disabled() || worker.recipient().isGone() || job.isOver(clock.instant())) {
            throw Refusal.deadLink();
        }
        return new Asked(worker.language(), job, signUp);
    }

    /** A no is the worker's own cancellation. */
    public void answer(String token, boolean coming, @Nullable String terms) {
        SignUpDetails signUp = inspect(token).signUp();
        Caller worker = Caller.of(signUp.workerId());
        if (coming) {
            confirm(worker, signUp.id(), terms);
        } else if (signUp.status() != SignUpStatus.CANCELLED) {
            moves.make(worker, signUp.id(), Move.CANCEL, Moves.MoveDetails.NONE);
        }
    }

    private SignUpDetails answer(Caller caller, SignUpDetails seen, @Nullable String terms, boolean coming) {
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(seen.jobId());
            SignUpDetails before = signUps.get(seen.id());
            Instant now = clock.instant();
            if (!CancelDeadlines.binds(before.status())) {
                throw SignUpRefusals.illegal(before, "confirm");
            } else if (job.isOver(now)) {
                throw SignUpRefusals.shiftOver();
            }
            job.requireTerms(terms);
            if (coming != (before.confirmedAt() != null)) {
                writer.apply(
                        job,
                        List.of(new Change(
                                before,
                                before.confirmed(coming ? now : null),
                                caller.accountId(),
                                SignUpsChanged.Cause.CONFIRMING)));
            }
            return signUps.get(seen.id());
        });
    }
}
