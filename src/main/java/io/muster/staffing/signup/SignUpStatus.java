package io.muster.staffing.signup;

import io.muster.staffing.job.JobDetails;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** The states of a sign-up, and the one table of the moves between them. */
public enum SignUpStatus {
    WAITLISTED(false),
    OFFERED(true),
    PENDING(true),
    ADMITTED(true),
    CHECKED_IN(true),
    FINISHED(true),
    NO_SHOW(false),
    CANCELLED(false),
    REJECTED(false),
    EXPIRED(false);

    private final boolean occupiesPlace;

    SignUpStatus(boolean occupiesPlace) {
        this.occupiesPlace = occupiesPlace;
    }

    /** Whether a change to the job still concerns the worker. */
    public boolean isStillToWork() {
        return this == CHECKED_IN || canBecome(CANCELLED);
    }

    public boolean occupiesPlace() {
        return occupiesPlace;
    }

    public boolean canBecome(SignUpStatus next) {
        return switch (this) {
            case WAITLISTED -> next == OFFERED || next == CANCELLED || next == EXPIRED;
            case OFFERED -> next == PENDING || next == ADMITTED || next == CANCELLED || next == EXPIRED;
            case PENDING -> next == ADMITTED || next == REJECTED || next == CANCELLED;
            case ADMITTED -> next == CHECKED_IN || next == NO_SHOW || next == CANCELLED;
            case CHECKED_IN -> next == FINISHED;
            case NO_SHOW -> next == CHECKED_IN;
            case FINISHED, CANCELLED, REJECTED, EXPIRED -> false;
        };
    }

    public static List<SignUpStatus> where(Predicate<SignUpStatus> test) {
        return Arrays.stream(values()).filter(test).toList();
    }

    /** The state in which a worker takes up a place. */
    public static SignUpStatus seatedOn(JobDetails job) {
        return job.autoAdmit() ? ADMITTED : PENDING;
    }
}
