package io.muster.delivery.outbox;

/** Where a message stands. A failed one has used up its attempts, and waits for an administrator. */
public enum OutboxState {
    PENDING,
    SENT,
    FAILED
}
