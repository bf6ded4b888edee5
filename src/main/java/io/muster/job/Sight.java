package io.muster.job;

import java.util.Set;

/** Whose members-only jobs a list has: those of all organizations, or of these. */
record Sight(boolean all, Set<Long> organizations) {
    static final Sight EVERYTHING = new Sight(true, Set.of());
    static final Sight OUTSIDER = new Sight(false, Set.of());

    boolean covers(long organizationId) {
        return all || organizations.contains(organizationId);
    }

    boolean shows(JobDetails job) {
        return !job.membersOnly() || covers(job.organizationId());
    }
}
