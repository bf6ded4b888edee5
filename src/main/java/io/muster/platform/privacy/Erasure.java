package io.muster.platform.privacy;

import io.muster.platform.Caller;
import io.muster.platform.text.Contact;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Fired inside the transaction that erases a person, with their account locked. Each room takes them out of its own tables.
 *
 * @param name what the account was called
 * @param contacts the address and the number that the account had
 * @param provenContacts those of them that are surely the person's
 * @param redaction takes the person out of stored JSON
 */
public record Erasure(
        long accountId,
        String name,
        List<Contact> contacts,
        List<Contact> provenContacts,
        UnaryOperator<String> redaction) {
    /** The priority of an observer that must see the rows before the others change them. */
    public static final int FIRST = 0;

    /** Fired outside a transaction, before the erasure and again after it, for what needs other locks first. Must be safe to repeat. */
    public record Withdrawal(Caller caller, long accountId) {}
}
