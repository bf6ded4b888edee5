package io.muster.platform.db;

import io.muster.platform.StoreFailure;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalLong;
import javax.sql.DataSource;

/** Single statements, each its own commit, on a small pool that requests cannot exhaust. */
@ApplicationScoped
public class SidePool {
    private static final int ATTEMPTS = 5;
    private static final String ALREADY_CLOSED = "08003";

    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    public int update(String sql, Object... arguments) {
        return run(BoundSql.of(sql, arguments)::update);
    }

    /** Updates at most one row, and returns the number that the statement generated for the column, if any. */
    public OptionalLong updateFor(String column, String sql, Object... arguments) {
        List<Long> generated = run(connection -> BoundSql.of(sql, arguments).updateFor(connection, column));
        return generated.stream().mapToLong(Long::longValue).findFirst();
    }

    /** As {@link Sql#list(Class, String, Object...)}. */
    public <T> List<T> list(Class<T> type, String sql, Object... arguments) {
        return run(connection -> BoundSql.of(sql, arguments).query(connection, type));
    }

    private <T> T run(Sql.Work<T> work) {
        for (int attempt = 1; ; attempt++) {
            try (Connection connection = dataSource.getConnection()) {
                return work.on(connection);
            } catch (SQLException cause) {
                StoreFailure failure = StoreFailure.of(cause);
                // The pool may hand out a connection that has just broken. Nothing was sent on it.
                if ((failure.kind() != StoreFailure.Kind.DEADLOCK && !ALREADY_CLOSED.equals(cause.getSQLState()))
                        || attempt == ATTEMPTS) {
                    throw failure;
                }
            }
        }
    }
}
