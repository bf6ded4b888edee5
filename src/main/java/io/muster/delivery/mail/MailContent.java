package io.muster.delivery.mail;

import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import org.jspecify.annotations.Nullable;

/** A mail's content, as it waits in the outbox. One that an older release left there has no {@code urgency}. */
record MailContent(
        String text,
        String html,
        @Nullable MessagePrecondition topic,
        Mails.@Nullable ReplyTo replyTo,
        boolean bulk,
        @Nullable Urgency urgency) {}
