package io.muster.platform.db;

import io.muster.platform.concurrent.RequestDeadline;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement with one {@code ?} for each of its values. */
record BoundSql(String text, List<@Nullable Object> values) {
    /** A collection given for a {@code ?} becomes a list of parameters. */
    static BoundSql of(String sql, @Nullable Object[] arguments) {
        var text = new StringBuilder();
        var values = new ArrayList<@Nullable Object>();
        int from = 0;
        for (Object argument : arguments) {
            int mark = sql.indexOf('?', from);
            Collection<?> items = argument instanceof Collection<?> many ? many : Collections.singleton(argument);
            // "IN (NULL)" matches nothing, as an empty list should.
            text.append(sql, from, mark).append(items.isEmpty() ? "NULL" : "?" + ", ?".repeat(items.size() - 1));
            values.addAll(items);
            from = mark + 1;
        }
        return new BoundSql(text.append(sql, from, sql.length()).toString(), values);
    }

    int update(Connection connection) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            return bind(statement).executeUpdate();
        }
    }

    /** Returns the numbers that the statement generated for the column, in the order of its rows. */
    List<Long> updateFor(Connection connection, String column) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text, new String[] {column})) {
            return bind(statement).executeUpdate() == 0
                    ? List.of()
                    : RowMapper.read(statement.getGeneratedKeys(), Long.class);
        }
    }

    <T> List<T> query(Connection connection, Class<T> type) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            return RowMapper.read(bind(statement).executeQuery(), type);
        }
    }

    /** The same, unless the request is abandoned first. */
    <T> List<T> queryWhileAwaited(Connection connection, Class<T> type) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text);
                RequestDeadline.Watch watch = RequestDeadline.watch(statement)) {
            return RowMapper.read(bind(statement).executeQuery(), type);
        }
    }

    private PreparedStatement bind(PreparedStatement statement) throws SQLException {
        int parameter = 0;
        for (Object value : values) {
            parameter++;
            if (value instanceof Long number) {
                statement.setLong(parameter, number);
            } else if (value instanceof LocalDate day) {
                // Days are stored as text, because a driver may shift a DATE by the JVM's zone.
                statement.setString(parameter, day.toString());
            } else if (value instanceof Instant instant) {
                statement.setTimestamp(parameter, Timestamp.from(instant));
            } else {
                statement.setObject(parameter, value instanceof Enum<?> constant ? constant.name() : value);
            }
        }
        return statement;
    }
}
