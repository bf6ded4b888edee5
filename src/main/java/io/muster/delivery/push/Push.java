package io.muster.delivery.push;

import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import io.muster.platform.text.Texts;
import java.time.Instant;

/**
 * One notice for one browser.
 *
 * @param path the page that a tap opens
 * @param expiresAt from then on it is of no use, here or at the push service
 */
public record Push(
        Pushes.Device to,
        MessagePrecondition topic,
        String title,
        String body,
        String path,
        Urgency urgency,
        Instant expiresAt) {
    /** So that the message stays within the 4,096 bytes that every push service takes. */
    public Push {
        title = Texts.shorten(title, 120);
        body = Texts.shorten(body, 400);
    }
}
