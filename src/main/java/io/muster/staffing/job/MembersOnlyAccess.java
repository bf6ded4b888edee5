package io.muster.staffing.job;

import java.util.Set;

/** Whose members-only jobs a list has: those of all organizations, or of these. */
record MembersOnlyAccess(boolean all, Set<Long> organizations) {
    static final MembersOnlyAccess EVERYTHING = new MembersOnlyAccess(true, Set.of());
    static final MembersOnlyAccess OUTSIDER = new MembersOnlyAccess(false, Set.of());

    boolean covers(long organizationId) {
        return all || organizations.contains(organizationId);
    }

    boolean shows(JobDetails job) {
        return !job.membersOnly() || covers(job.organizationId());
    }
}
