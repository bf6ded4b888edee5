package io.muster.delivery.outbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message without its content.
 *
 * @param messageId the same on every attempt, so that the receiver can drop a repeat
 */
public record OutboxEntry(
        long id,
        String messageId,
        String kind,
        String recipient,
        String subject,
        OutboxState state,
        int attempts,
        @Nullable String lastError,
        Instant createdAt,
        @Nullable Instant nextAttemptAt,
        @Nullable Instant sentAt) {}
