package io.muster.web;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The bean behind a form of the admin pages. A subclass declares one field for each input, under the name by which the services refuse it.
 * {@link RecordPropertyResolver} lets Faces read and write the fields, so they need no accessors. An empty input is "" in a text, and else null.
 */
public abstract class Form implements Serializable {
    private final Map<String, @Nullable Object> shown = new HashMap<>();

    public static @Nullable String orNull(String text) {
        return text.isBlank() ? null : text;
    }

    /** As a {@code datetime-local} input holds it. */
    public static @Nullable LocalDateTime local(@Nullable Instant time, ZoneId zone) {
        return time == null ? null : LocalDateTime.ofInstant(time, zone).truncatedTo(ChronoUnit.MINUTES);
    }

    /** A time that the clocks skip is refused. Of one that they repeat, it is the first. */
    public static @Nullable Instant instant(String name, @Nullable LocalDateTime time, ZoneId zone) {
        if (time != null && zone.getRules().getValidOffsets(time).isEmpty()) {
            throw Refusal.invalid(name, "is skipped by the clocks");
        }
        return time == null ? null : time.atZone(zone).toInstant();
    }

    public Class<?> typeOf(String name) {
        return field(name).getType();
    }

    public @Nullable Object get(String name) {
        try {
            return field(name).get(this);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(name, impossible);
        }
    }

    public void set(String name, @Nullable Object value) {
        try {
            field(name).set(this, typeOf(name) == String.class ? requireNonNullElse(value, "") : value);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(name, impossible);
        }
    }

    /** For a list to choose from, whose options are texts. */
    public TextConverter converterOf(String name) {
        return new TextConverter(typeOf(name));
    }

    /** Takes over each stored value that has changed since it was shown, so that what was typed and is not saved yet stays. */
    public void follow(Function<String, @Nullable Object> stored) {
        for (String name : names()) {
            Object typed = get(name);
            set(name, stored.apply(name));
            boolean news = !shown.containsKey(name) || changed(name);
            shown.put(name, get(name));
            if (!news) {
                set(name, typed);
            }
        }
    }

    /** From the record's components of the same names. */
    public void follow(Record stored) {
        follow(name -> valueIn(stored, name));
    }

    public static @Nullable Object valueIn(Record stored, String name) {
        try {
            return stored.getClass().getMethod(name).invoke(stored);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(name, missing);
        }
    }

    /** Makes the next {@link #follow} replace what was typed. */
    public void forgetShown() {
        shown.clear();
    }

    /** What the fields hold now counts as unchanged. */
    public void markShown() {
        names().forEach(name -> shown.put(name, get(name)));
    }

    public boolean changed(String name) {
        return !Objects.equals(get(name), shown.get(name));
    }

    /** The changed fields as a merge patch, so that saving them undoes nothing that somebody else changed meanwhile. */
    public ObjectNode changes() {
        ObjectNode changes = Json.parse(new byte[0]);
        names().stream().filter(this::changed).forEach(name -> {
            if (get(name) instanceof Integer number) {
                changes.put(name, number);
            } else if (get(name) instanceof Boolean flag) {
                changes.put(name, flag);
            } else {
                changes.put(name, Objects.toString(get(name), null));
            }
        });
        return changes;
    }

    private List<String> names() {
        return Stream.of(getClass().getDeclaredFields())
                .filter(field -> !field.isSynthetic())
                .map(Field::getName)
                .toList();
    }

    private Field field(String name) {
        try {
            Field field = getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            throw new IllegalArgumentException(getClass().getName() + " has no field " + name, missing);
        }
    }
}
