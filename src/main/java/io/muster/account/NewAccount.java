package io.muster.account;

import io.muster.platform.EmailAddress;
import io.muster.platform.Language;
import io.muster.platform.Line;
import io.muster.platform.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** An account that an administrator creates. */
public record NewAccount(
        @NotNull @EmailAddress String email,
        @NotBlank @Size(max = 200) @Line String name,

        @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD) @Nullable
        String password,

        @Nullable Language language) {
    public NewAccount {
        email = Texts.address(email);
        name = Texts.tidy(name);
    }
}
