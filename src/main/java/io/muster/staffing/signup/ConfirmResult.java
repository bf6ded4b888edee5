package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What one confirm decided. A claim in neither map is undecided, and goes round again. */
public record ConfirmResult(Map<Claim, SignUpDetails> seated, Map<Claim, Refusal> refused) {
    public static ConfirmResult undecided() {
        return new ConfirmResult(Map.of(), Map.of());
    }

    /** The part that is about these claims. */
    public ConfirmResult of(List<Claim> claims) {
        return new ConfirmResult(part(seated, claims), part(refused, claims));
    }

    /** Call only after the commit. */
    public void announce() {
        seated.forEach((claim, signUp) -> claim.grant(signUp));
        refused.forEach(Claim::refuse);
    }

    private static <V> Map<Claim, V> part(Map<Claim, V> all, List<Claim> claims) {
        return claims.stream()
                .filter(all::containsKey)
                .collect(Collectors.toMap(Function.identity(), claim -> requireNonNull(all.get(claim))));
    }
}
