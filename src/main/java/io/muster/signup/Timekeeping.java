package io.muster.signup;

import io.muster.job.JobDetails;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Gives a sign-up the times, and the pay, that come with checking in and finishing. A null time means now. */
public interface Timekeeping {
    SignUp checkedIn(JobDetails job, SignUp signUp, @Nullable Instant at);

    SignUp finished(JobDetails job, SignUp signUp, @Nullable Instant at, int breakMinutes);
}
