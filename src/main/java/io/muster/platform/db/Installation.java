package io.muster.platform.db;

import io.muster.platform.CannotStart;
import io.muster.platform.Transactions;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;

/** What all nodes on one database share. */
@ApplicationScoped
public class Installation {
    @Inject
    Sql sql;

    @Inject
    SidePool sidePool;

    @Inject
    Transactions transactions;

    @Inject
    SecretKey secretKey;

    private volatile String id = "";

    /** Tells this installation from any other, also on a shared Redis. */
    public String id() {
        return id;
    }

    /** The first node leaves a digest of its secret key. A node with another key could not read what the others store. */
    public void load() {
        String keyCheck = secretKey.sign("key check");
        id = transactions.call(() -> {
            sql.update(
                    "UPDATE installation SET uuid = COALESCE(uuid, ?), key_check = COALESCE(key_check, ?)",
                    UUID.randomUUID().toString(),
                    keyCheck);
            return sql.first(String.class, "SELECT uuid FROM installation WHERE key_check = ?", keyCheck)
                    .orElseThrow(
                            () -> new CannotStart(
                                    "this node's secret key is not the one that its database is used with. Set MUSTER_SECRET_KEY"
                                            + " to the cluster's key, which the first node keeps in secret.key in its data folder if it made its own."));
        });
    }

    /** Holds the installation's row until the transaction ends, so that nodes which start together take turns. */
    public void chooseLock(String kind) {
        sql.update("UPDATE installation SET lock_kind = ?", kind);
    }

    /** Answers also while requests hold every connection of the main pool. */
    public boolean usesLock(String kind) {
        return sidePool.list(String.class, "SELECT lock_kind FROM installation").contains(kind);
    }

    public boolean hadHousekeepingWithin(Duration time) {
        return sql.exists("SELECT id FROM installation WHERE housekeeping_at > " + Sql.NOW_PLUS, -Sql.micros(time));
    }

    public void recordHousekeeping() {
        transactions.run(() -> sql.update("UPDATE installation SET housekeeping_at = CURRENT_TIMESTAMP(6)"));
    }
}
