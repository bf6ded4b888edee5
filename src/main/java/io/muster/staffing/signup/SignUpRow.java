package io.muster.staffing.signup;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A sign-up as a native read returns it. Lists are read so, because entities would be compared at every flush. */
record SignUpRow(
        long id,
        long jobId,
        long workerId,
        SignUpStatus status,
        @Nullable Instant offerExpiresAt,
        @Nullable String reason,
        Instant createdAt,
        @Nullable Instant checkedInAt,
        @Nullable Instant finishedAt,
        @Nullable Long crewId,
        @Nullable Integer breakMinutes,
        @Nullable Long paidMinutes,
        @Nullable BigDecimal hourlyRate,
        @Nullable String currency,
        @Nullable BigDecimal amount,
        boolean needsReview,
        @Nullable String reviewReasons,
        @Nullable Integer pieces,
        @Nullable String payItems,
        @Nullable String payTerms,
        @Nullable Long payRunId,
        @Nullable Instant confirmedAt,
        @Nullable Instant confirmBy,
        @Nullable Instant releaseAt) {

    SignUpDetails details() {
        return new SignUpDetails(
                id,
                jobId,
                workerId,
                status,
                null,
                offerExpiresAt,
                false,
                null,
                reason,
                createdAt,
                checkedInAt,
                finishedAt,
                new StoredPay(this).toPay(payRunId),
                crewId,
                confirmedAt,
                confirmBy,
                releaseAt);
    }
}
