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
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptors;
import java.time.Clock;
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
    Event<SignUpsChanged> events;

    @Inject
    Clock clock;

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
        if (job.status() != JobStatus.OPEN) {
            return Seating.undecided();
        }
        Set<Long> workers = Claim.workersOf(claims);
        // The account's lock is what stops one worker from being seated on two overlapping jobs at once.
        accounts.lock(workers);
        Map<Long, SignUp> live = signUps.live(job.id(), workers);
        Map<Long, Long> overlaps = signUps.overlaps(job, workers);
        Set<String> answered = answers.answered(
                claims.stream().flatMap(claim -> claim.key().stream()).toList());

        var chosen = new LinkedHashMap<Long, Claim>();
        var refused = new HashMap<Claim, Refusal>();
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
            } else if (chosen.size() < reservation.places()) {
                chosen.putIfAbsent(claim.workerId(), claim);
            }
        }
        if (chosen.isEmpty() || !reservations.use(reservation, chosen.size())) {
            return new Seating(Map.of(), refused);
        }
        return new Seating(seat(job, chosen), refused);
    }

    /** Gives back what is left of the reservation, and returns how much that was. Safe to repeat, at any time. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public int compensate(Reservation reservation) {
        places.lock(reservation.jobId());
        return reservations.refund(reservation.id());
    }

    private Map<Claim, SignUp> seat(JobDetails job, Map<Long, Claim> chosen) {
        Map<Long, SignUp> made = signUps.insert(job.id(), chosen.keySet(), SignUpStatus.seatedOn(job), clock.instant());
        var seated = new HashMap<Claim, SignUp>();
        var keyed = new HashMap<IdempotencyKey, SignUp>();
        chosen.forEach((worker, claim) -> {
            SignUp signUp = requireNonNull(made.get(worker));
            seated.put(claim, signUp);
            claim.key().ifPresent(key -> keyed.put(key, signUp));
        });
        answers.storeSuccesses(keyed);
        events.fire(new SignUpsChanged(
                job,
                made.values().stream()
                        .map(signUp -> new SignUpsChanged.Change(null, signUp))
                        .toList()));
        return seated;
    }
}
