package io.muster.staffing.allocation;

import io.muster.platform.Refusal;
import io.muster.staffing.eligibility.Openings;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.ConfirmResult;
import io.muster.staffing.signup.Reservation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One try at deciding a job's open claims, and how far it has come. Its steps may run on another round's thread. */
final class Attempt {
    final long jobId;
    final List<Claim> claims;

    /** Set from before the reserve until it is known to hold nothing. */
    @Nullable
    Reservation reservation;

    @Nullable
    JobSnapshot snapshot;

    ConfirmResult seating = ConfirmResult.undecided();

    /** Whether it has waited in vain for the database, so that another attempt would take too long. */
    boolean stalled;

    Attempt(long jobId, List<Claim> claims) {
        this.jobId = jobId;
        this.claims = new ArrayList<>(claims);
    }

    /** Before any other answer, for "full" would tell an outsider that the job exists. */
    void hideFromAllBut(Set<Long> insiders) {
        claims.stream()
                .filter(claim -> !claim.staff() && !insiders.contains(claim.workerId()))
                .forEach(claim -> claim.refuse(Refusal.notFound("job", jobId)));
    }

    /** Before "full" too, so that everybody who comes before their time hears that. */
    void refuseTheEarly(JobSnapshot seen, Openings openings) {
        claims.stream()
                .filter(claim -> claim.actorId() == claim.workerId()
                        && !seen.liveSignUps().containsKey(claim.workerId()))
                .forEach(claim -> openings.tooEarly(jobId, claim.workerId()).ifPresent(claim::refuse));
    }

    /** A call that has found its people is over, whether or not it has been ended yet. */
    void summon(JobSnapshot seen, Map<Long, CallStore.Summons> called, boolean lineWaits) {
        for (Claim claim : claims) {
            CallStore.Summons own = called.getOrDefault(claim.workerId(), CallStore.Summons.NONE);
            boolean inTime = own == CallStore.Summons.CALLED && seen.open() > 0;
            claim.summon(
                    inTime
                            ? own
                            : lineWaits
                                    ? CallStore.Summons.LEFT_OUT
                                    : own == CallStore.Summons.NONE ? own : CallStore.Summons.TOO_LATE);
        }
    }

    /** Refuses those whose refusal is certain, and asks for places for the others. */
    void plan(JobSnapshot seen) {
        snapshot = seen;
        claims.forEach(claim -> seen.refusalOf(claim).ifPresent(claim::refuse));
        claims.removeIf(Claim::isAnswered);
        int places = seen.awaitsDraw()
                ? 0
                : Math.min(
                        seen.remaining(),
                        Claim.workersOf(claims.stream()
                                        .filter(claim -> !claim.isLeftOut())
                                        .toList())
                                .size());
        reservation = places == 0 ? null : Reservation.of(jobId, places);
    }

    void confirmed(ConfirmResult ofAllJobs) {
        seating = ofAllJobs.of(claims);
        if (reservation != null && seating.seated().size() == reservation.places()) {
            reservation = null;
        }
    }
}
