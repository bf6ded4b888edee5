package io.muster.account;

import org.jspecify.annotations.Nullable;

/** Where an account's notices go besides the site: to what it has proven, and has not turned off. */
public record Channels(
        @Nullable String email,
        boolean emailProven,
        boolean byMail,
        @Nullable String phone,
        boolean phoneProven,
        boolean bySms) {}
