/** Tells partners about jobs and sign-ups, through the outbox, signed as Standard Webhooks specifies. */
@NullMarked
package io.muster.notification.webhook;

import org.jspecify.annotations.NullMarked;
