package io.muster.platform;

import jakarta.ejb.ApplicationException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A request that Muster declines, with a stable code and a sentence for a person. It rolls the transaction back. */
@ApplicationException(rollback = true)
public final class Refusal extends RuntimeException {
    private final int status;
    private final String code;
    private final String detail;
    private final Map<String, Object> facts;
    private final @Nullable Duration retryAfter;

    /** What is wrong with one field of the input. */
    public record FieldError(String field, String message) {}

    private Refusal(int status, String code, String detail, Map<String, Object> facts, @Nullable Duration retryAfter) {
        super(detail, null, false, false);
        this.status = status;
        this.code = code;
        this.detail = detail;
        this.facts = facts;
        this.retryAfter = retryAfter;
    }

    public static Refusal of(int status, String code, String detail) {
        return new Refusal(status, code, detail, Map.of(), null);
    }

    public static Refusal invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Refusal invalid(List<FieldError> errors) {
        String detail = errors.stream()
                .map(error -> error.field() + " " + error.message())
                .collect(Collectors.joining("; ", "", "."));
        return of(400, "invalid-input", detail)
                .with("field", errors.get(0).field())
                .with("errors", errors);
    }

    public static Refusal deadLink() {
        return of(400, "invalid-token", "The token is wrong, used or expired.").with("field", "token");
    }

    public static Refusal forbidden(String detail) {
        return of(403, "forbidden", detail);
    }

    public static Refusal notFound(String what, Object id) {
        return of(404, "not-found", "There is no " + what + " " + id + ".");
    }

    public static Refusal conflict(String code, String detail) {
        return of(409, code, detail);
    }

    public static Refusal tooManyRequests(String detail, Duration retryAfter) {
        return new Refusal(429, "too-many-requests", detail, Map.of(), retryAfter);
    }

    public static Refusal internalError() {
        return of(500, "internal-server-error", "Muster failed. The server's log has the cause.");
    }

    public static Refusal busy(String detail) {
        return new Refusal(503, "busy", detail, Map.of(), Duration.ofSeconds(1));
    }

    public static Refusal unavailable(String detail) {
        return unavailable("unavailable", detail, Duration.ofSeconds(2));
    }

    public static Refusal unavailable(String code, String detail, Duration retryAfter) {
        return new Refusal(503, code, detail, Map.of(), retryAfter);
    }

    /** A copy that also carries a fact for programs, such as {@code signUpId}. */
    public Refusal with(String name, Object value) {
        var more = new LinkedHashMap<>(facts);
        more.put(name, value);
        return new Refusal(status, code, detail, more, retryAfter);
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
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

    /** Rounded up. */
    public Optional<Long> retryAfterSeconds() {
        return Optional.ofNullable(retryAfter)
                .map(wait -> Math.max(1, wait.plusMillis(999).toSeconds()));
    }
}
