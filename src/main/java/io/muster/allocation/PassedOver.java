package io.muster.allocation;

import io.muster.job.JobDetails;
import io.muster.platform.Refusal;
import io.muster.signup.SignUp;
import java.util.Map;

/** Fired under the job's lock, the first time that a free place goes past these workers because a rule bars them. */
public record PassedOver(JobDetails job, Map<SignUp, Refusal> objections) {}
