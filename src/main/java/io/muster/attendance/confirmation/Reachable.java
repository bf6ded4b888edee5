package io.muster.attendance.confirmation;

import java.util.List;
import java.util.Set;

/** Who would hear of the question, from the feature that sends it. */
public interface Reachable {
    /** Those of the accounts that would get it by mail or SMS. */
    Set<Long> among(long organizationId, List<Long> accountIds);
}
