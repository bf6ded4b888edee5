package io.muster.web;

import io.muster.money.payrun.PayoutDetails;
import io.muster.people.member.Question;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What was typed into a form or an address. A value of the wrong kind is refused by its field's name. */
public final class Fields {
    private static final Pattern ID = Pattern.compile("\\d{1,18}");

    private final Map<String, Object> values = new HashMap<>();

    public static Fields of(HttpServletRequest request) {
        var fields = new Fields();
        request.getParameterMap().forEach((name, given) -> fields.set(name, given[0]));
        return fields;
    }

    /** For Faces inputs to bind to. */
    public Map<String, Object> values() {
        return values;
    }

    public void set(String name, @Nullable Object value) {
        values.put(name, value instanceof Boolean ? value : Objects.toString(value, ""));
    }

    /** As a {@code datetime-local} input holds it. */
    public void set(String name, @Nullable Instant value, ZoneId zone) {
        set(name, value == null ? null : LocalDateTime.ofInstant(value, zone).truncatedTo(ChronoUnit.MINUTES));
    }

    public void clear(String... names) {
        Stream.of(names).forEach(values::remove);
    }

    /** Empty if it is absent. */
    public String text(String name) {
        return Objects.toString(values.get(name), "");
    }

    public @Nullable String textOrNull(String name) {
        return text(name).isBlank() ? null : text(name);
    }

    /** Those of the fields whose text has changed, so that saving them undoes nothing that somebody else changed meanwhile. */
    public ObjectNode changedSince(Map<String, Object> shown, List<String> names) {
        ObjectNode changes = Json.parse(new byte[0]);
        names.stream()
                .filter(name -> !text(name).equals(shown.get(name)))
                .forEach(name -> changes.put(name, text(name)));
        return changes;
    }

    /** What was typed for the questions, by their ids. */
    public Map<String, @Nullable String> answersTo(List<Question> questions) {
        var answers = new HashMap<String, @Nullable String>();
        questions.stream()
                .filter(question -> values.containsKey(question.field()))
                .forEach(question -> answers.put(String.valueOf(question.id()), text(question.field())));
        return answers;
    }

    public boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** An id in an address. One that is no number names nothing. */
    public long id(String name) {
        if (!ID.matcher(text(name)).matches()) {
            throw Refusal.notFound("page", "at this address");
        }
        return Long.parseLong(text(name));
    }

    public Optional<Integer> integer(String name) {
        return parse(name, Integer::valueOf);
    }

    /** With a point or a comma. Three digits after a comma could be thousands, and are refused. */
    public Optional<BigDecimal> decimal(String name) {
        return parse(
                name,
                text -> new BigDecimal(
                        text.matches("\\d{1,20}(\\.\\d{1,20}|,\\d{1,2})?") ? text.replace(',', '.') : ""));
    }

    public Optional<LocalDate> date(String name) {
        return parse(name, text -> LocalDate.parse(text.length() == 10 ? text : ""));
    }

    public LocalDate requireDate(String name) {
        return date(name).orElseThrow(() -> Refusal.invalid(name, "must be given"));
    }

    /** A time that the clocks skip is refused. Of one that they repeat, it is the first. */
    public Optional<Instant> instant(String name, ZoneId zone) {
        return parse(name, text -> {
            LocalDateTime time = LocalDateTime.parse(text);
            if (zone.getRules().getValidOffsets(time).isEmpty() || time.getYear() < 1972 || time.getYear() > 9997) {
                throw new DateTimeException(text);
            }
            return time.atZone(zone).toInstant();
        });
    }

    public <T> Optional<T> parse(String name, Function<String, T> parser) {
        try {
            return Optional.ofNullable(Texts.tidyOrNull(text(name))).map(parser);
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw Refusal.invalid(name, "is not valid");
        }
    }

    /** The ids that were ticked in a list of boxes. */
    public List<Long> ids(String name) {
        return values.get(name) instanceof Object[] ticked
                ? Stream.of(ticked)
                        .map(id -> Long.valueOf(id.toString()))
                        .sorted()
                        .toList()
                : List.of();
    }

    public void setIds(String name, List<Long> ids) {
        values.put(name, ids.stream().map(String::valueOf).toArray(String[]::new));
    }

    /** Takes over each stored value that has changed since it was shown, so that what was typed and is not saved yet stays. Returns what is now shown. */
    public Map<String, Object> follow(Map<String, Object> shown, Fields stored) {
        stored.values.forEach((name, value) -> {
            if (!value.equals(shown.get(name))) {
                set(name, value);
            }
        });
        return Map.copyOf(stored.values);
    }

    /** A certificate's last day. It may be left empty only with the box that says so, or a slip would make a certificate last for ever. */
    public @Nullable LocalDate lastValidDay() {
        Optional<LocalDate> day = date("validUntil");
        if (day.isPresent() == flag("noEnd")) {
            throw Refusal.invalid("validUntil", "must be given unless it does not end");
        }
        return day.orElse(null);
    }

    public PayoutDetails payoutDetails() {
        return new PayoutDetails(text("holder"), text("iban"), text("alipay"), text("bankAccount"), text("bankName"));
    }
}
