package io.muster.staffing.job;

import java.util.List;

/**
 * Somebody who is told of a change to their job, or who no longer meets its conditions.
 *
 * @param overlaps they then have another place at the same time
 * @param rules those that their sign-up then breaks, such as {@code rest}
 */
public record AffectedWorker(long jobId, long workerId, String name, boolean overlaps, List<String> rules) {
    /** Answered by the rooms above, which know the sign-ups. */
    public interface Finder {
        /** Call in the transaction, after the jobs have changed and before anybody hears of it. Those in trouble come first. */
        List<AffectedWorker> by(List<JobEvent.Revision> revisions);
    }

    public boolean inTrouble() {
        return overlaps || !rules.isEmpty();
    }
}
