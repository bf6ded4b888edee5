package io.muster.people.organization;

import java.time.ZoneId;
import java.util.Optional;

/** Where an organization works, from the room that knows its jobs. */
public interface OrganizationZones {
    /** The organization's own zone, or else that of its first job. */
    Optional<ZoneId> zoneOf(long organizationId);
}
