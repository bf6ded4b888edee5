package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Language;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Answers an offer through its mailed link, which needs no login. Once the offer is over, the link says how it ended. */
@ApplicationScoped
public class Offers {
    /** An offer that is open, its worker's language, and the rules that keep them from taking it. */
    public record Offer(Language language, JobDetails job, Instant deadline, List<Objection> objections) {}

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Eligibility eligibility;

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

    public Offer inspect(String token) {
        SignUpDetails offer = open(token);
        JobDetails job = jobs.get(offer.jobId());
        return new Offer(
                accounts.profile(offer.workerId()).language(),
                job,
                requireNonNull(offer.offerExpiresAt()),
                eligibility.preview(job, List.of(offer.workerId())).unmet(job, offer.workerId()));
    }

    public void answer(String token, boolean accept) {
        long jobId = open(token).jobId();
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            // Read again under the lock, or a decline could cancel a place that was accepted meanwhile.
            SignUpDetails offer = open(token);
            moves.apply(job, offer, accept ? Move.ACCEPT : Move.CANCEL, Moves.MoveDetails.NONE, offer.workerId());
        });
    }

    private SignUpDetails open(String token) {
        SignUpDetails signUp = codes.read(SignUpCodes.Use.OFFER, token)
                .map(signUps::get)
                .filter(found -> !accounts.profile(found.workerId()).disabled())
                .orElseThrow(Refusal::deadLink);
        if (signUp.offerExpiresAt() == null || !clock.instant().isBefore(signUp.offerExpiresAt())) {
            throw Refusal.deadLink()
                    .with("signUpStatus", signUp.offerExpiresAt() == null ? signUp.status() : SignUpStatus.EXPIRED);
        }
        return signUp;
    }
}
