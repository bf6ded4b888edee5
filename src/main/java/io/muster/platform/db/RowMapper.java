package io.muster.platform.db;

import java.math.BigDecimal;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.TokenBuffer;

/**
 * Binds rows to records through Jackson: the column {@code job_id} is the component {@code jobId}, and neither may lack the other.
 * Any other type takes a row's only column, and leaves out a row in which that is null.
 */
final class RowMapper {
    /** Without annotations, which say how a record looks in the API. */
    private static final JsonMapper BINDER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(MapperFeature.USE_ANNOTATIONS)
            .disable(EnumFeature.READ_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private RowMapper() {}

    /** Closes the result. */
    static <T> List<T> read(ResultSet result, Class<T> type) throws SQLException {
        try (result) {
            var rows = new ArrayList<T>();
            ObjectReader reader = BINDER.readerFor(type);
            List<String> names = type.isRecord() ? namesIn(result.getMetaData()) : List.of();
            while (result.next()) {
                TokenBuffer row = TokenBuffer.forGeneration();
                if (type.isRecord()) {
                    row.writeStartObject();
                    for (int i = 0; i < names.size(); i++) {
                        row.writeName(names.get(i));
                        copy(result, i + 1, row);
                    }
                    row.writeEndObject();
                } else {
                    copy(result, 1, row);
                }
                @Nullable T value = reader.readValue(row);
                if (value != null) {
                    rows.add(value);
                }
            }
            return rows;
        }
    }

    private static List<String> namesIn(ResultSetMetaData columns) throws SQLException {
        var names = new ArrayList<String>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            names.add(columns.getColumnLabel(i).toLowerCase(Locale.ROOT));
        }
        return names;
    }

    private static void copy(ResultSet result, int column, TokenBuffer row) throws SQLException {
        Object value = result.getObject(column);
        if (value == null) {
            row.writeNull();
        } else if (value instanceof String || value instanceof Clob) {
            row.writeString(value instanceof String text ? text : result.getString(column));
        } else if (value instanceof Boolean flag) {
            row.writeBoolean(flag);
        } else if (value instanceof BigDecimal decimal) {
            row.writeNumber(decimal);
        } else if (value instanceof Number whole) {
            row.writeNumber(whole.longValue());
        } else if (value instanceof LocalDateTime utc) {
            row.writeEmbeddedObject(utc.toInstant(ZoneOffset.UTC));
        } else if (value instanceof OffsetDateTime h2sClock) {
            row.writeEmbeddedObject(h2sClock.toInstant());
        } else if (value instanceof Timestamp time) {
            row.writeEmbeddedObject(time.toInstant());
        } else {
            throw new IllegalArgumentException("No record takes the type of the column "
                    + result.getMetaData().getColumnLabel(column));
        }
    }
}
