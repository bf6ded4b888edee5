package io.muster.lock;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.RefusalCode;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Permits;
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

/** The lock as rows of {@code cluster_lock}. It also works on the embedded database. */
@ApplicationScoped
@Typed(MySqlLock.class)
class MySqlLock extends LeasedLock {
    private static final String NOW = "CURRENT_TIMESTAMP(6)";
    private static final String NOW_IN_MICROS =
            "TIMESTAMPDIFF(MICROSECOND, TIMESTAMP '1970-01-01 00:00:00', " + NOW + ")";
    private static final String HELD = " WHERE name = ? AND expires_at > " + NOW;
    private static final String OWNED = HELD + " AND owner_token = ?";
    /** Also disowns it: a renewal that began just before would still find the lease unexpired, by its own start time. */
    private static final String RELEASE = "UPDATE cluster_lock SET owner_token = '', expires_at = " + NOW;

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
                            + NOW_IN_MICROS + ")), acquired_at = " + NOW + ", expires_at = " + Sql.NOW_PLUS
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
            List<OptionalLong> row = tokenOf(name, owner);
            if (row.isEmpty() && insert(name, owner, request.holder(), request.length())) {
                row = tokenOf(name, owner);
            }
            return row.stream().findFirst().orElse(OptionalLong.empty());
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
        return inTurn(() -> !pool.list("SELECT name FROM cluster_lock" + OWNED, row -> name, name, owner)
                .isEmpty());
    }

    @Override
    public void release(String name, String owner) {
        inTurn(() -> pool.update(RELEASE + OWNED, name, owner));
    }

    @Override
    public List<HeldLock> held() {
        return inTurn(() -> pool.list(
                "SELECT name, holder, fencing_token, acquired_at, expires_at FROM cluster_lock WHERE expires_at > "
                        + NOW + " ORDER BY name",
                row -> new HeldLock(
                        row.getString(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getTimestamp(4).toInstant(),
                        row.getTimestamp(5).toInstant())));
    }

    @Override
    public boolean forceRelease(String name) {
        return inTurn(() -> pool.update(RELEASE + HELD, name) == 1);
    }

    /** Nothing if the lock has no row, and an empty token if it is another's. */
    private List<OptionalLong> tokenOf(String name, String owner) {
        return pool.list(
                "SELECT owner_token, fencing_token FROM cluster_lock WHERE name = ?",
                row -> row.getString(1).equals(owner) ? OptionalLong.of(row.getLong(2)) : OptionalLong.empty(),
                name);
    }

    private boolean insert(String name, String owner, String holder, Duration length) {
        try {
            return 1
                    == pool.update(
                            "INSERT INTO cluster_lock (name, owner_token, holder, fencing_token, acquired_at, expires_at) VALUES (?, ?, ?, "
                                    + NOW_IN_MICROS + ", " + NOW + ", " + Sql.NOW_PLUS + ")",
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
