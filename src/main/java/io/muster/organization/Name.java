package io.muster.organization;

import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** The name of a new organization. */
public record Name(@NotBlank @Size(max = 200) @Line String name) {
    public Name {
        name = Texts.tidy(name);
    }
}
