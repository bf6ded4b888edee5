package io.muster.web.admin.people;

import io.muster.platform.Refusal;
import io.muster.web.Form;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A qualification to grant, and for how long. */
final class GrantForm extends Form {
    @NotNull
    @Nullable
    Long qualification;

    @Nullable
    LocalDate validUntil;

    boolean noEnd;

    /** It may be left empty only with the box that says so, or a slip would make a certificate last for ever. */
    @Nullable
    LocalDate lastValidDay() {
        if ((validUntil != null) == noEnd) {
            throw Refusal.invalid("validUntil", "must be given unless it does not end");
        }
        return validUntil;
    }
}
