package io.muster.signup;

import io.muster.platform.Deadline;
import io.muster.platform.Failures;
import io.muster.platform.Sql;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.Threads;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;

/** Decides a batch of claims on one job: a glance, then reserve, confirm and compensate, until each has its answer. */
@ApplicationScoped
class Round {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration PAUSE = Duration.ofMillis(10);
    /** A slow machine spends its patience on the first attempt, which must not cost the others their answer. */
    private static final int SURE_ATTEMPTS = 4;

    @Inject
    PlaceSteps steps;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    SignUpMeters meters;

    private volatile Executor background = Runnable::run;

    void start(@Observes Starting starting, Threads threads) {
        background = threads.pool(1);
    }

    /** Claims that are still undecided when patience ends are left without an answer. */
    void decide(long jobId, List<Claim> claims) {
        meters.round(claims.size());
        var open = new ArrayList<>(claims);
        Deadline deadline = Deadline.in(PATIENCE);
        for (int attempt = 0; anyLeft(open) && (attempt < SURE_ATTEMPTS || !deadline.passed()); attempt++) {
            Glance glance = Glance.at(sql, jobId, Claim.workersOf(open), clock.instant());
            open.forEach(claim -> glance.refusalOf(claim).ifPresent(claim::refuse));
            if (!anyLeft(open)) {
                return;
            } else if (glance.full()) {
                enqueue(jobId, open);
            } else if (glance.remaining() == 0) {
                // Another node has reserved the last places. "Full" would be a guess until it has confirmed them.
                LockSupport.parkNanos(PAUSE.toNanos());
            } else {
                seat(
                        Reservation.of(
                                jobId,
                                Math.min(
                                        glance.remaining(),
                                        Claim.workersOf(open).size())),
                        open);
            }
        }
    }

    private void seat(Reservation reservation, List<Claim> claims) {
        Seating seating = Seating.undecided();
        boolean mayHoldPlaces = true;
        boolean stalled = false;
        try {
            mayHoldPlaces = steps.reserve(reservation);
            if (mayHoldPlaces) {
                seating = steps.confirm(reservation, claims);
                mayHoldPlaces = seating.seated().size() < reservation.places();
            }
        } catch (StoreFailure failure) {
            stalled = failure.kind() == StoreFailure.Kind.LOCK_TIMEOUT;
            rethrowUnlessPassing(failure);
        } finally {
            if (stalled) {
                // It may wait for the same lock again, and the workers have waited long enough.
                background.execute(() -> compensate(reservation));
            } else if (mayHoldPlaces) {
                compensate(reservation);
            }
            seating.announce();
        }
    }

    private void enqueue(long jobId, List<Claim> claims) {
        try {
            steps.enqueue(jobId, claims).announce();
        } catch (StoreFailure failure) {
            rethrowUnlessPassing(failure);
        }
    }

    /** After these two the next attempt can succeed: it sees, and sets aside, the row that caused them. */
    private static void rethrowUnlessPassing(StoreFailure failure) {
        if (failure.kind() != StoreFailure.Kind.DEADLOCK && failure.kind() != StoreFailure.Kind.DUPLICATE_KEY) {
            throw failure;
        }
    }

    private void compensate(Reservation reservation) {
        try {
            meters.compensated(steps.compensate(reservation), false);
        } catch (RuntimeException failure) {
            Failures.log("A reservation on job " + reservation.jobId() + " is left to the sweep", failure);
        }
    }

    private static boolean anyLeft(List<Claim> open) {
        open.removeIf(claim -> claim.answer().isDone());
        return !open.isEmpty();
    }
}
