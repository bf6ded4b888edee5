package io.muster.staffing.allocation.handover;

import static java.util.Objects.requireNonNull;

import io.muster.people.member.Memberships;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.staffing.allocation.handover.HandOverDetails.HandOverStatus;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.MembersOnlyAudience;
import io.muster.staffing.job.VisibleJobs;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Offers a place, and takes the offer back. The deadline for cancelling does not hold here, because the place stays filled. */
@ApplicationScoped
public class HandOvers {
    /** Each one may tell somebody, and an SMS costs money. */
    private static final int MOST = 10;

    /**
     * With none of these, the place is for the waitlist and then for anybody.
     *
     * @param toWorkerId a member of the organization
     * @param forSignUpId proposes a swap with this place on another of the organization's jobs. Unless that is on offer, {@code toWorkerId} must be its holder.
     * @param swapOnly asks others to propose a swap
     */
    public record NewHandOver(
            @Nullable Long toWorkerId,
            @Nullable Long forSignUpId,
            @Nullable Boolean swapOnly) {}

    @Inject
    HandOverStore handOvers;

    @Inject
    HandOverReader reader;

    @Inject
    WaitlistHandOvers waitlistHandOvers;

    @Inject
    SignUpStore signUps;

    @Inject
    Memberships memberships;

    @Inject
    MembersOnlyAudience audience;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    VisibleJobs visible;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    /** Safe to repeat: it returns the same offer, while that is open. */
    public HandOverDetails offer(Caller caller, long signUpId, NewHandOver input) {
        SignUpDetails seen = signUps.get(signUpId);
        if (seen.workerId() != caller.accountId()) {
            throw Refusal.of(RefusalCode.ONLY_WORKER_HANDS_OVER);
        }
        boolean swapOnly = Boolean.TRUE.equals(input.swapOnly());
        Optional<SignUpDetails> wanted =
                Optional.ofNullable(input.forSignUpId()).map(id -> swappable(caller, seen, id, input.toWorkerId()));
        Long toWorkerId = wanted.map(SignUpDetails::workerId)
                .or(() -> Optional.ofNullable(input.toWorkerId()).map(id -> addressee(seen, id)))
                .orElse(null);
        if (swapOnly && toWorkerId != null) {
            throw Refusal.invalid("swapOnly", "is for a hand-over to nobody in particular");
        }
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> locked = places.lock(
                    Stream.concat(Stream.of(seen), wanted.stream())
                            .map(SignUpDetails::jobId)
                            .toList(),
                    Locking.WAIT);
            JobDetails job = requireNonNull(locked.get(seen.jobId()));
            SignUpDetails place = signUps.get(signUpId);
            if (!CancelDeadlines.binds(place.status())) {
                throw SignUpRefusals.illegal(place, "a hand-over");
            } else if (!locked.values().stream().allMatch(one -> HandOverDetails.possibleOn(one, clock.instant()))) {
                throw Refusal.of(RefusalCode.SHIFT_BEGUN);
            }
            wanted.ifPresent(other -> swappable(caller, place, other.id(), toWorkerId));
            List<HandOverDetails> earlier =
                    handOvers.select("h.worker_id = ? AND h.job_id = ?", place.workerId(), job.id());
            Optional<HandOverDetails> same = earlier.stream()
                    .filter(one -> one.status() == HandOverStatus.OPEN
                            && Objects.equals(one.toWorkerId(), toWorkerId)
                            && Objects.equals(one.forSignUpId(), input.forSignUpId()))
                    .findAny();
            if (same.filter(one -> one.swapOnly() != swapOnly).isPresent()) {
                throw Refusal.of(RefusalCode.HAND_OVER_OPEN);
            } else if (same.isEmpty() && earlier.size() >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_HAND_OVERS, MOST);
            }
            return same.orElseGet(() ->
                    waitlistHandOvers.passOn(job, handOvers.add(place, toWorkerId, input.forSignUpId(), swapOnly)));
        });
    }

    /** By the giver or a coordinator. Safe to repeat. */
    public HandOverDetails withdraw(Caller caller, long id) {
        HandOverDetails seen = handOvers.get(id);
        if (seen.workerId() != caller.accountId()) {
            caller.require(Right.PLAN, jobs.unitOf(seen.jobId()));
        }
        return transactions.change(caller, () -> {
            places.lock(seen.jobId());
            return handOvers.load(id).withdraw() ? handOvers.announce(id, caller.accountId(), null) : handOvers.get(id);
        });
    }

    /** By whoever was asked. Somebody on the waitlist passes it to the next, and keeps their position. */
    public HandOverDetails decline(Caller caller, long id) {
        long jobId = reader.get(caller, id).jobId();
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            HandOverDetails handOver = handOvers.get(id);
            if (handOver.toWorkerId() != null) {
                if (!handOver.asks(caller.accountId())) {
                    throw Refusal.of(RefusalCode.ONLY_ASKED_WORKER);
                }
                return handOvers.load(id).decline() ? handOvers.announce(id, caller.accountId(), null) : handOver;
            } else if (handOver.asks(caller.accountId())) {
                handOvers.release(id);
            }
            return waitlistHandOvers.passOn(job, handOvers.get(id));
        });
    }

    private long addressee(SignUpDetails place, long named) {
        JobDetails job = jobs.get(place.jobId());
        if (named == place.workerId()
                || !memberships.isActive(job.organizationId(), named)
                || (job.membersOnly()
                        && audience.among(job.organizationId(), job.id(), List.of(named))
                                .isEmpty())) {
            throw Refusal.invalid("toWorkerId", "must be another member of the organization");
        }
        return named;
    }

    /** One refusal for every cause, so that it tells nothing about another's sign-up. */
    private SignUpDetails swappable(Caller caller, SignUpDetails place, long otherId, @Nullable Long holderId) {
        long organizationId = jobs.organizationOf(place.jobId());
        return signUps.select("s.id = ?", otherId).stream()
                .filter(other -> CancelDeadlines.binds(other.status())
                        && other.jobId() != place.jobId()
                        && other.workerId() != place.workerId()
                        && (holderId == null ? isOnOffer(other, place.workerId()) : holderId == other.workerId())
                        && visible.among(() -> Optional.of(caller), Set.of(other.jobId())).stream()
                                .anyMatch(job -> job.organizationId() == organizationId))
                .findAny()
                .orElseThrow(
                        () -> Refusal.invalid(
                                "forSignUpId",
                                "must be somebody else's place on another of the organization's jobs, which is on offer or whose holder is toWorkerId"));
    }

    private boolean isOnOffer(SignUpDetails place, long toWorkerId) {
        return !handOvers
                .select(
                        "h.sign_up_id = ? AND h.status = 'OPEN' AND (h.to_worker_id IS NULL OR h.to_worker_id = ?)",
                        place.id(),
                        toWorkerId)
                .isEmpty();
    }
}
