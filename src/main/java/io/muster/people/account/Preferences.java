package io.muster.people.account;

import io.muster.platform.text.Language;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/** What an owner may change about their account. */
public record Preferences(
        @NotBlank @Size(max = 200) @SingleLine String name,
        @NotNull Language language) {
    public Preferences {
        name = Texts.tidy(name);
    }
}
