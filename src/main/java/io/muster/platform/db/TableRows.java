package io.muster.platform.db;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.platform.Dialect;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Whole tables as lines of JSON, alike on MySQL and H2. A time is written as it is stored, past every time zone, and bytes in base64. */
public record TableRows(Connection connection) {
    private static final int BATCH = 1000;

    /** Flyway fills the first itself, and the other is about nodes that run now. */
    private static final Set<String> NO_DATA = Set.of("flyway_schema_history", "node");

    /** Takes one row after another. */
    public interface Sink {
        void accept(ObjectNode row) throws IOException;
    }

    /** Each table's columns, without those that the database computes. */
    public ListMultimap<String, String> columns() throws SQLException {
        record Column(String tableName, String columnName) {}
        ListMultimap<String, String> found = LinkedListMultimap.create();
        list(
                        Column.class,
                        "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = SCHEMA() AND table_name NOT IN (?)"
                                + " AND COALESCE(generation_expression, '') = '' ORDER BY table_name, ordinal_position",
                        NO_DATA)
                .forEach(column -> found.put(column.tableName(), column.columnName()));
        return found;
    }

    public int schemaVersion() throws SQLException {
        return list(String.class, "SELECT version FROM flyway_schema_history WHERE success = TRUE").stream()
                .mapToInt(version -> Integer.parseInt(version.replaceFirst("\\..*", "")))
                .max()
                .orElse(0);
    }

    public <T> List<T> list(Class<T> type, String sql, @Nullable Object... arguments) throws SQLException {
        return BoundSql.of(sql, arguments).query(connection, type);
    }

    /** All that is read until the result is closed is from one moment. Writers are not held up. */
    public Snapshot snapshot() throws SQLException {
        int before = connection.getTransactionIsolation();
        // H2's REPEATABLE READ takes each table as it is when it is first read.
        connection.setTransactionIsolation(
                Dialect.of(connection) == Dialect.H2
                        ? Connection.TRANSACTION_SERIALIZABLE
                        : Connection.TRANSACTION_REPEATABLE_READ);
        connection.setAutoCommit(false);
        return () -> {
            connection.rollback();
            connection.setAutoCommit(true);
            connection.setTransactionIsolation(before);
        };
    }

    /** Ends it. */
    public interface Snapshot extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    /** Returns how many rows there were. */
    public long read(String table, List<String> columns, String where, Sink sink) throws SQLException, IOException {
        try (Statement statement = connection.createStatement()) {
            if (Dialect.of(connection) == Dialect.MYSQL) {
                // Its driver would otherwise hold the whole table in memory.
                statement.setFetchSize(Integer.MIN_VALUE);
            }
            try (ResultSet rows = statement.executeQuery(
                    "SELECT " + String.join(", ", columns) + " FROM " + table + " WHERE " + where)) {
                ResultSetMetaData types = rows.getMetaData();
                long count = 0;
                for (; rows.next(); count++) {
                    ObjectNode row = JsonNodeFactory.instance.objectNode();
                    for (int i = 1; i <= columns.size(); i++) {
                        copy(
                                rows,
                                i,
                                types.getColumnType(i),
                                row,
                                types.getColumnLabel(i).toLowerCase(Locale.ROOT));
                    }
                    sink.accept(row);
                }
                return count;
            }
        }
    }

    /** Takes the one row out that the migrations leave. */
    public void clear() throws SQLException {
        update("DELETE FROM installation WHERE uuid IS NULL");
    }

    /** Of an earlier release's database, there is nowhere to note it. */
    public void noteBackup() throws SQLException {
        if (columns().containsEntry("installation", "backup_at")) {
            update("UPDATE installation SET backup_at = CURRENT_TIMESTAMP(6)");
        }
    }

    /** A restored deadline may have passed, and what it would delete may be the very reason for restoring. */
    public void postponeForgetting(Duration time) throws SQLException {
        if (columns().containsKey("farewell")) {
            for (String deadline : List.of("retention.closes_at", "retention.pay_from", "farewell.due_at")) {
                update("UPDATE %1$s SET %2$s = %3$s WHERE %2$s < %3$s"
                        .formatted(
                                deadline.substring(0, deadline.indexOf('.')),
                                deadline,
                                "TIMESTAMPADD(SECOND, " + time.toSeconds() + ", CURRENT_TIMESTAMP(6))"));
            }
        }
    }

    /** The next node's secret key then counts. */
    public void forgetKey() throws SQLException {
        update("UPDATE installation SET key_check = NULL");
    }

    public void insert(String table, Iterator<JsonNode> rows) throws SQLException {
        List<String> columns = columns().get(table);
        String names = String.join(", ", columns);
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT " + names + " FROM " + table + " WHERE 1 = 0");
                PreparedStatement insert = connection.prepareStatement("INSERT INTO " + table + " (" + names
                        + ") VALUES (" + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")")) {
            ResultSetMetaData types = none.getMetaData();
            for (long count = 1; rows.hasNext(); count++) {
                JsonNode row = rows.next();
                for (int i = 1; i <= columns.size(); i++) {
                    insert.setObject(i, valueOf(row.required(columns.get(i - 1)), types.getColumnType(i)));
                }
                insert.addBatch();
                if (count % BATCH == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
    }

    /** Lets the next ids of every table begin so far above the highest. */
    public void skipIds(int count) throws SQLException {
        for (String table : list(
                String.class,
                "SELECT table_name FROM information_schema.columns WHERE table_schema = SCHEMA() AND "
                        + Dialect.of(connection).countsUp())) {
            long highest = list(Long.class, "SELECT COALESCE(MAX(id), 0) FROM " + table)
                    .get(0);
            update("ALTER TABLE " + table + " AUTO_INCREMENT = " + (highest + count));
        }
    }

    public int update(String sql) throws SQLException {
        return BoundSql.of(sql, new Object[0]).update(connection);
    }

    private static void copy(ResultSet from, int column, int type, ObjectNode row, String name) throws SQLException {
        switch (type) {
            case Types.TIMESTAMP -> row.put(name, Objects.toString(from.getObject(column, LocalDateTime.class), null));
            case Types.BLOB, Types.LONGVARBINARY, Types.VARBINARY -> row.put(name, from.getBytes(column));
            case Types.BIT, Types.BOOLEAN -> row.put(name, from.getBoolean(column));
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> row.put(name, from.getLong(column));
            default -> row.put(name, from.getString(column));
        }
        if (from.wasNull()) {
            row.putNull(name);
        }
    }

    private static @Nullable Object valueOf(JsonNode value, int type) {
        if (value.isNull()) {
            return null;
        }
        return switch (type) {
            case Types.TIMESTAMP -> LocalDateTime.parse(value.asString());
            case Types.BLOB, Types.LONGVARBINARY, Types.VARBINARY -> value.binaryValue();
            case Types.BIT, Types.BOOLEAN -> value.asBoolean();
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> value.asLong();
            default -> value.asString();
        };
    }
}
