package io.muster.attendance.door;

import io.muster.platform.Refusal;
import org.jspecify.annotations.Nullable;

/** A point on the earth, in degrees. */
public record Position(double latitude, double longitude) {
    private static final double EARTH_RADIUS = 6_371_000;

    /** Null if neither is given. */
    public static @Nullable Position of(@Nullable Double latitude, @Nullable Double longitude) {
        if (latitude == null && longitude == null) {
            return null;
        } else if (latitude == null || !(Math.abs(latitude) <= 90)) {
            throw Refusal.invalid("latitude", "must be from -90 to 90, and be given with longitude");
        } else if (longitude == null || !(Math.abs(longitude) <= 180)) {
            throw Refusal.invalid("longitude", "must be from -180 to 180, and be given with latitude");
        }
        return new Position(latitude, longitude);
    }

    int metersTo(Position other) {
        double north = Math.sin(Math.toRadians(other.latitude - latitude) / 2);
        double east = Math.sin(Math.toRadians(other.longitude - longitude) / 2);
        double haversine = north * north
                + Math.cos(Math.toRadians(latitude)) * Math.cos(Math.toRadians(other.latitude)) * east * east;
        return (int) Math.round(2 * EARTH_RADIUS * Math.asin(Math.min(1, Math.sqrt(haversine))));
    }
}
