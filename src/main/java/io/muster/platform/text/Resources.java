package io.muster.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads files that ship in the WAR. */
public final class Resources {
    private Resources() {}

    /** A UTF-8 file in the package of the class. */
    public static String text(Class<?> neighbour, String name) {
        try (InputStream file = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
