package io.muster.signup;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What one confirm decided. A claim in neither map is undecided, and goes round again. */
public record Seating(Map<Claim, SignUp> seated, Map<Claim, Refusal> refused) {
    public static Seating undecided() {
        return new Seating(Map.of(), Map.of());
    }

    /** The part that is about these claims. */
    public Seating of(List<Claim> claims) {
        return new Seating(part(seated, claims), part(refused, claims));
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
