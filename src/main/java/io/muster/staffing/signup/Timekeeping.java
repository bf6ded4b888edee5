package io.muster.staffing.signup;

import io.muster.staffing.job.JobDetails;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Gives a sign-up the times, and the pay, that come with checking in and finishing. A time may be left out. */
public interface Timekeeping {
    SignUpDetails checkedIn(JobDetails job, SignUpDetails signUp, @Nullable Instant at);

    SignUpDetails finished(
            JobDetails job,
            SignUpDetails signUp,
            @Nullable Instant at,
            @Nullable Integer breakMinutes,
            @Nullable Integer pieces);

    /** Lets go of a worker who is checked in. Before the start that voids the check-in; later they are paid until now, for review. */
    SignUpsChanged.Change released(JobDetails job, SignUpDetails signUp, long actorId);
}
