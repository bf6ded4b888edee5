package io.muster.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For a Java migration that gives each row of a table what SQL cannot work out. */
record Backfill(Connection connection) {
    interface Identified {
        long id();
    }

    interface Visitor<T> {
        void visit(T row) throws SQLException;
    }

    <T extends Identified> void forEach(Class<T> type, String select, Visitor<T> visitor) throws SQLException {
        long after = 0;
        List<T> rows;
        do {
            rows = list(type, select + " WHERE id > ? ORDER BY id LIMIT 5000", after);
            for (T row : rows) {
                visitor.visit(row);
                after = row.id();
            }
        } while (!rows.isEmpty());
    }

    <T> List<T> list(Class<T> type, String sql, @Nullable Object... arguments) throws SQLException {
        return BoundSql.of(sql, arguments).query(connection, type);
    }

    void update(String sql, @Nullable Object... arguments) throws SQLException {
        BoundSql.of(sql, arguments).update(connection);
    }
}
