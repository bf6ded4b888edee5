package io.muster.lock;

import io.muster.platform.StoreFailure;
import io.muster.platform.db.Sql;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import javax.sql.DataSource;

/** Single statements, each its own commit, on a small pool that requests cannot exhaust. */
@ApplicationScoped
class SidePool {
    private static final int ATTEMPTS = 5;
    private static final String ALREADY_CLOSED = "08003";

    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Step<A, B> {
        B run(A from) throws SQLException;
    }

    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    int update(String sql, Object... arguments) {
        return run(connection -> connection.prepareStatement(sql), arguments, PreparedStatement::executeUpdate);
    }

    /** Updates at most one row, and returns the number that the statement generated for the column, if any. */
    OptionalLong updateFor(String column, String sql, Object... arguments) {
        return run(connection -> connection.prepareStatement(sql, new String[] {column}), arguments, statement -> {
            if (statement.executeUpdate() == 0) {
                return OptionalLong.empty();
            }
            try (ResultSet generated = statement.getGeneratedKeys()) {
                return generated.next() ? OptionalLong.of(generated.getLong(1)) : OptionalLong.empty();
            }
        });
    }

    <T> List<T> list(String sql, Reader<T> reader, Object... arguments) {
        return run(connection -> connection.prepareStatement(sql), arguments, statement -> {
            var items = new ArrayList<T>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    items.add(reader.read(rows));
                }
            }
            return items;
        });
    }

    private <T> T run(
            Step<Connection, PreparedStatement> prepare, Object[] arguments, Step<PreparedStatement, T> work) {
        for (int attempt = 1; ; attempt++) {
            try (Connection connection = dataSource.getConnection();
                    PreparedStatement statement = prepare.run(connection)) {
                for (int i = 0; i < arguments.length; i++) {
                    statement.setObject(i + 1, arguments[i]);
                }
                return work.run(statement);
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
