package io.muster.signup;

import static java.util.Objects.requireNonNull;

import io.muster.account.Accounts;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import io.muster.platform.StoredAnswers;
import io.muster.platform.TranslateStoreFailures;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptors;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The three transactions of a sign-up. Call them one after another, from outside any transaction: see docs/places.md
 * for what goes wrong when one is nested in another.
 */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@Interceptors(TranslateStoreFailures.class)
public class PlaceSteps {
    @Inject
    JobPlaces places;

    @Inject
    Accounts accounts;

    @Inject
    ReservationStore reservations;

    @Inject
    SignUpStore signUps;

    @Inject
    StoredAnswers answers;

    @Inject
    Ledger ledger;

    /** Returns false if the job no longer has that many free places. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public boolean reserve(Reservation reservation) {
        // The update comes first. An insert would share-lock the job through its foreign key, and two of those
        // deadlock.
        if (!places.take(reservation.jobId(), reservation.places())) {
            return false;
        }
        reservations.add(reservation);
        return true;
    }

    /** Turns reserved places into sign-ups, in the order of the claims. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public Seating confirm(Reservation reservation, List<Claim> claims) {
        JobDetails job = places.lock(reservation.jobId());
        // Somebody in line who was busy elsewhere may be free by now. The compensation then offers them the places.
        if (job.status() != JobStatus.OPEN || !signUps.nextInLine(job, 1).isEmpty()) {
            return Seating.undecided();
        }
        var refused = new HashMap<Claim, Refusal>();
        Map<Long, Claim> chosen = choose(job, claims, reservation.places(), true, refused);
        if (chosen.isEmpty() || !reservations.use(reservation, chosen.size())) {
            return new Seating(Map.of(), refused);
        }
        return new Seating(add(job, SignUpStatus.seatedOn(job), chosen), refused);
    }

    /** Puts the claims on the waitlist, in their order, if the job is still full under its lock. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public Seating enqueue(long jobId, List<Claim> claims) {
        JobDetails job = places.lock(jobId);
        if (job.status() != JobStatus.OPEN || job.remaining() > 0 || reservations.anyOn(jobId)) {
            return Seating.undecided();
        }
        var refused = new HashMap<Claim, Refusal>();
        Map<Long, Claim> chosen = choose(job, claims, claims.size(), false, refused);
        return new Seating(add(job, SignUpStatus.WAITLISTED, chosen), refused);
    }

    /** Gives back what is left of the reservation, and returns how much that was. Safe to repeat, at any time. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public int compensate(Reservation reservation) {
        places.lock(reservation.jobId());
        return reservations.refund(reservation.id());
    }

    /** The first claims that can be granted, by worker. Those that never can are put into {@code refused}. */
    private Map<Long, Claim> choose(
            JobDetails job, List<Claim> claims, int most, boolean forPlaces, Map<Claim, Refusal> refused) {
        Set<Long> workers = Claim.workersOf(claims);
        // The account's lock is what stops one worker from being seated on two overlapping jobs at once.
        accounts.lock(workers);
        Map<Long, SignUp> live = signUps.live(job.id(), workers);
        Map<Long, Long> overlaps = forPlaces ? signUps.overlaps(job, workers) : Map.of();
        Set<String> answered = answers.answered(
                claims.stream().flatMap(claim -> claim.key().stream()).toList());

        var chosen = new LinkedHashMap<Long, Claim>();
        for (Claim claim : claims) {
            SignUp existing = live.get(claim.workerId());
            Long otherJob = overlaps.get(claim.workerId());
            Optional<IdempotencyKey> taken = claim.key().filter(key -> answered.contains(key.name()));
            if (taken.isPresent()) {
                refused.put(claim, taken.get().inFlight());
            } else if (existing != null) {
                refused.put(claim, Refusals.alreadySignedUp(existing.id()));
            } else if (otherJob != null) {
                refused.put(claim, Refusals.overlap(otherJob));
            } else if (chosen.size() < most) {
                chosen.putIfAbsent(claim.workerId(), claim);
            }
        }
        return chosen;
    }

    private Map<Claim, SignUp> add(JobDetails job, SignUpStatus status, Map<Long, Claim> chosen) {
        var actors = new LinkedHashMap<Long, Long>();
        chosen.forEach((worker, claim) -> actors.put(worker, claim.actorId()));
        Map<Long, SignUp> made = ledger.add(job, status, actors);
        Map<Long, Integer> positions = status == SignUpStatus.WAITLISTED ? signUps.positions(job.id()) : Map.of();
        var granted = new HashMap<Claim, SignUp>();
        var keyed = new HashMap<IdempotencyKey, SignUp>();
        chosen.forEach((worker, claim) -> {
            SignUp stored = requireNonNull(made.get(worker));
            SignUp signUp = stored.annotated(positions.get(stored.id()), null);
            granted.put(claim, signUp);
            claim.key().ifPresent(key -> keyed.put(key, signUp));
        });
        answers.storeSuccesses(keyed);
        return granted;
    }
}
