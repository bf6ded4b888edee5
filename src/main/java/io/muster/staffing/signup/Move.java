package io.muster.staffing.signup;

import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import java.time.Instant;

/** What a person can do with a sign-up. */
public enum Move {
    CANCEL,
    ACCEPT,
    ADMIT,
    REJECT,
    CHECK_IN,
    FINISH,
    NO_SHOW;

    public boolean allowed(JobDetails job, SignUpStatus from) {
        return startsFrom(from) && from.canBecome(targetOn(job));
    }

    /** Refuses if the sign-up's state does not allow it. */
    SignUpStatus targetOf(JobDetails job, SignUpDetails signUp, Instant now) {
        // The sweep may not have come round to an offer whose time is up.
        boolean lapsed = this == ACCEPT && signUp.offerExpiresAt() != null && !now.isBefore(signUp.offerExpiresAt());
        if (lapsed || !allowed(job, signUp.status())) {
            throw SignUpRefusals.illegal(
                    lapsed ? signUp.movedTo(SignUpStatus.EXPIRED, null) : signUp, Texts.slug(this));
        }
        return targetOn(job);
    }

    public boolean hasLedTo(JobDetails job, SignUpStatus status) {
        return status == targetOn(job);
    }

    boolean openToWorker() {
        return this == CANCEL || this == ACCEPT;
    }

    SignUpStatus targetOn(JobDetails job) {
        return switch (this) {
            case CANCEL -> SignUpStatus.CANCELLED;
            case ACCEPT -> SignUpStatus.seatedOn(job);
            case ADMIT -> SignUpStatus.ADMITTED;
            case REJECT -> SignUpStatus.REJECTED;
            case CHECK_IN -> SignUpStatus.CHECKED_IN;
            case FINISH -> SignUpStatus.FINISHED;
            case NO_SHOW -> SignUpStatus.NO_SHOW;
        };
    }

    /** Accepting and admitting can share a target, but a worker must not admit themselves by accepting. */
    private boolean startsFrom(SignUpStatus status) {
        return switch (this) {
            case ACCEPT -> status == SignUpStatus.OFFERED;
            case ADMIT -> status == SignUpStatus.PENDING;
            case CANCEL, REJECT, CHECK_IN, FINISH, NO_SHOW -> true;
        };
    }
}
