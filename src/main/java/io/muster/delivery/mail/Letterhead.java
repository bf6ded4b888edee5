package io.muster.delivery.mail;

import org.jspecify.annotations.Nullable;

/** The look of the organization that writes. The paths are below the public URL. */
public record Letterhead(
        String name,
        String colour,
        @Nullable String logoPath,
        @Nullable String imprintPath,
        @Nullable String privacyPath) {}
