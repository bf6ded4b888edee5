package io.muster.people.account;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Where an account's notices go besides the site: to what it has proven, and has not turned off. {@code nextPhone} replaces {@code phone} once it is proven. */
@Schema(name = "OwnChannels") // A generated Java client imports another Channels.
public record Channels(
        @Nullable String email,
        boolean emailProven,
        boolean byMail,
        @Nullable String phone,
        boolean phoneProven,
        boolean bySms,
        @Nullable String nextPhone) {}
