package io.muster.mail;

import java.util.stream.Stream;

/** Which mail goes first. Each is a queue of the outbox. */
public enum Urgency {
    /** Somebody is looking at their inbox, as for a reset link. */
    AWAITED("awaited"),
    /** News about one person's own shift. */
    NOTICE(""),
    /** The same words to a whole roster. */
    BULK("bulk");

    private final String queue;

    Urgency(String queue) {
        this.queue = queue;
    }

    String queue() {
        return queue;
    }

    static Urgency ofQueue(String queue) {
        return Stream.of(values())
                .filter(urgency -> urgency.queue.equals(queue))
                .findAny()
                .orElse(NOTICE);
    }
}
