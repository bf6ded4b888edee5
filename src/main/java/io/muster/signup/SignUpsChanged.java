package io.muster.signup;

import io.muster.job.JobDetails;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fired inside the transaction that holds the job's lock, once for all the sign-ups that one step made or moved. */
public record SignUpsChanged(JobDetails job, List<Change> changes) {
    /** {@code before} is null for a new sign-up. */
    public record Change(@Nullable SignUp before, SignUp after) {}
}
