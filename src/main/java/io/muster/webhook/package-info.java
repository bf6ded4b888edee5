/** Tells partners about jobs and sign-ups, through the outbox, signed as Standard Webhooks specifies. */
@NullMarked
package io.muster.webhook;

import org.jspecify.annotations.NullMarked;
