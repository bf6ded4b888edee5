package io.muster.mail;

import org.jspecify.annotations.Nullable;

/** A mail's content, as it waits in the outbox. */
record Letter(String text, String html, Mails.@Nullable Topic topic, Mails.@Nullable ReplyTo replyTo, boolean bulk) {}
