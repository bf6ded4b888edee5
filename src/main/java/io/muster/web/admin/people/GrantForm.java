package io.muster.web.admin.people;

import io.muster.platform.Refusal;
import io.muster.web.Form;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A qualification to grant, and for how long. */
@SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
final class GrantForm extends Form {
    @NotNull
    public @Nullable Long qualification;

    public @Nullable LocalDate validUntil;
    public boolean noEnd;

    /** It may be left empty only with the box that says so, or a slip would make a certificate last for ever. */
    @Nullable
    LocalDate lastValidDay() {
        if ((validUntil != null) == noEnd) {
            throw Refusal.invalid("validUntil", "must be given unless it does not end");
        }
        return validUntil;
    }
}
