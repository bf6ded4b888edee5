package io.muster.signup;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One worker's claim on one job.
 *
 * @param position on the waitlist, counting from 1
 * @param overlappingJobId another job on which the worker has a place at the same time, since one of the two was moved
 * @param reason what was said with the last change
 */
public record SignUp(
        long id,
        long jobId,
        long workerId,
        SignUpStatus status,
        @Nullable Integer position,
        @Nullable Instant offerExpiresAt,
        @Nullable Long overlappingJobId,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant checkedInAt,
        @Nullable Instant finishedAt,
        @Nullable Pay pay) {

    public SignUp movedTo(SignUpStatus next, @Nullable String why) {
        return new SignUp(id, jobId, workerId, next, null, null, null, why, createdAt, checkedInAt, finishedAt, pay);
    }

    public SignUp offeredUntil(Instant deadline) {
        return new SignUp(
                id, jobId, workerId, SignUpStatus.OFFERED, null, deadline, null, null, createdAt, null, null, null);
    }

    public SignUp attended(@Nullable Instant in, @Nullable Instant out, @Nullable Pay earned) {
        return new SignUp(
                id,
                jobId,
                workerId,
                status,
                position,
                offerExpiresAt,
                overlappingJobId,
                reason,
                createdAt,
                in,
                out,
                earned);
    }

    public SignUp annotated(@Nullable Integer inLine, @Nullable Long otherJobId) {
        return new SignUp(
                id,
                jobId,
                workerId,
                status,
                inLine,
                offerExpiresAt,
                otherJobId,
                reason,
                createdAt,
                checkedInAt,
                finishedAt,
                pay);
    }
}
