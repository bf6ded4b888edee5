package io.muster.platform.text;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An e-mail address, or a phone number in E.164. */
public record Contact(String value) {
    public static Contact email(String field, String typed) {
        String email = Texts.address(typed);
        if (!email.matches(Texts.EMAIL)) {
            throw Refusal.invalid(field, Texts.EMAIL_MESSAGE);
        }
        return new Contact(email);
    }

    /** From the fields {@code phone} and {@code email}, in that order. At least one must be given. */
    public static List<Contact> given(@Nullable String phone, @Nullable String email, Phones phones) {
        List<Contact> given = anyGiven(phone, email, phones);
        if (given.isEmpty()) {
            throw Refusal.invalid("email", "must be given, or else phone");
        }
        return given;
    }

    /** The same, for somebody who may have neither. */
    public static List<Contact> anyGiven(@Nullable String phone, @Nullable String email, Phones phones) {
        return Stream.concat(
                        Stream.ofNullable(Texts.tidyOrNull(phone))
                                .map(typed -> new Contact(phones.require("phone", typed))),
                        Stream.ofNullable(Texts.tidyOrNull(email)).map(typed -> email("email", typed)))
                .toList();
    }

    public static @Nullable String emailAmong(List<Contact> contacts) {
        return contacts.stream()
                .filter(contact -> !contact.isPhone())
                .map(Contact::value)
                .findAny()
                .orElse(null);
    }

    public static @Nullable String phoneAmong(List<Contact> contacts) {
        return contacts.stream()
                .filter(Contact::isPhone)
                .map(Contact::value)
                .findAny()
                .orElse(null);
    }

    public boolean isPhone() {
        return !value.contains("@");
    }

    /** What all of its spellings have in common. */
    public String key() {
        return isPhone() ? value : Texts.emailKey(value);
    }

    public Refusal taken() {
        return isPhone() ? Refusal.of(RefusalCode.PHONE_TAKEN) : Refusal.of(RefusalCode.EMAIL_TAKEN);
    }
}
