package io.muster.mail;

/** A mail's content, as it waits in the outbox. */
record Letter(String text, String html) {}
