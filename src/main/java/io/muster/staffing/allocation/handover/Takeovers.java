package io.muster.staffing.allocation.handover;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.handover.HandOverDetails.HandOverStatus;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a place's holder, in one transaction. Where the job needs admission the new sign-up is pending, and a coordinator approves the change or turns it back. */
@ApplicationScoped
public class Takeovers {
    /** Both workers can read it. */
    public record HandOverRefusal(
            @Size(max = 500) @SingleLine @Nullable String reason) {
        public HandOverRefusal {
            reason = Texts.tidyOrNull(reason);
        }
    }

    @Inject
    HandOverStore handOvers;

    @Inject
    HandOverReader reader;

    @Inject
    WaitlistHandOvers waitlistHandOvers;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    Moves moves;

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
    Clock clock;

    /** Returns the caller's new sign-up. Safe to repeat. */
    public SignUpDetails take(Caller caller, long id) {
        HandOverDetails seen = reader.get(caller, id);
        long takerId = caller.accountId();
        if (seen.toWorkerId() != null && seen.toWorkerId() != takerId) {
            throw Refusal.of(RefusalCode.HAND_OVER_FOR_OTHER);
        }
        try {
            return transactions.change(caller, () -> {
                Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
                HandOverDetails handOver = handOvers.get(id);
                return handOver.status() == HandOverStatus.TAKEN && Objects.equals(handOver.takerId(), takerId)
                        ? signUps.get(requireNonNull(handOver.takenSignUpId()))
                        : take(handOver, locked, takerId);
            });
        } catch (Refusal refusal) {
            // Why a rule bars the other worker is none of the caller's business.
            throw refusal.facts().get("workerId") instanceof Long barred && barred != takerId ? swapBarred() : refusal;
        }
    }

    /** Admits whoever is pending because of it. Safe to repeat. */
    public HandOverDetails approve(Caller caller, long id) {
        HandOverDetails seen = coordinated(caller, id);
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
            List<SignUpDetails> made = madeBy(handOvers.get(id));
            if (made.isEmpty()) {
                throw nothingToApprove();
            }
            made.stream()
                    .filter(signUp -> signUp.status() == SignUpStatus.PENDING)
                    .forEach(signUp -> moves.apply(
                            requireNonNull(locked.get(signUp.jobId())),
                            signUp,
                            Move.ADMIT,
                            Moves.MoveDetails.NONE,
                            caller.accountId()));
            return handOvers.get(id);
        });
    }

    /** Gives each place back to whoever had it, if they can still take it. Safe to repeat. */
    public HandOverDetails refuse(Caller caller, long id, HandOverRefusal input) {
        HandOverDetails seen = coordinated(caller, id);
        inputs.check(input);
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
            HandOverDetails handOver = handOvers.get(id);
            if (handOver.status() == HandOverStatus.REFUSED) {
                return handOver;
            }
            List<SignUpDetails> made = madeBy(handOver);
            if (!handOver.awaitsApproval()
                    || !made.stream().allMatch(signUp -> CancelDeadlines.binds(signUp.status()))) {
                throw nothingToApprove();
            }
            List<SignUpWriter.Transfer> back = made.stream()
                    .map(taken -> {
                        SignUpDetails given = signUps.get(
                                taken.jobId() == handOver.jobId()
                                        ? handOver.signUpId()
                                        : requireNonNull(handOver.forSignUpId()));

                        SignUpStatus earlier = history.statusBefore(given.id(), Texts.slug(SignUpStatus.CANCELLED))
                                .map(SignUpStatus::valueOf)
                                .orElseThrow();
                        return transfer(
                                new Change(
                                        taken,
                                        taken.movedTo(SignUpStatus.CANCELLED, input.reason()),
                                        caller.accountId()),
                                new SignUpWriter.Newcomer(
                                        requireNonNull(locked.get(taken.jobId())),
                                        given.workerId(),
                                        earlier,
                                        caller.accountId()));
                    })
                    .toList();
            handOvers.load(id).refuse();
            handOvers.moving(made.stream().map(SignUpDetails::id).toList(), () -> writer.exchange(back));
            return handOvers.announce(id, caller.accountId(), input.reason());
        });
    }

    private SignUpDetails take(HandOverDetails handOver, Map<Long, JobDetails> locked, long takerId) {
        JobDetails job = requireNonNull(locked.get(handOver.jobId()));
        HandOver offer = handOvers.load(handOver.id());
        offer.requireTakeable(
                locked.values().stream().allMatch(one -> HandOverDetails.possibleOn(one, clock.instant())));
        HandOverDetails kept = waitlistHandOvers.passOn(job, handOver);
        if (kept.keptForWorkerId() != null && !kept.asks(takerId)) {
            throw Refusal.of(RefusalCode.WAITLIST_FIRST).with("keptUntil", requireNonNull(kept.keptUntil()));
        }
        var transfers = new ArrayList<>(List.of(givenUp(job, handOver.signUpId(), takerId)));
        if (handOver.forSignUpId() != null) {

            transfers.add(givenUp(
                    requireNonNull(locked.get(handOver.forJobId())), handOver.forSignUpId(), handOver.workerId()));
        }
        offer.take();
        List<SignUpDetails> made = handOvers.moving(
                Stream.concat(Stream.of(handOver.signUpId()), Stream.ofNullable(handOver.forSignUpId()))
                        .toList(),
                () -> writer.exchange(transfers));
        offer.recordSignUps(
                made.get(0).id(), made.size() > 1 ? Long.valueOf(made.get(1).id()) : null);
        handOvers.announce(handOver.id(), takerId, null);
        return made.get(0);
    }

    private SignUpWriter.Transfer givenUp(JobDetails job, long signUpId, long toWorkerId) {
        SignUpDetails place = signUps.get(signUpId);
        return transfer(
                new Change(place, place.movedTo(SignUpStatus.CANCELLED, null), place.workerId()),
                new SignUpWriter.Newcomer(job, toWorkerId, SignUpStatus.seatedOn(job), toWorkerId));
    }

    private SignUpWriter.Transfer transfer(Change leaving, SignUpWriter.Newcomer newcomer) {
        return new SignUpWriter.Transfer(
                Stream.concat(Stream.of(leaving), writer.makingWayFor(newcomer).stream())
                        .toList(),
                newcomer);
    }

    private List<SignUpDetails> madeBy(HandOverDetails handOver) {
        return handOver.status() != HandOverStatus.TAKEN
                ? List.of()
                : Stream.concat(
                                Stream.ofNullable(handOver.takenSignUpId()),
                                Stream.ofNullable(handOver.gainedSignUpId()))
                        .map(signUps::get)
                        .toList();
    }

    private HandOverDetails coordinated(Caller caller, long id) {
        HandOverDetails handOver = handOvers.get(id);
        handOver.jobIds().forEach(jobId -> caller.require(Right.PLAN, jobs.unitOf(jobId)));
        return handOver;
    }

    private static Refusal swapBarred() {
        return Refusal.of(RefusalCode.SWAP_BARRED);
    }

    private static Refusal nothingToApprove() {
        return Refusal.of(RefusalCode.NOTHING_TO_APPROVE);
    }
}
