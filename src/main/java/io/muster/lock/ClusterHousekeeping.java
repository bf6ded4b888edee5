package io.muster.lock;

import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Installation;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/** Runs {@link Housekeeping} on one node of the cluster, every ten minutes. */
@ApplicationScoped
class ClusterHousekeeping {
    private static final Duration EVERY = Duration.ofMinutes(10);
    private static final Duration IDLE = Duration.ofDays(1);

    @Inject
    ClusterLock locks;

    @Inject
    Housekeeping housekeeping;

    @Inject
    Installation installation;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        housekeeping.prune("cluster_lock", "expires_at", IDLE);
        housekeeping.prune("lock_fence", "used_at", IDLE);
        sweeps.every(Duration.ofMinutes(1), "old rows", this::runIfDue);
    }

    /** Returns whether it ran. */
    boolean runIfDue() {
        if (installation.hadHousekeepingWithin(EVERY)) {
            return false;
        }
        Optional<Lease> acquired = locks.tryAcquire("housekeeping", new LeaseTerms.Renewing(Duration.ofHours(1)));
        if (acquired.isEmpty()) {
            return false;
        }
        try (Lease lease = acquired.get()) {
            if (installation.hadHousekeepingWithin(EVERY)) {
                return false;
            }
            housekeeping.run();
            installation.recordHousekeeping();
            return true;
        }
    }
}
