package io.muster.staffing.allocation.handover;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A worker's offer of their place to somebody else. Until it is taken, they are still due.
 *
 * @param toWorkerId the only one who can take it; null if it is open to everybody
 * @param forSignUpId in a swap, the place that they want for it
 * @param swapOnly it cannot be taken, only answered with a swap
 * @param keptForWorkerId who on the waitlist has the first call on it, until {@code keptUntil}
 * @param takenSignUpId the taker's new sign-up
 * @param gainedSignUpId after a swap, the giver's new sign-up
 * @param awaitsApproval one of these two is pending
 */
@Schema(name = "HandOver")
public record HandOverDetails(
        long id,
        String url,
        HandOverStatus status,
        long jobId,
        long signUpId,
        long workerId,
        @Nullable Long toWorkerId,
        @Nullable Long forSignUpId,
        @Nullable Long forJobId,
        boolean swapOnly,
        @Nullable Long keptForWorkerId,
        @Nullable Instant keptUntil,
        @Nullable Long takerId,
        @Nullable Long takenSignUpId,
        @Nullable Long gainedSignUpId,
        boolean awaitsApproval,
        Instant createdAt) {
    /** {@code REFUSED} is by a coordinator, after it was taken. It has {@code ENDED} if the shift began or its terms changed, or one of its places was lost another way. */
    public enum HandOverStatus {
        OPEN,
        TAKEN,
        WITHDRAWN,
        DECLINED,
        REFUSED,
        ENDED
    }

    /** Until the job begins, or for as long as it takes sign-ups. */
    public static boolean possibleOn(JobDetails job, Instant now) {
        return job.status() != JobStatus.CANCELLED && (now.isBefore(job.startsAt()) || now.isBefore(job.signUpEnds()));
    }

    /** The page, on whatever host the site is. */
    public String path() {
        return pathOf(id);
    }

    /** Whether the worker was asked by name, or has the first call. */
    public boolean asks(long accountId) {
        return Objects.equals(toWorkerId, accountId) || Objects.equals(keptForWorkerId, accountId);
    }

    /** The job whose place the worker gives, if they are one of the two who do. */
    public long jobGivenBy(long accountId) {
        return accountId == workerId || forJobId == null ? jobId : forJobId;
    }

    public boolean involves(long accountId) {
        return workerId == accountId || asks(accountId) || Objects.equals(takerId, accountId);
    }

    boolean goesToTheLine() {
        return status == HandOverStatus.OPEN && toWorkerId == null && !swapOnly;
    }

    List<Long> jobIds() {
        return forJobId == null ? List.of(jobId) : List.of(jobId, forJobId);
    }

    static String pathOf(long id) {
        return "/hand-overs/" + id;
    }
}
