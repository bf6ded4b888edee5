package io.muster.platform.db;

import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Deletes rows that have outlived their use. */
@ApplicationScoped
public class Housekeeping {
    private static final int BATCH = 1000;

    private record Rule(String table, String column, Duration age) {}

    private final List<Rule> rules = new CopyOnWriteArrayList<>();

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    /** From now on, rows go once the time in {@code column} is older than {@code age}. */
    public void prune(String table, String column, Duration age) {
        rules.add(new Rule(table, column, age));
    }

    /** Works in small transactions, so that no request waits long behind it. */
    public void run() {
        for (Rule rule : rules) {
            String delete = "DELETE FROM " + rule.table() + " WHERE " + rule.column() + " < " + Sql.NOW_PLUS + " LIMIT "
                    + BATCH;
            int deleted;
            do {
                deleted = transactions.call(() -> sql.update(delete, -Sql.micros(rule.age())));
            } while (deleted == BATCH);
        }
    }
}
