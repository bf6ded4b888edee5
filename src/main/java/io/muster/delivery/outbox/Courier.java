package io.muster.delivery.outbox;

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

    /** How many a node delivers at once, from all queues together. */
    default int threads() {
        return 4;
    }

    /** How many from this queue may be on their way now. With 0 the queue waits. */
    default int atOnce(String queue) {
        return threads();
    }

    /** A free thread goes to the queue of the lowest rank, and among equals to the one with the fewest on their way. */
    default int rankOf(String queue) {
        return 0;
    }

    /** Whether a message fails for good once its attempts are used up. Only for kinds that an administrator can see. */
    default boolean givesUp() {
        return true;
    }

    /** Runs outside any transaction, and must end in finite time. After any exception it is tried again later. */
    void deliver(OutboxEntry entry, String content) throws DeliveryFailure;
}
