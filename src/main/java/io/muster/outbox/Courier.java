package io.muster.outbox;

/** Delivers one kind of message. Every bean of this type is given the messages of its kind. */
public interface Courier {
    /** What is left of a message once it is delivered. */
    enum Trace {
        NOTHING,
        ENTRY,
        ENTRY_AND_CONTENT
    }

    String kind();

    /** Whether this node delivers them. If none does, they wait. */
    default boolean enabled() {
        return true;
    }

    Trace keeps();

    /** Whether a message fails for good once its attempts are used up. Only for kinds that an administrator can see. */
    default boolean givesUp() {
        return true;
    }

    /** Runs outside any transaction, and must end in finite time. After any exception it is tried again later. */
    void deliver(OutboxEntry entry, String content) throws DeliveryFailure;
}
