package io.muster.platform.db;

import com.google.common.collect.Lists;
import io.muster.platform.concurrent.RequestDeadline;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Native statements, for what JPQL cannot say: conditional and multi-row writes, row locks and the database's clock. A
 * collection given for a {@code ?} becomes a list of parameters.
 *
 * <p>In a transaction they run on the persistence context's connection, after its pending writes. They are not JPA's
 * native queries, for which EclipseLink takes time with the square of the parameters.
 */
@ApplicationScoped
public class Sql {
    public static final String DATASOURCE = "jdbc/muster";

    /** The same database through a small pool without transactions, which requests cannot exhaust. */
    public static final String SIDE_DATASOURCE = "jdbc/muster-locks";

    /** The database's clock, shifted by a parameter in microseconds. */
    public static final String NOW_PLUS = "TIMESTAMPADD(MICROSECOND, ?, CURRENT_TIMESTAMP(6))";

    /** The database's clock, in microseconds since 1970. */
    public static final String NOW_IN_MICROS =
            "TIMESTAMPDIFF(MICROSECOND, TIMESTAMP '1970-01-01 00:00:00', CURRENT_TIMESTAMP(6))";

    private static final int PARAMETERS_AT_ONCE = 1500;

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    @PersistenceContext
    EntityManager entities;

    @Resource(lookup = DATASOURCE)
    DataSource dataSource;

    @Inject
    MainPool pool;

    @Resource
    TransactionSynchronizationRegistry registry;

    /** Returns the number of rows matched. */
    public int update(String sql, @Nullable Object... arguments) {
        return inTransaction(BoundSql.of(sql, arguments)::update);
    }

    /** Inserts many rows with few statements; {@code into} is the table and its columns. */
    public void insert(String into, List<? extends List<? extends @Nullable Object>> rows) {
        insert(into, "(?)", rows);
    }

    /** {@code values} is one row's SQL, with a single {@code ?} for all of its parameters. */
    public void insert(String into, String values, List<? extends List<? extends @Nullable Object>> rows) {
        insert(into, values, "", rows);
    }

    /** {@code ending} follows the last row. */
    public void insert(
            String into, String values, String ending, List<? extends List<? extends @Nullable Object>> rows) {
        inserts(into, values, ending, rows).forEach(insert -> inTransaction(insert::update));
    }

    /** As {@link #insert}, and returns the new rows' ids, in their order. */
    public List<Long> insertForIds(String into, List<? extends List<? extends @Nullable Object>> rows) {
        var ids = new ArrayList<Long>();
        inserts(into, "(?)", "", rows)
                .forEach(insert -> ids.addAll(inTransaction(connection -> insert.updateFor(connection, "id"))));
        return ids;
    }

    /** Each row as a record whose components are named after its columns, or as the value of its one column. */
    public <T> List<T> list(Class<T> type, String sql, @Nullable Object... arguments) {
        BoundSql query = BoundSql.of(sql, arguments);
        // A change that has begun is left to finish, also past its request's deadline.
        return registry.getTransactionKey() == null
                ? alone(connection -> query.queryWhileAwaited(connection, type))
                : inTransaction(connection -> query.query(connection, type));
    }

    public <T> Optional<T> first(Class<T> type, String sql, @Nullable Object... arguments) {
        return list(type, sql, arguments).stream().findFirst();
    }

    public List<Long> numbers(String sql, @Nullable Object... arguments) {
        return list(Long.class, sql, arguments);
    }

    public boolean exists(String sql, @Nullable Object... arguments) {
        return !numbers("SELECT 1 AS found WHERE EXISTS (" + sql + ")", arguments)
                .isEmpty();
    }

    public static long micros(Duration duration) {
        return TimeUnit.MICROSECONDS.convert(duration);
    }

    private static List<BoundSql> inserts(
            String into, String values, String ending, List<? extends List<? extends @Nullable Object>> rows) {
        int rowsAtOnce = rows.isEmpty()
                ? 1
                : Math.max(1, PARAMETERS_AT_ONCE / rows.get(0).size());
        return Lists.transform(
                Lists.partition(rows, rowsAtOnce),
                batch -> BoundSql.of(
                        "INSERT INTO " + into + " VALUES "
                                + String.join(", ", Collections.nCopies(batch.size(), values)) + ending,
                        batch.toArray()));
    }

    private <T> T inTransaction(Work<T> work) {
        entities.flush();
        try {
            return work.on(entities.unwrap(Connection.class));
        } catch (SQLException failure) {
            // MySQL undoes only the failed statement, and the rest must not commit without it.
            registry.setRollbackOnly();
            throw new PersistenceException(failure);
        }
    }

    private <T> T alone(Work<T> read) {
        pool.enter();
        try {
            for (boolean first = true; ; first = false) {
                try (Connection connection = dataSource.getConnection()) {
                    return read.on(connection);
                } catch (SQLException failure) {
                    RequestDeadline.requireAwaited();
                    // The pool may hand out a connection that broke while it was idle.
                    if (!first || !String.valueOf(failure.getSQLState()).startsWith("08")) {
                        throw new PersistenceException(failure);
                    }
                }
            }
        } finally {
            pool.leave();
        }
    }
}
