package io.muster.mail;

import io.muster.platform.Language;

/** Who a mail is for. The name may be empty. */
public record Recipient(String email, String name, Language language) {}
