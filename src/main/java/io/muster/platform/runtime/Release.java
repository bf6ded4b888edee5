package io.muster.platform.runtime;

import io.muster.platform.text.Resources;

/** Which Muster this is. */
public final class Release {
    /** The build writes it from {@code pom.xml}. */
    public static final String VERSION =
            Resources.text(Release.class, "version.txt").strip();

    private Release() {}
}
