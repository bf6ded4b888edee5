package io.muster.people.member;

import java.util.Collection;
import java.util.Map;

/** What members have done for an organization, from the feature that knows. */
public interface WorkRecords {
    /** Finished shifts, and shifts that they did not come to. */
    record WorkRecord(int shiftsWorked, int noShows) {}

    /** By account. One who has neither may be left out. */
    Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds);
}
