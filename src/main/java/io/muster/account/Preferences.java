package io.muster.account;

import io.muster.platform.Language;
import io.muster.platform.Line;
import io.muster.platform.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/** What an owner may change about their account. */
public record Preferences(
        @NotBlank @Size(max = 200) @Line String name,
        @NotNull Language language) {
    public Preferences {
        name = Texts.tidy(name);
    }
}
