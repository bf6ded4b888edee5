package io.muster.web;

import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.faces.component.UIComponent;
import jakarta.faces.context.FacesContext;
import jakarta.faces.convert.Converter;
import jakarta.faces.convert.ConverterException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads numbers, days, times and zones as people type or paste them, in any language. faces-config.xml registers it by class. */
public class TextConverter implements Converter<Object> {
    private static final Map<Class<?>, Function<String, Object>> PARSERS = Map.of(
            String.class, text -> text,
            Integer.class, Integer::valueOf,
            Long.class, Long::valueOf,
            BigDecimal.class, TextConverter::decimal,
            LocalDate.class, TextConverter::date,
            LocalDateTime.class, TextConverter::time,
            LocalTime.class,
                    text -> LocalTime.parse(
                            text.replaceFirst("^(\\d{1,2})[.：]?(\\d\\d)$", "$1:$2"),
                            DateTimeFormatter.ofPattern("H:mm")),
            ZoneId.class, ZoneId::of,
            Language.class, Language::preferredIn);

    private final Class<?> type;

    public TextConverter(Class<?> type) {
        this.type = type;
    }

    @Override
    public @Nullable Object getAsObject(
            @Nullable FacesContext context, @Nullable UIComponent input, @Nullable String text) {
        try {
            return parse(text);
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw new ConverterException(malformed);
        }
    }

    @Override
    public String getAsString(@Nullable FacesContext context, @Nullable UIComponent input, @Nullable Object value) {
        return value instanceof BigDecimal number ? number.toPlainString() : Objects.toString(value, "");
    }

    /** Null for an empty text. */
    public @Nullable Object parse(@Nullable String typed) {
        String text = Texts.tidyOrNull(typed);
        return text == null ? null : PARSERS.getOrDefault(type, this::constant).apply(text);
    }

    static LocalDate date(String text) {
        return LocalDate.parse(text.length() == 10 ? text : "");
    }

    /** With a point or a comma. Three digits after a comma could be thousands, and are refused. */
    private static BigDecimal decimal(String text) {
        return new BigDecimal(text.matches("-?\\d{1,20}(\\.\\d{1,20}|,\\d{1,2})?") ? text.replace(',', '.') : "");
    }

    private static LocalDateTime time(String text) {
        LocalDateTime time = LocalDateTime.parse(text);
        if (time.getYear() < 1972 || time.getYear() > 9997) {
            throw new DateTimeException(text);
        }
        return time;
    }

    /** By its name, or as the API spells it. */
    private Object constant(String text) {
        String name = text.toUpperCase(Locale.ROOT).replace('-', '_');
        return Stream.of(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(text));
    }
}
