package io.muster.staffing.allocation;

import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Batcher;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.db.EmbeddedDatabase;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.runtime.BatchWindow;
import io.muster.staffing.eligibility.readers.OpeningsReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.MembersOnlyAudience;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.ConfirmResult;
import io.muster.staffing.signup.PlaceSteps;
import io.muster.staffing.signup.Reservation;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.WaitlistReader;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * Decides a batch of claims on one job: a snapshot, then reserve, confirm and compensate, until each has its answer.
 *
 * <p>When rounds run on many jobs at once, they make their first attempt together, in the same statements. That attempt
 * waits for no job or account. What it leaves undecided, each round tries again by itself, so a stalled job holds up no other.
 */
@ApplicationScoped
class Round {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration PAUSE = Duration.ofMillis(10);
    /** A slow machine spends its patience on the first attempt, which must not cost the others their answer. */
    private static final int SURE_ATTEMPTS = 4;

    private static final int MOST_ROUNDS_APART = 4;

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    OpeningsReader openings;

    @Inject
    CallStore calls;

    @Inject
    PlaceSteps steps;

    @Inject
    EmbeddedDatabase embedded;

    @Inject
    MembersOnlyAudience audience;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    SignUpMeters meters;

    @Inject
    BatchWindow window;

    @Inject
    Threads threads;

    private final AtomicInteger running = new AtomicInteger();
    private Batcher<Attempt, Boolean> together;
    private Executor background;

    @PostConstruct
    void create() {
        background = threads.pool(1);
        together = new Batcher<>(attempts -> run(attempts, Locking.SKIP), window::end, Duration.ofMillis(250));
    }

    /** Claims that are still undecided when patience ends are left without an answer. */
    void decide(long jobId, List<Claim> claims) {
        meters.round(claims.size());
        var open = new ArrayList<>(claims);
        Deadline deadline = Deadline.in(PATIENCE);
        try {
            var attempt = new Attempt(jobId, open);
            if (running.incrementAndGet() > MOST_ROUNDS_APART) {
                attemptTogether(attempt);
            }
            for (int count = 0;
                    anyLeft(open) && !attempt.stalled && (count < SURE_ATTEMPTS || !deadline.passed());
                    count++) {
                attempt = new Attempt(jobId, open);
                attemptAlone(attempt);
            }
        } finally {
            running.decrementAndGet();
        }
    }

    private void attemptTogether(Attempt attempt) {
        try {
            conclude(attempt, () -> together.call(attempt));
        } catch (RuntimeException failure) {
            if (StoreFailure.in(failure)
                    .filter(store -> store.kind() != StoreFailure.Kind.LOCK_TIMEOUT)
                    .isPresent()) {
                throw failure;
            }
            // It has rolled back, and may have been another job's failure.
            Failures.log("The round on job " + attempt.jobId + " goes on alone", failure);
        }
    }

    private void attemptAlone(Attempt attempt) {
        conclude(attempt, () -> {
            try {
                run(List.of(attempt), Locking.WAIT);
            } catch (StoreFailure failure) {
                attempt.stalled = failure.kind() == StoreFailure.Kind.LOCK_TIMEOUT;
                throw failure;
            }
        });
        JobSnapshot snapshot = attempt.snapshot;
        if (snapshot == null || !anyLeft(attempt.claims)) {
            return;
        }
        if (snapshot.full() || attempt.claims.stream().allMatch(Claim::isLeftOut)) {
            enqueue(attempt.jobId, attempt.claims);
        } else if (snapshot.remaining() == 0) {
            // Another node has reserved the last places. "Full" would be a guess until it has confirmed them.
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** The snapshot, the reserve and the confirm. Returns whether it came as far as the confirm. */
    private boolean run(List<Attempt> attempts, Locking locking) {
        Map<Long, JobSnapshot> snapshots = JobSnapshot.at(
                sql,
                attempts.stream()
                        .collect(
                                Collectors.toMap(attempt -> attempt.jobId, attempt -> Claim.workersOf(attempt.claims))),
                clock.instant());
        var wanted = new LinkedHashMap<Reservation, List<Claim>>();
        for (Attempt attempt : attempts) {
            JobSnapshot snapshot = Optional.ofNullable(snapshots.get(attempt.jobId))
                    .orElseThrow(() -> Refusal.notFound("job", attempt.jobId));
            Optional.ofNullable(snapshot.onlyForMembersOf())
                    .ifPresent(organizationId -> attempt.hideFromAllBut(
                            audience.among(organizationId, attempt.jobId, Claim.workersOf(attempt.claims))));
            List<Long> job = List.of(attempt.jobId);
            if (snapshot.early()) {
                attempt.refuseTheEarly(snapshot, openings.on(job, Claim.workersOf(attempt.claims)));
            }
            attempt.summon(
                    snapshot,
                    snapshot.called()
                            ? calls.among(job, Claim.workersOf(attempt.claims)).row(attempt.jobId)
                            : Map.of(),
                    snapshot.called()
                            && snapshot.status() == JobStatus.OPEN
                            && waitlistReader.waitsForACall(attempt.jobId));
            attempt.plan(snapshot);
            if (attempt.reservation != null) {
                wanted.put(attempt.reservation, attempt.claims);
            }
        }
        if (!wanted.isEmpty()) {
            wanted.keySet().retainAll(steps.reserve(List.copyOf(wanted.keySet()), locking));
            attempts.stream()
                    .filter(attempt -> !wanted.containsKey(attempt.reservation))
                    .forEach(attempt -> attempt.reservation = null);
        }
        if (wanted.isEmpty()) {
            return false;
        }
        ConfirmResult seating = embedded.durably(() -> steps.confirm(wanted, locking));
        attempts.forEach(attempt -> attempt.confirmed(seating));
        return true;
    }

    /** Runs the steps, gives back what they have left over, and answers those whom they decided. */
    private void conclude(Attempt attempt, Runnable steps) {
        try {
            steps.run();
        } catch (StoreFailure failure) {
            rethrowUnlessPassing(failure);
        } finally {
            Reservation leftOver = attempt.reservation;
            if (leftOver != null && (attempt.stalled || !compensate(leftOver))) {
                // It may wait for the same lock again, and the workers have waited long enough.
                attempt.stalled = true;
                background.execute(() -> persist(leftOver));
            }
            attempt.seating.announce();
        }
    }

    private void enqueue(long jobId, List<Claim> claims) {
        try {
            embedded.durably(() -> steps.enqueue(jobId, claims)).announce();
        } catch (StoreFailure failure) {
            rethrowUnlessPassing(failure);
        }
    }

    /** After these the next attempt can succeed: it sees, and sets aside, the row that caused them. */
    private static void rethrowUnlessPassing(StoreFailure failure) {
        if (failure.kind() != StoreFailure.Kind.DEADLOCK
                && !SignUpStore.ONCE.violatedIn(failure)
                && !StoredAnswers.KEY.violatedIn(failure)) {
            throw failure;
        }
    }

    /** After a broken connection, the pool may hand that one out once more. What this cannot do is left to the sweep. */
    private void persist(Reservation reservation) {
        if (!compensate(reservation)) {
            compensate(reservation);
        }
    }

    /** Returns false if it failed. */
    private boolean compensate(Reservation reservation) {
        try {
            meters.compensated(steps.compensate(reservation), false);
            return true;
        } catch (RuntimeException failure) {
            Failures.log("A reservation on job " + reservation.jobId() + " could not be given back yet", failure);
            return false;
        }
    }

    private static boolean anyLeft(List<Claim> open) {
        open.removeIf(Claim::isAnswered);
        return !open.isEmpty();
    }

    /** Makes the bean at start-up, so that its thread is not made on behalf of a request. */
    void start(@Observes Starting starting) {}
}
