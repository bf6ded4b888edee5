package io.muster.attendance.thanks;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Something that hours worked earn: once {@code afterMinutes}, or again for {@code everyMinutes}. */
public record Perk(
        long id,
        String name,
        @Nullable Integer afterMinutes,
        @Nullable Integer everyMinutes) {

    /** Hours that were taken away by hand count as none, so a perk for everybody stays one. */
    long earnedBy(long minutesWorked) {
        long minutes = Math.max(0, minutesWorked);
        return everyMinutes != null ? minutes / everyMinutes : minutes >= requireNonNull(afterMinutes) ? 1 : 0;
    }
}
