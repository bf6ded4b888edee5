package io.muster.platform.json;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.function.Function;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** The values that travel as JSON strings: instants, dates and money. */
final class JsonScalars extends SimpleModule {
    // Well inside what every database and time zone can hold.
    private static final Instant EARLIEST = Instant.parse("1971-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    JsonScalars() {
        addDeserializer(Instant.class, fromText(JsonScalars::instant));
        addDeserializer(BigDecimal.class, fromText(JsonScalars::decimal));
        addDeserializer(LocalDate.class, fromText(LocalDate::parse));
        addSerializer(BigDecimal.class, ToStringSerializer.instance);
    }

    static String describe(Class<?> type) {
        if (type == Instant.class) {
            return "a date and time with an offset, such as \"2031-03-04T08:00:00+01:00\", from 1971 to 9998";
        } else if (type == LocalDate.class) {
            return "a date such as \"2031-03-04\"";
        } else if (type == BigDecimal.class) {
            return "a decimal number in a string, such as \"18.50\"";
        } else if (type == Integer.class || type == Long.class) {
            return "a whole number of a usual size, without quotes";
        } else if (type == Boolean.class) {
            return "true or false";
        } else if (type.isEnum()) {
            return "one of " + Json.write(type.getEnumConstants());
        }
        return type == String.class
                ? "a string"
                : Collection.class.isAssignableFrom(type) ? "a list of the right values" : "an object";
    }

    private static Instant instant(String text) {
        Instant instant = OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.MICROS);
        if (instant.isBefore(EARLIEST) || instant.isAfter(LATEST)) {
            throw new DateTimeException("out of range");
        }
        return instant;
    }

    private static BigDecimal decimal(String text) {
        if (!text.matches("-?\\d{1,20}(\\.\\d{1,20})?")) {
            throw new NumberFormatException();
        }
        return new BigDecimal(text);
    }

    private static <T> ValueDeserializer<T> fromText(Function<String, T> parser) {
        return new ValueDeserializer<>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) {
                if (!json.hasToken(JsonToken.VALUE_STRING)) {
                    return context.reportInputMismatch(this, "not a string");
                }
                try {
                    return parser.apply(json.getString());
                } catch (DateTimeException | NumberFormatException wrong) {
                    return context.reportInputMismatch(this, "malformed");
                }
            }
        };
    }
}
