package io.muster.account;

import io.muster.platform.Line;
import io.muster.platform.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** The name of a new organization. */
public record Name(@NotBlank @Size(max = 200) @Line String name) {
    public Name {
        name = Texts.tidy(name);
    }
}
