package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.platform.text.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fired inside the transaction that holds the job's lock, once for all the sign-ups that one step made or changed.
 */
public record SignUpsChanged(JobDetails job, List<Change> changes) {
    /** {@code before} is null for a new sign-up, and {@code actorId} for what Muster did by itself. */
    public record Change(
            @Nullable SignUp before, SignUp after, @Nullable Long actorId) {
        public static final String CREATED = "created";
        public static final String CORRECTED = "corrected";

        /** One of the two constants, or the state that was entered, such as {@code checked-in}. */
        public String action() {
            return before == null
                    ? CREATED
                    : before.status() == after.status() ? CORRECTED : Texts.slug(after.status());
        }

        /** 1 if it takes a place, -1 if it frees one, and else 0. */
        int placesNeeded() {
            return (after.status().occupiesPlace() ? 1 : 0)
                    - (before != null && before.status().occupiesPlace() ? 1 : 0);
        }

        /** Also by accepting an offer, for much may have changed since the place was set aside. */
        boolean takesUpAPlace() {
            boolean accepts = before != null
                    && before.status() == SignUpStatus.OFFERED
                    && after.status() != SignUpStatus.OFFERED
                    && after.status().occupiesPlace();
            return accepts || placesNeeded() > 0;
        }
    }
}
