package io.muster.files.imports;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word of a file, as one encoding has it. */
public record Reading(String encoding, String word) {
    /** That of the first, which is the one that was taken. */
    static @Nullable String encodingOf(List<Reading> readings) {
        return readings.isEmpty() ? null : readings.get(0).encoding();
    }
}
