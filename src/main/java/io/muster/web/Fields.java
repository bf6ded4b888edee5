package io.muster.web;

import io.muster.money.payrun.PayoutDetails;
import io.muster.people.member.Question;
import io.muster.platform.Refusal;
import io.muster.platform.text.Texts;
import jakarta.servlet.http.HttpServletRequest;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What was typed into a plain form of the site, or into an address. A value of the wrong kind is refused by its field's name. */
public final class Fields {
    private static final Pattern ID = Pattern.compile("\\d{1,18}");

    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, List<String>> repeated = new HashMap<>();

    public static Fields of(HttpServletRequest request) {
        var fields = new Fields();
        request.getParameterMap().forEach((name, given) -> {
            fields.set(name, given[0]);
            fields.repeated.put(name, List.of(given));
        });
        return fields;
    }

    public Map<String, Object> values() {
        return values;
    }

    public void set(String name, @Nullable Object value) {
        values.put(name, Objects.toString(value, ""));
    }

    /** Empty if it is absent. */
    public String text(String name) {
        return Objects.toString(values.get(name), "");
    }

    /** Of boxes that share a name, without empty ones. */
    public List<String> all(String name) {
        return repeated.getOrDefault(name, List.of()).stream()
                .filter(value -> !value.isBlank())
                .toList();
    }

    public @Nullable String textOrNull(String name) {
        return text(name).isBlank() ? null : text(name);
    }

    /** What was typed for the questions, by their ids. */
    public Map<String, @Nullable String> answersTo(List<Question> questions) {
        var answers = new HashMap<String, @Nullable String>();
        questions.stream()
                .filter(question -> values.containsKey(question.field()))
                .forEach(question ->
                        answers.put(String.valueOf(question.id()), String.join("; ", all(question.field()))));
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

    public Optional<LocalDate> date(String name) {
        return parse(name, TextConverter::date);
    }

    public LocalDate requireDate(String name) {
        return date(name).orElseThrow(() -> Refusal.invalid(name, "must be given"));
    }

    public <T> Optional<T> parse(String name, Function<String, T> parser) {
        return parse(name, text(name), parser);
    }

    public static <T> Optional<T> parse(String name, String text, Function<String, T> parser) {
        try {
            return Optional.ofNullable(Texts.tidyOrNull(text)).map(parser);
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw Refusal.invalid(name, "is not valid");
        }
    }

    public PayoutDetails payoutDetails() {
        return new PayoutDetails(text("holder"), text("iban"), text("alipay"), text("bankAccount"), text("bankName"));
    }
}
