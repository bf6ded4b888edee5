package io.muster.account;

import io.muster.mail.Recipient;
import io.muster.platform.text.Language;

/** An account as its owner and administrators see it. */
public record Profile(long id, String email, String name, Language language) {
    public Recipient recipient() {
        return new Recipient(email, name, language);
    }
}
