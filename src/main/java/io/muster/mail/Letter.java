package io.muster.mail;

import io.muster.outbox.Topic;
import org.jspecify.annotations.Nullable;

/** A mail's content, as it waits in the outbox. */
record Letter(String text, String html, @Nullable Topic topic, Mails.@Nullable ReplyTo replyTo, boolean bulk) {}
