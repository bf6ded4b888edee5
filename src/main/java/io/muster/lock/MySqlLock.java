package io.muster.lock;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.RefusalCode;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Permits;
import io.muster.platform.db.SidePool;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * The {@link ClusterLock} of {@code MUSTER_LOCK=mysql}: one row of {@code cluster_lock} for each name. A claim is one
 * conditional {@code UPDATE}, which matches only if the last lease has run out by the database's clock or is handed over.
 * It also works on the embedded database.
 */
@ApplicationScoped
@Typed(MySqlLock.class)
class MySqlLock extends LeasedLock {
    private static final String NOW = "CURRENT_TIMESTAMP(6)";
    private static final String HELD = " WHERE name = ? AND expires_at > " + NOW;
    private static final String OWNED = HELD + " AND owner_token = ?";
    /** Also disowns it: a renewal that began just before would still find the lease unexpired, by its own start time. */
    private static final String RELEASE = "UPDATE cluster_lock SET owner_token = '', expires_at = " + NOW;

    private record Claim(String ownerToken, long fencingToken) {}

    /** The pool has six connections. The other two are for renewals, which must not wait behind a crowd. */
    private final Semaphore connections = new Semaphore(4, true);

    @Inject
    SidePool pool;

    @Override
    public OptionalLong claim(Request request) {
        String name = request.name();
        String owner = request.owner();
        return inTurn(() -> {
            // LAST_INSERT_ID sends the token back with the row count, which saves a read.
            OptionalLong fencingToken = pool.updateFor(
                    "fencing_token",
                    "UPDATE cluster_lock SET owner_token = ?, holder = ?, fencing_token = LAST_INSERT_ID(GREATEST(fencing_token + 1, "
                            + Sql.NOW_IN_MICROS + ")), acquired_at = " + NOW + ", expires_at = " + Sql.NOW_PLUS
                            + " WHERE name = ? AND (expires_at <= " + NOW + " OR owner_token = ?)",
                    owner,
                    request.holder(),
                    Sql.micros(request.length()),
                    name,
                    requireNonNullElse(request.predecessor(), owner));
            if (fencingToken.isPresent()) {
                return fencingToken;
            }
            // The lock is taken, or new, or a trigger on the table has kept the token back.
            List<Claim> last = lastClaim(name);
            if (last.isEmpty() && insert(name, owner, request.holder(), request.length())) {
                last = lastClaim(name);
            }
            return last.stream()
                    .filter(claim -> claim.ownerToken().equals(owner))
                    .mapToLong(Claim::fencingToken)
                    .findFirst();
        });
    }

    @Override
    public Optional<Duration> keepAlive(String name, String owner, Duration wanted) {
        int extended = pool.update(
                "UPDATE cluster_lock SET expires_at = " + Sql.NOW_PLUS + OWNED, Sql.micros(wanted), name, owner);
        return extended == 1 ? Optional.of(wanted) : Optional.empty();
    }

    @Override
    public boolean holds(String name, String owner) {
        return inTurn(() -> !pool.list(String.class, "SELECT name FROM cluster_lock" + OWNED, name, owner)
                .isEmpty());
    }

    @Override
    public void release(String name, String owner) {
        inTurn(() -> pool.update(RELEASE + OWNED, name, owner));
    }

    @Override
    public List<HeldLock> held() {
        return inTurn(() -> pool.list(
                HeldLock.class,
                "SELECT name, holder, fencing_token, acquired_at, expires_at FROM cluster_lock WHERE expires_at > "
                        + NOW + " ORDER BY name"));
    }

    @Override
    public boolean forceRelease(String name) {
        return inTurn(() -> pool.update(RELEASE + HELD, name) == 1);
    }

    /** Empty if the lock has no row. */
    private List<Claim> lastClaim(String name) {
        return pool.list(Claim.class, "SELECT owner_token, fencing_token FROM cluster_lock WHERE name = ?", name);
    }

    private boolean insert(String name, String owner, String holder, Duration length) {
        try {
            return 1
                    == pool.update(
                            "INSERT INTO cluster_lock (name, owner_token, holder, fencing_token, acquired_at, expires_at) VALUES (?, ?, ?, "
                                    + Sql.NOW_IN_MICROS + ", " + NOW + ", " + Sql.NOW_PLUS + ")",
                            name,
                            owner,
                            holder,
                            Sql.micros(length));
        } catch (StoreFailure failure) {
            if (UniqueKey.primaryOf("cluster_lock").violatedIn(failure)) {
                return false;
            }
            throw failure;
        }
    }

    private <T> T inTurn(Supplier<T> statements) {
        return Permits.with(connections, Duration.ofSeconds(5), RefusalCode.LOCK_TABLE_BUSY, statements);
    }
}
