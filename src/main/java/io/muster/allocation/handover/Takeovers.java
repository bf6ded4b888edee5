package io.muster.allocation.handover;

import static java.util.Objects.requireNonNull;

import io.muster.allocation.handover.HandOver.HandOverStatus;
import io.muster.audit.History;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.CancelDeadlines;
import io.muster.signup.Ledger;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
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
            @Size(max = 500) @Line @Nullable String reason) {
        public HandOverRefusal {
            reason = Texts.tidyOrNull(reason);
        }
    }

    @Inject
    HandOverStore handOvers;

    @Inject
    HandOverBoard board;

    @Inject
    FirstCalls firstCalls;

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    Moves moves;

    @Inject
    History history;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** Returns the caller's new sign-up. Safe to repeat. */
    public SignUp take(Caller caller, long id) {
        HandOver seen = board.get(caller, id);
        long takerId = caller.accountId();
        if (seen.toWorkerId() != null && seen.toWorkerId() != takerId) {
            throw Refusal.forbidden("This hand-over is for somebody else.");
        }
        try {
            return transactions.change(caller, () -> {
                Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
                HandOver handOver = handOvers.get(id);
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
    public HandOver approve(Caller caller, long id) {
        HandOver seen = coordinated(caller, id);
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
            List<SignUp> made = madeBy(handOvers.get(id));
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
    public HandOver refuse(Caller caller, long id, HandOverRefusal input) {
        HandOver seen = coordinated(caller, id);
        inputs.check(input);
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> locked = places.lock(seen.jobIds(), Locking.WAIT);
            HandOver handOver = handOvers.get(id);
            if (handOver.status() == HandOverStatus.REFUSED) {
                return handOver;
            }
            List<SignUp> made = madeBy(handOver);
            if (!handOver.awaitsApproval()
                    || !made.stream().allMatch(signUp -> CancelDeadlines.binds(signUp.status()))) {
                throw nothingToApprove();
            }
            List<Ledger.Transfer> back = made.stream()
                    .map(taken -> {
                        SignUp given = signUps.get(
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
                                new Ledger.Newcomer(
                                        requireNonNull(locked.get(taken.jobId())),
                                        given.workerId(),
                                        earlier,
                                        caller.accountId()));
                    })
                    .toList();
            handOvers.moving(
                    id, HandOverStatus.REFUSED, made.stream().map(SignUp::id).toList(), () -> ledger.exchange(back));
            return handOvers.announce(id, caller.accountId(), input.reason());
        });
    }

    private SignUp take(HandOver handOver, Map<Long, JobDetails> locked, long takerId) {
        JobDetails job = requireNonNull(locked.get(handOver.jobId()));
        if (handOver.status() != HandOverStatus.OPEN
                || !locked.values().stream().allMatch(one -> HandOver.possibleOn(one, clock.instant()))) {
            throw HandOvers.over(handOver);
        } else if (handOver.swapOnly()) {
            throw Refusal.conflict("swap-only", "This place is offered only for another in return. Propose a swap.");
        }
        HandOver kept = firstCalls.passOn(job, handOver);
        if (kept.keptForWorkerId() != null && !kept.asks(takerId)) {
            throw Refusal.conflict("waitlist-first", "The place is kept for somebody on the waitlist.")
                    .with("keptUntil", requireNonNull(kept.keptUntil()));
        }
        var transfers = new ArrayList<>(List.of(givenUp(job, handOver.signUpId(), takerId)));
        if (handOver.forSignUpId() != null) {

            transfers.add(givenUp(
                    requireNonNull(locked.get(handOver.forJobId())), handOver.forSignUpId(), handOver.workerId()));
        }
        List<SignUp> made = handOvers.moving(
                handOver.id(),
                HandOverStatus.TAKEN,
                Stream.concat(Stream.of(handOver.signUpId()), Stream.ofNullable(handOver.forSignUpId()))
                        .toList(),
                () -> ledger.exchange(transfers));
        handOvers.recordTaker(
                handOver.id(),
                made.get(0),
                made.size() > 1 ? Long.valueOf(made.get(1).id()) : null);
        return made.get(0);
    }

    private Ledger.Transfer givenUp(JobDetails job, long signUpId, long toWorkerId) {
        SignUp place = signUps.get(signUpId);
        return transfer(
                new Change(place, place.movedTo(SignUpStatus.CANCELLED, null), place.workerId()),
                new Ledger.Newcomer(job, toWorkerId, SignUpStatus.seatedOn(job), toWorkerId));
    }

    private Ledger.Transfer transfer(Change leaving, Ledger.Newcomer newcomer) {
        return new Ledger.Transfer(
                Stream.concat(Stream.of(leaving), ledger.makingWayFor(newcomer).stream())
                        .toList(),
                newcomer);
    }

    private List<SignUp> madeBy(HandOver handOver) {
        return handOver.status() != HandOverStatus.TAKEN
                ? List.of()
                : Stream.concat(
                                Stream.ofNullable(handOver.takenSignUpId()),
                                Stream.ofNullable(handOver.gainedSignUpId()))
                        .map(signUps::get)
                        .toList();
    }

    private HandOver coordinated(Caller caller, long id) {
        HandOver handOver = handOvers.get(id);
        caller.requireCoordinatorOf(jobs.organizationOf(handOver.jobId()));
        return handOver;
    }

    private static Refusal swapBarred() {
        return Refusal.conflict("swap-barred", "The other worker cannot take your shift, so nothing was swapped.");
    }

    private static Refusal nothingToApprove() {
        return Refusal.conflict(
                "nothing-to-approve", "The hand-over does not await approval, or one of its places has changed again.");
    }
}
