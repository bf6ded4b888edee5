package io.muster.lock;

import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Installation;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.security.KeyRing;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.logging.Logger;

/**
 * Changes the cluster's secret key while it runs. The nodes are restarted one by one with the new key beside the old, and go on with the old.
 * Once every live node has the new one, they all take it up, and one of them seals the rows again.
 */
@ApplicationScoped
class KeyChange {
    private static final Logger LOG = Logs.of(KeyChange.class);

    @Inject
    SecretKey secretKey;

    @Inject
    Installation installation;

    @Inject
    SealedColumns sealed;

    @Inject
    ClusterLock locks;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        if (secretKey.ring().all().size() > 1) {
            sweeps.every(Duration.ofSeconds(5), "the change of the secret key", this::advance);
        }
    }

    private void advance() {
        Installation.Choices cluster = installation.choices();
        KeyRing.Key own = secretKey.ring().own();
        if (cluster.formerCheck() != null) {
            // By then every live node seals with the new key.
            if (!installation.changedKeyWithin(NodeRegistry.SILENCE)) {
                secretKey.use(cluster.keyCheck());
                sealAgain(cluster.formerCheck());
            }
        } else if (!cluster.keyCheck().equals(own.check())
                && secretKey.ring().find(cluster.keyCheck()).isPresent()
                && transactions.call(() -> takeUp(own, cluster))) {
            LOG.info(() -> "Every node has the secret key " + own.name() + ", and seals with it from now on");
        }
    }

    private boolean takeUp(KeyRing.Key own, Installation.Choices seen) {
        if (!installation.lock().equals(seen)
                || sql.exists(
                        "SELECT id FROM node WHERE key_check <> ? AND seen_at > " + Sql.NOW_PLUS,
                        own.check(),
                        -Sql.micros(NodeRegistry.SILENCE))) {
            return false;
        }
        installation.changeKeyTo(own.check());
        return true;
    }

    /** Only a pass that finds nothing ends the change, because a transaction may have copied an old value meanwhile. */
    private void sealAgain(String formerCheck) {
        locks.tryAcquire("change of key", new LeaseTerms.Renewing(Duration.ofHours(6)))
                .ifPresent(acquired -> {
                    try (Lease lease = acquired) {
                        if (sealed.sealAgain() == 0) {
                            installation.endChangeOfKey(formerCheck);
                            LOG.info(() -> "Nothing is sealed with the secret key " + KeyRing.nameOf(formerCheck)
                                    + " any more");
                        }
                    }
                });
    }
}
