package io.muster.platform.text;

import java.time.ZoneId;
import java.util.Set;

/** The time zones that people may name. */
public final class Zones {
    public static final String MESSAGE = "must be an IANA time zone, such as Europe/Berlin";

    private static final Set<String> KNOWN = ZoneId.getAvailableZoneIds();

    private Zones() {}

    public static boolean isKnown(String id) {
        return KNOWN.contains(id);
    }
}
