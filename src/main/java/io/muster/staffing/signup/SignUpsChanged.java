package io.muster.staffing.signup;

import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fired inside the transaction that holds the job's lock, once for all the sign-ups that one step made or changed. */
public record SignUpsChanged(JobDetails job, List<Change> changes) {
    /** Why a sign-up changes. */
    public enum Cause {
        /** A move of {@link SignUpStatus#canBecome}, or a correction. */
        STEP,
        /** A step is taken back, which that table does not list. */
        UNDO,
        /** A check-in is void: the worker is let go before the shift has begun. */
        RELEASE,
        /** From the line straight to a place, by a draw or with a crew. */
        ALLOTMENT,
        APPROVAL,
        /** The worker is asked whether they are still coming, has answered, or is to be asked again. */
        CONFIRMING,
        /** They did not answer, and lose the place. */
        SILENCE,
        /** An urgent call takes an offer back. */
        CALL,
        /** A change to another shift has set or cleared {@link ReviewReason#PAID_TWICE} or {@link ReviewReason#MANY_PIECES}. */
        OTHER_SHIFT
    }

    /** {@code before} is null for a new sign-up, and {@code actorId} for what Muster did by itself. */
    public record Change(
            @Nullable SignUpDetails before,
            SignUpDetails after,
            @Nullable Long actorId,
            Cause cause) {
        public static final String CREATED = "created";
        public static final String CORRECTED = "corrected";
        public static final String UNDONE = "undone";
        public static final String APPROVED = "approved";
        public static final String FLAGGED = "flagged";
        public static final String ALLOTTED = "allotted";
        public static final String ASKED = "asked";
        public static final String CONFIRMED = "confirmed";
        public static final String UNCONFIRMED = "unconfirmed";
        public static final String RELEASED = "released";

        public Change(@Nullable SignUpDetails before, SignUpDetails after, @Nullable Long actorId) {
            this(before, after, actorId, Cause.STEP);
        }

        public static Change allotment(JobDetails job, SignUpDetails waiting) {
            return new Change(waiting, waiting.movedTo(SignUpStatus.seatedOn(job), null), null, Cause.ALLOTMENT);
        }

        /** One of the constants, or the state that was entered, such as {@code checked-in}. */
        public String action() {
            return switch (cause) {
                case UNDO, CALL -> UNDONE;
                case CONFIRMING ->
                    after.confirmedAt() != null ? CONFIRMED : after.confirmBy() != null ? ASKED : UNCONFIRMED;
                case SILENCE -> RELEASED;
                case ALLOTMENT -> ALLOTTED;
                case APPROVAL -> APPROVED;
                case OTHER_SHIFT -> FLAGGED;
                case STEP, RELEASE ->
                    before == null
                            ? CREATED
                            : before.status() == after.status() ? CORRECTED : Texts.slug(after.status());
            };
        }

        public boolean leaves(SignUpStatus status) {
            return before != null && before.status() == status && after.status() != status;
        }

        Change to(SignUpDetails amended) {
            return new Change(before, amended, actorId, cause);
        }

        /** 1 if it takes a place, -1 if it frees one, and else 0. */
        int placesNeeded() {
            return (after.status().occupiesPlace() ? 1 : 0)
                    - (before != null && before.status().occupiesPlace() ? 1 : 0);
        }

        /**
         * Also by accepting an offer, for much may have changed since the place was set aside; and by going back to a job of many days,
         * whose finish had left the worker free for others.
         */
        boolean takesUpAPlace(JobDetails job) {
            boolean accepts = leaves(SignUpStatus.OFFERED) && after.status().occupiesPlace();
            return accepts
                    || placesNeeded() > 0
                    || (leaves(SignUpStatus.FINISHED) && job.spansDays() && job.status() != JobStatus.CANCELLED);
        }
    }
}
