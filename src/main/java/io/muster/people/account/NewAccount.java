package io.muster.people.account;

import io.muster.platform.text.Language;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** An account that an administrator creates. It needs an address, a number or both, which count as proven. */
public record NewAccount(
        @EmailAddress @Nullable String email,
        @Nullable String phone,
        @NotBlank @Size(max = 200) @SingleLine String name,

        @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD) @Nullable
        String password,

        @Nullable Language language) {
    public NewAccount {
        email = Texts.tidyOrNull(Texts.address(email));
        name = Texts.tidy(name);
    }
}
