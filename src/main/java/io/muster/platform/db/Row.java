package io.muster.platform.db;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** One row of a native query. Columns count from 0. */
public final class Row {
    private final @Nullable Object[] columns;

    Row(@Nullable Object[] columns) {
        this.columns = columns;
    }

    public boolean isNull(int column) {
        return columns[column] == null;
    }

    public long number(int column) {
        return ((Number) value(column)).longValue();
    }

    public @Nullable Long numberOrNull(int column) {
        return isNull(column) ? null : number(column);
    }

    public BigDecimal decimal(int column) {
        return (BigDecimal) value(column);
    }

    public int integer(int column) {
        return Math.toIntExact(number(column));
    }

    public boolean flag(int column) {
        return value(column) instanceof Boolean flag ? flag : number(column) != 0;
    }

    public String text(int column) {
        return (String) value(column);
    }

    public @Nullable String textOrNull(int column) {
        return (String) columns[column];
    }

    public Instant instant(int column) {
        Object time = value(column);
        if (time instanceof OffsetDateTime h2sClock) {
            return h2sClock.toInstant();
        }
        return time instanceof LocalDateTime utc ? utc.toInstant(ZoneOffset.UTC) : ((Timestamp) time).toInstant();
    }

    public @Nullable Instant instantOrNull(int column) {
        return isNull(column) ? null : instant(column);
    }

    private Object value(int column) {
        return requireNonNull(columns[column]);
    }

    /** Of a column that holds ISO text. */
    public @Nullable LocalDate dateOrNull(int column) {
        return isNull(column) ? null : LocalDate.parse(text(column));
    }

    public @Nullable Integer integerOrNull(int column) {
        return isNull(column) ? null : integer(column);
    }
}
