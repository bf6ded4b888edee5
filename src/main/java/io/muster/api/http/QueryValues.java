package io.muster.api.http;

import io.muster.delivery.outbox.OutboxState;
import io.muster.people.member.MemberStatus;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Refuses a malformed query parameter by its name, where JAX-RS would answer 404. */
@Provider
public class QueryValues implements ParamConverterProvider {
    private record Format(String description, Function<String, Object> parser) {}

    private static final Map<Class<?>, Format> FORMATS = Map.of(
            Long.class,
            new Format("a whole number", Long::valueOf),
            Integer.class,
            new Format("a whole number", Integer::valueOf),
            Double.class,
            new Format("a number such as 53.5453", Double::valueOf),
            Boolean.class,
            new Format("true or false", QueryValues::flag),
            LocalDate.class,
            new Format("a date such as 2031-03-04", text -> LocalDate.parse(text.length() == 10 ? text : "")),
            OutboxState.class,
            new Format("PENDING, SENT or FAILED", text -> OutboxState.valueOf(text.toUpperCase(Locale.ROOT))),
            MemberStatus.class,
            new Format(
                    "ACTIVE or INVITED",
                    text -> MemberStatus.valueOf(
                            text.matches("(?i)active|invited") ? text.toUpperCase(Locale.ROOT) : "")),
            Ids.class,
            new Format("up to " + Paging.MAX_LIMIT + " ids, separated by commas", Ids::parse));

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        Format format = FORMATS.get(type);
        for (Annotation annotation : annotations) {
            if (format != null && annotation instanceof QueryParam parameter) {
                return converter(type, parameter.value(), format);
            }
        }
        return null;
    }

    private static <T> ParamConverter<T> converter(Class<T> type, String name, Format format) {
        return new ParamConverter<>() {
            @Override
            public @Nullable T fromString(@Nullable String text) {
                try {
                    return text == null ? null : type.cast(format.parser().apply(text));
                } catch (IllegalArgumentException | DateTimeException malformed) {
                    throw Refusal.invalid(name, "must be " + format.description());
                }
            }

            @Override
            public String toString(T value) {
                return String.valueOf(value);
            }
        };
    }

    private static Boolean flag(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException();
        }
        return Boolean.valueOf(text);
    }
}
