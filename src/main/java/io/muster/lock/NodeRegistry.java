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
import io.muster.platform.db.Sql;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;

/** This node's place in the cluster. The two back ends do not exclude each other, so live nodes must agree on one. */
@ApplicationScoped
class NodeRegistry {
    private static final Logger LOG = Logs.of(NodeRegistry.class);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    static final Duration SILENCE = Duration.ofSeconds(10);

    /** How a node on Redisson's own lock is recorded. Release 1 says {@code redisson}, and holds other keys. */
    private static final String RLOCK = "redisson-rlock";

    private final String id = UUID.randomUUID().toString();
    private volatile boolean outvoted;

    @Inject
    Sql sql;

    @Inject
    SidePool pool;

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
        String kind = settings.get(Setting.LOCK).equals("redisson") ? RLOCK : settings.get(Setting.LOCK);
        transactions.run(() -> {
            // This row's lock makes nodes that start together join one after another.
            sql.update("UPDATE installation SET lock_kind = ?", kind);
            sql.first(
                            "SELECT name, lock_kind FROM node WHERE lock_kind <> ? AND seen_at > " + Sql.NOW_PLUS,
                            row -> conflict(row.text(0), settingOf(row.text(1))),
                            kind,
                            -Sql.micros(SILENCE))
                    .ifPresent(reason -> {
                        throw new CannotStart(reason);
                    });
            sql.update(
                    "INSERT INTO node (id, name, lock_kind, started_at, seen_at) VALUES (?, ?, ?, CURRENT_TIMESTAMP(6), CURRENT_TIMESTAMP(6))",
                    id,
                    nodeName(),
                    kind);
        });
        sweeps.every(HEARTBEAT, "this node's heartbeat", () -> beat(kind));
        housekeeping.prune("node", "seen_at", Duration.ofDays(7));
    }

    /** The {@code MUSTER_LOCK} of a node that is recorded with this kind. */
    static String settingOf(String kind) {
        return kind.equals(RLOCK) ? "redisson" : kind;
    }

    private String conflict(String node, String theirs) {
        String ours = settings.get(Setting.LOCK);
        return ours.equals(theirs)
                ? "the running node " + node
                        + " is of an older release, whose Redisson lock does not exclude this one's. Stop every older node first."
                : "MUSTER_LOCK is " + ours + " here, but the running node " + node + " uses " + theirs
                        + ". The two locks do not exclude each other: use the same, or stop every node before you switch.";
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
        outvoted = !pool.list("SELECT lock_kind FROM installation", row -> row.getString(1))
                .equals(List.of(kind));
        if (!outvoted) {
            pool.update("UPDATE node SET seen_at = CURRENT_TIMESTAMP(6) WHERE id = ?", id);
        } else if (!before) {
            LOG.severe(
                    "The cluster has changed its MUSTER_LOCK. This node takes no more locks; restart it with the cluster's.");
        }
    }
}
