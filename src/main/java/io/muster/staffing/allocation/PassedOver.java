package io.muster.staffing.allocation;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpDetails;
import java.util.Map;

/** Fired under the job's lock, the first time that a free place goes past these workers because a rule bars them. */
public record PassedOver(JobDetails job, Map<SignUpDetails, Refusal> objections) {}
