package io.muster.eligibility;

import io.muster.platform.Refusal;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A refusal that a sign-up would meet.
 *
 * @param rule which one, if the code is {@code not-eligible}
 * @param facts those that the refusal would carry
 */
public record Objection(String code, @Nullable String rule, String detail, Map<String, Object> facts) {

    public static Objection of(Refusal refusal) {
        return new Objection(
                refusal.code(), Bar.of(refusal).map(Bar::slug).orElse(null), refusal.detail(), refusal.facts());
    }

    public Optional<Bar> bar() {
        return Optional.ofNullable(rule).flatMap(Bar::named);
    }
}
