package io.muster.platform;

import jakarta.ejb.ApplicationException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request that Muster declines: a code and its facts. It rolls the transaction back. The API and the pages put it into words. */
@ApplicationException(rollback = true)
public final class Refusal extends RuntimeException {
    private final RefusalCode code;
    private final List<String> values;
    private final Map<String, Object> facts;
    private final @Nullable Duration retryAfter;

    /** What is wrong with one field of the input, said as a constraint's message is. */
    public record FieldError(String field, String message) {}

    private Refusal(RefusalCode code, List<String> values, Map<String, Object> facts, @Nullable Duration retryAfter) {
        super(values.isEmpty() ? code.name() : code + " " + values, null, false, false);
        this.code = code;
        this.values = values;
        this.facts = facts;
        this.retryAfter = retryAfter;
    }

    /** The values are those that the code's sentence names. */
    public static Refusal of(RefusalCode code, @Nullable Object... values) {
        return new Refusal(code, Stream.of(values).map(String::valueOf).toList(), Map.of(), null);
    }

    public static Refusal invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Refusal invalid(List<FieldError> errors) {
        String all = errors.stream()
                .map(error -> error.field() + " " + error.message())
                .collect(Collectors.joining("; "));
        return of(RefusalCode.INVALID_INPUT, all)
                .with("field", errors.get(0).field())
                .with("errors", errors);
    }

    public static Refusal deadLink() {
        return of(RefusalCode.INVALID_TOKEN).with("field", "token");
    }

    public static Refusal notFound(String what, Object id) {
        return of(RefusalCode.NOT_FOUND, what, id);
    }

    /** A copy that also carries a fact for programs, such as {@code signUpId}. */
    public Refusal with(String name, Object value) {
        var more = new LinkedHashMap<>(facts);
        more.put(name, value);
        return new Refusal(code, values, more, retryAfter);
    }

    /** A copy that says when to ask again. */
    public Refusal retryAfter(Duration wait) {
        return new Refusal(code, values, facts, wait);
    }

    public RefusalCode code() {
        return code;
    }

    public boolean is(RefusalCode wanted) {
        return code == wanted;
    }

    public RefusalCode.Kind kind() {
        return code.kind();
    }

    public List<String> values() {
        return values;
    }

    public Map<String, Object> facts() {
        return Collections.unmodifiableMap(facts);
    }

    /** Empty unless the input is invalid. */
    public List<FieldError> errors() {
        return facts.get("errors") instanceof List<?> all
                ? all.stream()
                        .filter(FieldError.class::isInstance)
                        .map(FieldError.class::cast)
                        .toList()
                : List.of();
    }

    /** Rounded up. Empty if waiting does not help. */
    public Optional<Long> retryAfterSeconds() {
        if (retryAfter != null) {
            return Optional.of(Math.max(1, retryAfter.plusMillis(999).toSeconds()));
        }
        // A queue moves on sooner than a part comes back.
        return kind() == RefusalCode.Kind.TRY_LATER
                ? Optional.of(code.slug().equals(RefusalCode.BUSY.slug()) ? 1L : 2L)
                : Optional.empty();
    }
}
