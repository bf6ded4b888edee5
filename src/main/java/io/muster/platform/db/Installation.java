package io.muster.platform.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.muster.platform.CannotStart;
import io.muster.platform.Transactions;
import io.muster.platform.security.KeyRing;
import io.muster.platform.security.SecretKey;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What all nodes on one database share. */
@ApplicationScoped
public class Installation {
    private static final String CHOICES =
            "SELECT lock_kind, COALESCE(key_check, '') AS key_check, former_check FROM installation";

    /** What the nodes must agree on. {@code formerCheck} is null unless the secret key is being changed. */
    public record Choices(
            @Nullable String lockKind,
            String keyCheck,
            @Nullable String formerCheck) {}

    @Inject
    Sql sql;

    @Inject
    SidePool sidePool;

    @Inject
    Transactions transactions;

    @Inject
    SecretKey secretKey;

    private volatile String id = "";
    private volatile String ticketKey = "";

    /** Tells this installation from any other, also on a shared Redis. */
    public String id() {
        return id;
    }

    /** The first node leaves a digest of its secret key. A node without that key could not read what the others store. */
    public void load(KeyRing ring) {
        record Stored(
                String uuid,
                String ticketKey,
                String keyCheck,
                @Nullable String formerCheck) {}
        secretKey.load(ring, () -> choices().keyCheck());
        Stored stored = transactions.call(() -> {
            // In this order, because MySQL's later assignments see the earlier ones.
            sql.update(
                    "UPDATE installation SET former_check = CASE WHEN key_check IS NULL THEN NULL ELSE former_check END,"
                            + " uuid = COALESCE(uuid, ?), ticket_key = COALESCE(ticket_key, ?), key_check = COALESCE(key_check, ?)",
                    UUID.randomUUID().toString(),
                    Secrets.token(),
                    ring.own().check());
            return sql.first(Stored.class, "SELECT uuid, ticket_key, key_check, former_check FROM installation")
                    .orElseThrow();
        });
        if (ring.find(stored.keyCheck()).isEmpty()) {
            throw new CannotStart(
                    "this node's secret key is not the one that its database is used with. Set MUSTER_SECRET_KEY"
                            + " to the cluster's key, which the first node keeps in secret.key in its data folder if it made its own. To change the key, put that one into MUSTER_OLD_SECRET_KEYS.");
        } else if (stored.formerCheck() != null
                && ring.find(stored.formerCheck()).isEmpty()) {
            throw new CannotStart(
                    "some values are still sealed with the key before this one. Keep it in MUSTER_OLD_SECRET_KEYS until server-config/run --check says that it can go.");
        }
        id = stored.uuid();
        ticketKey = stored.ticketKey();
        secretKey.use(stored.keyCheck());
    }

    /** A digest that outlasts a change of the secret key, for what need not be hidden from a reader of the database. */
    public String ticketFor(String text) {
        return Hashing.hmacSha256(ticketKey.getBytes(UTF_8))
                .hashString(text, UTF_8)
                .toString();
    }

    /** Call with the row locked, and no change under way. */
    public void changeKeyTo(String check) {
        sql.update(
                "UPDATE installation SET former_check = key_check, key_check = ?, key_changed_at = CURRENT_TIMESTAMP(6)",
                check);
    }

    public boolean changedKeyWithin(Duration time) {
        return sql.exists("SELECT id FROM installation WHERE key_changed_at > " + Sql.NOW_PLUS, -Sql.micros(time));
    }

    public void endChangeOfKey(String formerCheck) {
        transactions.run(
                () -> sql.update("UPDATE installation SET former_check = NULL WHERE former_check = ?", formerCheck));
    }

    /** Until the transaction ends, no node joins. */
    public Choices lock() {
        return sql.first(Choices.class, CHOICES + " FOR UPDATE").orElseThrow();
    }

    /** Holds the installation's row until the transaction ends, so that nodes which start together take turns. */
    public void chooseLock(String kind) {
        sql.update("UPDATE installation SET lock_kind = ?", kind);
    }

    /** Answers also while requests hold every connection of the main pool. */
    public Choices choices() {
        return sidePool.list(Choices.class, CHOICES).get(0);
    }

    public boolean hadHousekeepingWithin(Duration time) {
        return sql.exists("SELECT id FROM installation WHERE housekeeping_at > " + Sql.NOW_PLUS, -Sql.micros(time));
    }

    public void recordHousekeeping() {
        transactions.run(() -> sql.update("UPDATE installation SET housekeeping_at = CURRENT_TIMESTAMP(6)"));
    }
}
