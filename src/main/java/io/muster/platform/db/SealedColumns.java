package io.muster.platform.db;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.muster.platform.Transactions;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** The columns that hold sealed values, as their rooms have named them at start-up. A change of the secret key and an organization's export go by this. */
@ApplicationScoped
public class SealedColumns {
    private static final int BATCH = 100;

    /**
     * A column with one sealed value, or several with spaces between them.
     *
     * @param context what the room seals it for, with expressions on the row in braces
     * @param keys the one or two columns of the primary key
     */
    record Column(String table, String name, String context, List<String> keys) {
        /** As an expression on the row. */
        String contextInSql() {
            return "CONCAT('" + context.replace("'", "''").replaceAll("\\{(.+?)}", "', $1, '") + "', '')";
        }
    }

    /** Fired outside a transaction before the rows are sealed again, for a room that stores digests under the key. */
    public record NewKey() {}

    private record Row(String major, String minor, String context, String sealed) {}

    private final List<Column> columns = new CopyOnWriteArrayList<>();

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Event<NewKey> events;

    public void add(String table, String column, String context, String... keys) {
        columns.add(new Column(table, column, context, List.of(keys)));
    }

    List<Column> of(String table) {
        return columns.stream().filter(column -> column.table().equals(table)).toList();
    }

    /** Under the key in use, in small transactions. Returns how many values it changed. */
    public long sealAgain() {
        events.fire(new NewKey());
        return columns.stream().mapToLong(this::sealAgain).sum();
    }

    private long sealAgain(Column column) {
        String major = column.keys().get(0);
        String minor = Iterables.getLast(column.keys());
        String select =
                "SELECT CONCAT(%s, '') AS major, CONCAT(%s, '') AS minor, %s AS context, %s AS sealed FROM %s WHERE (%4$s NOT LIKE ? OR %4$s LIKE '%% %%')"
                        .formatted(major, minor, column.contextInSql(), column.name(), column.table());
        String order = " ORDER BY " + String.join(", ", column.keys()) + " LIMIT " + BATCH;
        // Only if it is as it was read. The text is the same, so no entity's version needs to change.
        String update = "UPDATE %s SET %s = ? WHERE %s = ? AND %s = ? AND %2$s = ?"
                .formatted(column.table(), column.name(), major, minor);
        String current = encryption.prefix() + "%";
        long changed = 0;
        List<Row> rows = sql.list(Row.class, select + order, current);
        while (!rows.isEmpty()) {
            Map<Row, String> renewed = Maps.filterEntries(
                    Maps.toMap(rows, this::renewed),
                    entry -> !entry.getValue().equals(entry.getKey().sealed()));
            transactions.run(() ->
                    renewed.forEach((row, value) -> sql.update(update, value, row.major(), row.minor(), row.sealed())));
            changed += renewed.size();
            Row last = rows.get(rows.size() - 1);
            rows = sql.list(
                    Row.class,
                    select + " AND %1$s >= ? AND (%1$s > ? OR %2$s > ?)".formatted(major, minor) + order,
                    current,
                    last.major(),
                    last.major(),
                    last.minor());
        }
        return changed;
    }

    private String renewed(Row row) {
        return Splitter.on(' ')
                .splitToStream(row.sealed())
                .map(value -> encryption.sealAgain(row.context(), value))
                .collect(Collectors.joining(" "));
    }
}
