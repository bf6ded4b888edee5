package io.muster.signup;

import io.muster.platform.Refusal;
import java.util.Map;

/** What one confirm decided. A claim in neither map is undecided, and goes round again. */
public record Seating(Map<Claim, SignUp> seated, Map<Claim, Refusal> refused) {
    static Seating undecided() {
        return new Seating(Map.of(), Map.of());
    }

    /** Call only after the commit. */
    void announce() {
        seated.forEach((claim, signUp) -> claim.answer().complete(signUp));
        refused.forEach(Claim::refuse);
    }
}
