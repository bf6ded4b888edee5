package io.muster.staffing.job;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who can see a job. */
public enum Visibility {
    @JsonProperty("public")
    PUBLIC,
    /** To others it is as if the job did not exist. */
    @JsonProperty("members")
    MEMBERS
}
