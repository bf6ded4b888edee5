package io.muster.delivery.outbox;

import java.util.stream.Stream;

/** Which mail, or which SMS, goes first. Each is a queue of the outbox. */
public enum Urgency {
    /** Somebody is waiting for it, as for a reset link or a code. */
    AWAITED("awaited"),
    /** An urgent call, which is of use only while its places are open. */
    URGENT("urgent"),
    /** News about one person's own shift. */
    NOTICE(""),
    /** The same words to a whole roster. */
    BULK("bulk");

    private final String queue;

    Urgency(String queue) {
        this.queue = queue;
    }

    public String queue() {
        return queue;
    }

    public static Urgency ofQueue(String queue) {
        return Stream.of(values())
                .filter(urgency -> urgency.queue.equals(queue))
                .findAny()
                .orElse(NOTICE);
    }
}
