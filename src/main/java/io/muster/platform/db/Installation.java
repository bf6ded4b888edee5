package io.muster.platform.db;

import io.muster.platform.CannotStart;
import io.muster.platform.Transactions;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;

/** What all nodes on one database share. */
@ApplicationScoped
public class Installation {
    @Inject
    Sql sql;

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
            return sql.first("SELECT uuid FROM installation WHERE key_check = ?", row -> row.text(0), keyCheck)
                    .orElseThrow(
                            () -> new CannotStart(
                                    "this node's secret key is not the one that its database is used with. Set MUSTER_SECRET_KEY"
                                            + " to the cluster's key, which the first node keeps in secret.key in its data folder if it made its own."));
        });
    }
}
