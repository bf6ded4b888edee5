package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.db.Locking;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.db.TranslateStoreFailures;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobStatus;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptors;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The three transactions of a sign-up. Call them one after another, from outside any transaction: see docs/developing/places.md
 * for what goes wrong when one is nested in another.
 */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@Interceptors(TranslateStoreFailures.class)
public class PlaceSteps {
    /** Up to so many of the claims get a place. {@code inLine} are their entries on the waitlist. */
    private record Turn(JobDetails job, List<Claim> claims, int places, List<SignUpDetails> inLine) {}

    @Inject
    CallStore calls;

    @Inject
    SignUpStore signUps;

    @Inject
    JobPlaces places;

    @Inject
    Eligibility eligibility;

    @Inject
    ReservationStore reservations;

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    StoredAnswers answers;

    @Inject
    SignUpWriter writer;

    /** Returns those that were made. The others' jobs were skipped, or no longer have that many free places. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public Set<Reservation> reserve(List<Reservation> wanted, Locking locking) {
        // The update comes first. An insert would share-lock the job through its foreign key, and two of those
        // deadlock.
        Set<Long> taken = places.take(
                wanted.stream().collect(Collectors.toMap(Reservation::jobId, Reservation::places)), locking);
        List<Reservation> made = wanted.stream()
                .filter(reservation -> taken.contains(reservation.jobId()))
                .toList();
        reservations.add(made);
        return Set.copyOf(made);
    }

    /** Turns reserved places into sign-ups, in the order of the claims. Each reservation is on another job. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public ConfirmResult confirm(Map<Reservation, List<Claim>> claims, Locking locking) {
        Map<Long, JobDetails> jobs =
                places.lock(claims.keySet().stream().map(Reservation::jobId).toList(), locking);
        var turns = new HashMap<Reservation, Turn>();
        for (ReservationStore.Held held : reservations.stillHeld(claims.keySet())) {
            Optional.ofNullable(jobs.get(held.reservation().jobId()))
                    .flatMap(job -> turnOn(job, held, requireNonNull(claims.get(held.reservation()))))
                    .ifPresent(turn -> turns.put(held.reservation(), turn));
        }
        if (turns.isEmpty()) {
            return ConfirmResult.undecided();
        }
        SeatPicker picker = pickerFor(
                turns.values().stream().map(Turn::job).toList(),
                turns.values().stream().flatMap(turn -> turn.claims().stream()).toList(),
                locking);
        var used = new HashMap<Reservation, Integer>();
        for (Reservation reservation : Sets.intersection(claims.keySet(), turns.keySet())) {
            Turn turn = requireNonNull(turns.get(reservation));
            picker.overlook(turn.inLine());
            used.put(
                    reservation,
                    picker.pick(turn.job(), turn.claims(), SignUpStatus.seatedOn(turn.job()), turn.places()));
            leaveTheLine(turn, picker);
        }
        reservations.use(used);
        return add(picker, signUp -> signUp);
    }

    /** Puts the claims on the waitlist, in their order, if under its lock the job is still full or kept for a call, or still awaits its draw. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public ConfirmResult enqueue(long jobId, List<Claim> all) {
        JobDetails job = places.lock(jobId);
        List<Claim> claims = all.stream()
                .filter(claim -> !claim.answersACall() && (claim.waitlist() || job.awaitsDraw()))
                .toList();
        if (job.status() != JobStatus.OPEN
                || claims.isEmpty()
                || (!job.awaitsDraw()
                        && (job.remaining() > 0 || reservations.anyOn(jobId))
                        && !waitlistReader.waitsForACall(jobId))) {
            return ConfirmResult.undecided();
        }
        SeatPicker picker = pickerFor(List.of(job), claims, Locking.WAIT);
        picker.pick(job, claims, SignUpStatus.WAITLISTED, claims.size());
        Supplier<Map<Long, Integer>> positions = Suppliers.memoize(() -> waitlistReader.positions(List.of(jobId)));
        return add(
                picker,
                signUp -> signUp.annotated(
                        positions.get().get(signUp.id()), picker.clashes(job, signUp.workerId()), null));
    }

    /** Gives back what is left of the reservation, and returns how much that was. Safe to repeat, at any time. */
    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public int compensate(Reservation reservation) {
        places.lock(reservation.jobId());
        return reservations.refund(reservation.id());
    }

    /** Those who answer an urgent call come first. Empty if the reservation cannot be used. */
    private Optional<Turn> turnOn(JobDetails job, ReservationStore.Held held, List<Claim> claims) {
        int places = held.reservation().places();
        List<Claim> called = claims.stream().filter(Claim::answersACall).toList();
        if (!called.isEmpty()) {
            return Optional.of(new Turn(
                    job,
                    called,
                    Math.min(places, calls.wanted(job.id())),
                    !held.hasWaitlist()
                            ? List.of()
                            : signUps.select(
                                    "s.job_id = ? AND s.worker_id IN (?) AND s.status = 'WAITLISTED'",
                                    job.id(),
                                    Claim.workersOf(called))));
        }
        // Somebody in line who was not eligible may be by now. The compensation then offers them the places.
        return job.status() == JobStatus.OPEN
                        && !job.awaitsDraw()
                        && !(held.hasWaitlist()
                                && (waitlistReader.wants(job, job.remaining() + places)
                                        || waitlistReader.waitsForACall(job.id())))
                ? Optional.of(new Turn(job, claims, places, List.of()))
                : Optional.empty();
    }

    private void leaveTheLine(Turn turn, SeatPicker picker) {
        List<SignUpsChanged.Change> leaving = turn.inLine().stream()
                .filter(entry -> picker.hasPicked(entry.jobId(), entry.workerId()))
                .map(entry ->
                        new SignUpsChanged.Change(entry, entry.movedTo(SignUpStatus.EXPIRED, null), entry.workerId()))
                .toList();
        if (!leaving.isEmpty()) {
            writer.apply(turn.job(), leaving);
        }
    }

    private SeatPicker pickerFor(Collection<JobDetails> jobs, List<Claim> claims, Locking locking) {
        Assessment assessment = eligibility.assess(jobs, Claim.workersOf(claims), locking);
        return new SeatPicker(
                assessment,
                answers.answered(
                        claims.stream().flatMap(claim -> claim.key().stream()).toList()));
    }

    private ConfirmResult add(SeatPicker picker, UnaryOperator<SignUpDetails> asAnswered) {
        Iterator<SignUpDetails> made =
                writer.add(List.copyOf(picker.picked.values()), picker.facts()).iterator();
        var granted = new HashMap<Claim, SignUpDetails>();
        var keyed = new HashMap<IdempotencyKey, SignUpDetails>();
        for (Claim claim : picker.picked.keySet()) {
            SignUpDetails signUp = asAnswered.apply(made.next());
            granted.put(claim, signUp);
            claim.key().ifPresent(key -> keyed.put(key, signUp));
        }
        answers.storeSuccesses(keyed);
        return new ConfirmResult(granted, picker.refused);
    }
}
