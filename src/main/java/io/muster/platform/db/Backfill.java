package io.muster.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For a Java migration that gives each row of a table what SQL cannot work out. */
record Backfill(Connection connection) {
    interface Step {
        void on(Row row) throws SQLException;
    }

    /** The query's first column is the id. */
    void forEach(String select, Step step) throws SQLException {
        long after = 0;
        List<Row> rows;
        do {
            rows = query(select + " WHERE id > ? ORDER BY id LIMIT 5000", after);
            for (Row row : rows) {
                step.on(row);
                after = row.number(0);
            }
        } while (!rows.isEmpty());
    }

    List<Row> query(String sql, @Nullable Object... arguments) throws SQLException {
        return BoundSql.of(sql, arguments).query(connection);
    }

    void update(String sql, @Nullable Object... arguments) throws SQLException {
        BoundSql.of(sql, arguments).update(connection);
    }
}
