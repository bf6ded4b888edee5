package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.function.Executable;

public final class Refused {
    private Refused() {}

    /** The step must be refused. Asserts on the sentence that the API would give. */
    public static AbstractStringAssert<?> assertRefused(Executable step) {
        return assertThat(Problem.detailOf(assertThrows(Refusal.class, step)));
    }
}
