package io.muster.platform;

import com.google.common.collect.Lists;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.Query;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Native statements through the persistence context, for what JPQL cannot say: conditional and multi-row writes, row
 * locks and the database's clock. A collection given for a {@code ?} becomes a list of parameters.
 */
@ApplicationScoped
public class Sql {
    public static final String DATASOURCE = "jdbc/muster";

    /** The same database through a small pool without transactions, which requests cannot exhaust. */
    public static final String SIDE_DATASOURCE = "jdbc/muster-locks";

    /** The database's clock, shifted by a parameter in microseconds. */
    public static final String NOW_PLUS = "TIMESTAMPADD(MICROSECOND, ?, CURRENT_TIMESTAMP(6))";

    @PersistenceContext
    EntityManager entities;

    @Inject
    DatabaseProbe database;

    @Inject
    PoolMeters pool;

    @Resource
    TransactionSynchronizationRegistry registry;

    /** Returns the number of rows matched. */
    public int update(String sql, @Nullable Object... arguments) {
        return query(sql, arguments).executeUpdate();
    }

    /** Inserts many rows with few statements; {@code into} is the table and its columns. */
    public void insert(String into, List<? extends List<? extends @Nullable Object>> rows) {
        insert(into, "(?)", rows);
    }

    /** {@code values} is one row's SQL, with a single {@code ?} for all of its parameters. */
    public void insert(String into, String values, List<? extends List<? extends @Nullable Object>> rows) {
        // EclipseLink takes time with the square of a statement's parameters.
        int rowsAtOnce = rows.isEmpty() ? 1 : Math.max(1, 200 / rows.get(0).size());
        for (var batch : Lists.partition(rows, rowsAtOnce)) {
            update(
                    "INSERT INTO " + into + " VALUES " + String.join(", ", Collections.nCopies(batch.size(), values)),
                    batch.toArray());
        }
    }

    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... arguments) {
        List<?> rows = registry.getTransactionKey() == null
                ? alone(sql, arguments)
                : query(sql, arguments).getResultList();
        return rows.stream().map(row -> reader.apply(new Row(row))).toList();
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... arguments) {
        return list(sql, reader, arguments).stream().findFirst();
    }

    public List<Long> numbers(String sql, @Nullable Object... arguments) {
        return list(sql, row -> row.number(0), arguments);
    }

    public boolean exists(String sql, @Nullable Object... arguments) {
        return !list(sql, Function.identity(), arguments).isEmpty();
    }

    /** A pattern for {@code LIKE ? ESCAPE '!'} that finds the text, as it was typed, in a column in lower case. */
    public static String containing(String text) {
        return "%" + Texts.tidy(text).toLowerCase(Locale.ROOT).replaceAll("[!%_]", "!$0") + "%";
    }

    public static long micros(Duration duration) {
        return TimeUnit.MICROSECONDS.convert(duration);
    }

    private List<?> alone(String sql, @Nullable Object[] arguments) {
        database.require();
        pool.wanted().incrementAndGet();
        try {
            return query(sql, arguments).getResultList();
        } finally {
            pool.wanted().decrementAndGet();
        }
    }

    private Query query(String sql, @Nullable Object[] arguments) {
        var text = new StringBuilder();
        var values = new ArrayList<@Nullable Object>();
        int from = 0;
        for (Object argument : arguments) {
            int mark = sql.indexOf('?', from);
            Collection<?> items = argument instanceof Collection<?> many ? many : Collections.singleton(argument);
            // "IN (NULL)" matches nothing, as an empty list should.
            String marks = items.isEmpty() ? "NULL" : String.join(", ", Collections.nCopies(items.size(), "?"));
            text.append(sql, from, mark).append(marks);
            values.addAll(items);
            from = mark + 1;
        }
        Query query =
                entities.createNativeQuery(text.append(sql, from, sql.length()).toString());
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value instanceof Instant instant) {
                value = Timestamp.from(instant);
            } else if (value instanceof Enum<?> constant) {
                value = constant.name();
            }
            query.setParameter(i + 1, value);
        }
        return query;
    }
}
