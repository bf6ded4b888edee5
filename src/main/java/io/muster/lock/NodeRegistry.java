package io.muster.lock;

import io.muster.platform.CannotStart;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Installation;
import io.muster.platform.db.SidePool;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.SecretKey;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;
import java.util.logging.Logger;

/** This node's place in the cluster. The two back ends do not exclude each other, so live nodes must agree on one. */
@ApplicationScoped
class NodeRegistry {
    private static final Logger LOG = Logs.of(NodeRegistry.class);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    static final Duration SILENCE = Duration.ofSeconds(10);

    private final String id = UUID.randomUUID().toString();
    private volatile boolean outvoted;

    @Inject
    SecretKey secretKey;

    @Inject
    Sql sql;

    @Inject
    SidePool pool;

    @Inject
    Installation installation;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    String nodeName() {
        return System.getenv().getOrDefault("HOSTNAME", settings.get(Setting.BIND)) + ":" + settings.get(Setting.PORT)
                + "/" + id.substring(0, 8);
    }

    void requireMember() {
        if (outvoted) {
            throw Refusal.of(RefusalCode.LOCK_KIND_CHANGED);
        }
    }

    void join(@Observes @Priority(Starting.CHECKS) Starting starting, Sweeps sweeps, Housekeeping housekeeping) {
        record Peer(String name, String lockKind) {}
        String kind = settings.get(Setting.LOCK);
        transactions.run(() -> {
            installation.chooseLock(kind);
            sql.first(
                            Peer.class,
                            "SELECT name, lock_kind FROM node WHERE lock_kind <> ? AND seen_at > " + Sql.NOW_PLUS,
                            kind,
                            -Sql.micros(SILENCE))
                    .ifPresent(peer -> {
                        throw new CannotStart(
                                "MUSTER_LOCK is " + kind + " here, but the running node " + peer.name() + " uses "
                                        + peer.lockKind()
                                        + ". The two locks do not exclude each other: use the same, or stop every node before you switch.");
                    });
            sql.update(
                    "INSERT INTO node (id, name, lock_kind, version, key_check, started_at, seen_at) VALUES (?, ?, ?, ?, ?, CURRENT_TIMESTAMP(6), CURRENT_TIMESTAMP(6))",
                    id,
                    nodeName(),
                    kind,
                    Release.VERSION,
                    secretKey.ring().own().check());
        });
        sweeps.every(HEARTBEAT, "this node's heartbeat", () -> beat(kind));
        housekeeping.prune("node", "seen_at", Duration.ofDays(7));
    }

    void leave() {
        try {
            pool.update("DELETE FROM node WHERE id = ?", id);
        } catch (RuntimeException databaseAway) {
            LOG.info("This node counts as running for ten more seconds");
        }
    }

    /** A node that was frozen or cut off may come back to a cluster that has switched without it. */
    private void beat(String kind) {
        boolean before = outvoted;
        Installation.Choices cluster = installation.choices();
        secretKey.use(cluster.keyCheck());
        outvoted = !kind.equals(cluster.lockKind());
        if (!outvoted) {
            pool.update("UPDATE node SET seen_at = CURRENT_TIMESTAMP(6) WHERE id = ?", id);
        } else if (!before) {
            LOG.severe(
                    "The cluster has changed its MUSTER_LOCK. This node takes no more locks; restart it with the cluster's.");
        }
    }
}
