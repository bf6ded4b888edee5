package io.muster.staffing.signup;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One worker's claim on one job.
 *
 * @param position on the waitlist, counting from 1; an entry in a ballot has none before the draw
 * @param overlaps the worker has a place on another job at the same time: one of the two was moved, or this is on the waitlist
 * @param overlappingJobId that job, for those who may know of it
 * @param reason what was said with the last change
 * @param crewId set if they signed up together with others
 * @param confirmedAt when they said that they are still coming
 * @param confirmBy they have been asked, and are to answer by then
 * @param releaseAt the same time, if silence costs them the place
 */
@Schema(name = "SignUp")
public record SignUpDetails(
        long id,
        long jobId,
        long workerId,
        SignUpStatus status,
        @Nullable Integer position,
        @Nullable Instant offerExpiresAt,
        boolean overlaps,
        @Nullable Long overlappingJobId,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant checkedInAt,
        @Nullable Instant finishedAt,
        @Nullable Pay pay,
        @Nullable Long crewId,
        @Nullable Instant confirmedAt,
        @Nullable Instant confirmBy,
        @Nullable Instant releaseAt) {
    public SignUpDetails movedTo(SignUpStatus next, @Nullable String why) {
        return new SignUp(this).enter(next, why).details(pay == null ? null : pay.payRunId());
    }

    public SignUpDetails offeredUntil(Instant deadline) {
        return new SignUp(this).offerUntil(deadline).details(null);
    }

    /** Without a time, they are still to be asked. */
    public SignUpDetails confirmed(@Nullable Instant at) {
        return new SignUp(this).confirm(at, null, null).details(null);
    }

    public SignUpDetails asked(Instant deadline, boolean atStake) {
        return new SignUp(this)
                .confirm(null, deadline, atStake ? deadline : null)
                .details(null);
    }

    public SignUpDetails attended(@Nullable Instant in, @Nullable Instant out, @Nullable Pay earned) {
        return new SignUpDetails(
                id,
                jobId,
                workerId,
                status,
                position,
                offerExpiresAt,
                overlaps,
                overlappingJobId,
                reason,
                createdAt,
                in,
                out,
                earned,
                crewId,
                confirmedAt,
                confirmBy,
                releaseAt);
    }

    public SignUpDetails paid(Pay earned) {
        return attended(checkedInAt, finishedAt, earned);
    }

    public SignUpDetails annotated(@Nullable Integer inLine, boolean clashes, @Nullable Long otherJobId) {
        return new SignUpDetails(
                id,
                jobId,
                workerId,
                status,
                inLine,
                offerExpiresAt,
                clashes,
                otherJobId,
                reason,
                createdAt,
                checkedInAt,
                finishedAt,
                pay,
                crewId,
                confirmedAt,
                confirmBy,
                releaseAt);
    }

    /** A lead sees times and pieces, and no money beyond what the job tells everybody. */
    public SignUpDetails seenBy(Caller caller, JobDetails job) {
        return pay == null || caller.accountId() == workerId || caller.may(Right.WAGES, job.unit())
                ? this
                : paid(pay.withoutMoney(job.terms()));
    }

    /** As somebody may see it who only keeps the door. */
    public SignUpDetails forTheDoor() {
        return new SignUpDetails(
                id,
                jobId,
                workerId,
                status,
                null,
                null,
                false,
                null,
                null,
                createdAt,
                checkedInAt,
                finishedAt,
                null,
                crewId,
                confirmedAt,
                confirmBy,
                releaseAt);
    }

    /** Without its id, its worker and the times at which it was made and confirmed. */
    public SignUpDetails ofAnybody() {
        return new SignUpDetails(
                0,
                jobId,
                0,
                status,
                position,
                offerExpiresAt,
                overlaps,
                overlappingJobId,
                reason,
                Instant.EPOCH,
                checkedInAt,
                finishedAt,
                pay,
                crewId,
                confirmedAt == null ? null : Instant.EPOCH,
                confirmBy,
                releaseAt);
    }

    /** Refuses a step that was chosen while looking at another state. */
    public SignUpDetails requireStatus(@Nullable SignUpStatus expected) {
        if (expected != null && expected != status) {
            throw SignUpRefusals.illegal(this, "a step that expected " + expected);
        }
        return this;
    }
}
