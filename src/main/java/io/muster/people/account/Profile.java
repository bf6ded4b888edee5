package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.Recipient;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An account as its owner and administrators see it. A disabled one cannot log in, and its tokens do not work.
 *
 * @param email empty if it has none
 */
public record Profile(long id, String email, @Nullable String phone, String name, Language language, boolean disabled) {
    /** Of the account {@code a}, named as the components are. */
    public static final String COLUMNS = "a.id, a.email, a.phone, a.name, a.language, a.disabled";

    /** The number first. */
    public List<Contact> contacts() {
        return Stream.concat(Stream.ofNullable(phone), Stream.of(email).filter(text -> !text.isEmpty()))
                .map(Contact::new)
                .toList();
    }

    /** The name with the id, which tells two of one name apart and gives nothing away. */
    public String label() {
        return label(name, id);
    }

    public static String label(String name, long id) {
        return name + " #" + id;
    }

    /** What it logs in with: its address, or else its number. Empty if it has lost both. */
    public String login() {
        return email.isEmpty() ? requireNonNullElse(phone, "") : email;
    }

    public Recipient recipient() {
        return new Recipient(email, name, language);
    }

    public void requireNotErased() {
        if (recipient().isGone()) {
            throw Refusal.of(RefusalCode.ACCOUNT_ERASED);
        }
    }

    /** Before it is given anything. */
    public void requireEnabled() {
        requireNotErased();
        if (disabled) {
            throw Refusal.of(RefusalCode.ACCOUNT_DISABLED);
        }
    }
}
