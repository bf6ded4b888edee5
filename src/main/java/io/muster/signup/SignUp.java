package io.muster.signup;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One worker's claim on one job.
 *
 * @param reason what was said with the last change of state
 */
public record SignUp(
        long id,
        long jobId,
        long workerId,
        SignUpStatus status,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant checkedInAt,
        @Nullable Instant finishedAt) {}
