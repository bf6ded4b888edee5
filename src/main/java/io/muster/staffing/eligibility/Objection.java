package io.muster.staffing.eligibility;

import com.google.common.collect.Maps;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A refusal that a sign-up would meet.
 *
 * @param rule which one, if the code is {@code not-eligible}
 * @param facts those that the refusal would carry
 */
public record Objection(String code, @Nullable String rule, String detail, Map<String, Object> facts) {

    /** The facts that only choose words, so that a new name ends no override. */
    private static final Set<String> WORDING =
            Set.of("qualification", "alsoNeeded", "questions", "otherShifts", "askCoordinator");

    public static Objection of(Refusal refusal) {
        return new Objection(
                refusal.code().slug(),
                OverridableRule.of(refusal).map(OverridableRule::slug).orElse(null),
                Problem.detailOf(refusal),
                refusal.facts());
    }

    public Optional<OverridableRule> bar() {
        return Optional.ofNullable(rule).flatMap(OverridableRule::named);
    }

    /** The rule and a digest of the facts. An override holds for this, so another breach of the same rule is a new objection. */
    public String fingerprint() {
        return rule + ":"
                + Secrets.hash(Json.write(new TreeMap<>(Maps.filterKeys(facts, name -> !WORDING.contains(name)))))
                        .substring(0, 8);
    }

    /** Nobody overrides what they have not seen. */
    public static void requireSame(List<Objection> seen, List<Objection> now) {
        if (!seen.containsAll(now)) {
            throw Refusal.of(RefusalCode.OBJECTION_CHANGED);
        }
    }
}
