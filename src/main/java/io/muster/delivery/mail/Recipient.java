package io.muster.delivery.mail;

import io.muster.platform.text.Language;
import java.util.UUID;

/** Who a mail is for. The name may be empty. */
public record Recipient(String email, String name, Language language) {
    private static final String NOWHERE = "@anonymised.invalid";

    /** Stands in for a person who has been erased. No mail is written to it. */
    public static Recipient gone() {
        return new Recipient(UUID.randomUUID() + NOWHERE, "Anonymised", Language.ENGLISH);
    }

    public boolean isGone() {
        return isGone(email);
    }

    static boolean isGone(String email) {
        return email.endsWith(NOWHERE);
    }
}
