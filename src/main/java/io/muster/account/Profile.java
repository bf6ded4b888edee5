package io.muster.account;

import io.muster.mail.Recipient;
import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.text.Language;

/** An account as its owner and administrators see it. A disabled one cannot log in, and its tokens do not work. */
public record Profile(long id, String email, String name, Language language, boolean disabled) {
    /** Of the account {@code a}, for {@link #read}. */
    public static final String COLUMNS = "a.id, a.email, a.name, a.language, a.disabled";

    public static Profile read(Row row) {
        return new Profile(row.number(0), row.text(1), row.text(2), Language.valueOf(row.text(3)), row.flag(4));
    }

    public Recipient recipient() {
        return new Recipient(email, name, language);
    }

    public void requireNotErased() {
        if (recipient().isGone()) {
            throw Refusal.conflict("account-erased", "The account has been erased, which is final.");
        }
    }

    /** Before it is given anything. */
    public void requireEnabled() {
        requireNotErased();
        if (disabled) {
            throw Refusal.conflict("account-disabled", "The account is disabled.");
        }
    }
}
