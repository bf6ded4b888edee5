package io.muster.staffing.job;

import java.util.Collection;
import java.util.Set;

/** Who may see a members-only job besides its organization's staff, from the features that know. */
public interface MembersOnlyAudience {

    /** Those that the account is an accepted member of. */
    Set<Long> organizationsOf(long accountId);

    /** Those of the accounts that are accepted members of the organization, or have a sign-up on its job. */
    Set<Long> among(long organizationId, long jobId, Collection<Long> accountIds);

    /** Those of the jobs that the account has, or has had, a sign-up on. */
    Set<Long> jobsOf(long accountId, Collection<Long> jobIds);
}
