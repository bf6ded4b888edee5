package io.muster.delivery.mail;

import io.muster.delivery.outbox.MessagePrecondition;
import org.jspecify.annotations.Nullable;

/** A mail's content, as it waits in the outbox. */
record MailContent(
        String text, String html, @Nullable MessagePrecondition topic, Mails.@Nullable ReplyTo replyTo, boolean bulk) {}
