package io.muster.platform.db;

import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jspecify.annotations.Nullable;

/** Gives stored names and addresses the keys that SQL cannot work out. Flyway reads the version from this class's name. */
final class V7__Folded_text extends BaseJavaMigration {
    private interface Step {
        void on(Row row) throws SQLException;
    }

    @Override
    public void migrate(Context context) throws SQLException {
        Connection connection = context.getConnection();
        forEach(
                connection,
                "SELECT id, name, email, email_key, LOWER(CONCAT(name, ' ', email)) FROM account",
                account -> {
                    String folded = Search.ofPerson(account.text(1), account.text(2), null);
                    if (!folded.equals(account.text(4))) {
                        statement("UPDATE account SET search_text = ? WHERE id = ?", folded, account.number(0))
                                .update(connection);
                    }
                    // Of two accounts with one address, one keeps the key of its own spelling, so that both can log in.
                    String key = Texts.emailKey(account.text(2));
                    if (!key.equals(account.text(3))
                            && statement("SELECT id FROM account WHERE email_key = ?", key)
                                    .query(connection)
                                    .isEmpty()) {
                        statement("UPDATE account SET email_key = ? WHERE id = ?", key, account.number(0))
                                .update(connection);
                    }
                });
        forEach(connection, "SELECT id, recipient, search_text FROM outbox", message -> {
            String folded = Search.ofAddress(message.text(1));
            if (!folded.equals(message.text(2))) {
                statement("UPDATE outbox SET search_text = ? WHERE id = ?", folded, message.number(0))
                        .update(connection);
            }
        });
    }

    private static void forEach(Connection connection, String select, Step step) throws SQLException {
        long after = 0;
        List<Row> rows;
        do {
            rows = statement(select + " WHERE id > ? ORDER BY id LIMIT 5000", after)
                    .query(connection);
            for (Row row : rows) {
                step.on(row);
                after = row.number(0);
            }
        } while (!rows.isEmpty());
    }

    private static BoundSql statement(String sql, @Nullable Object... arguments) {
        return BoundSql.of(sql, arguments);
    }
}
