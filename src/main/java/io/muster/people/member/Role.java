package io.muster.people.member;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.text.Texts;

/** What a member may do in the organization. */
public enum Role {
    @JsonProperty("worker")
    WORKER,
    /** Checks workers in and out, and sees nothing else. */
    @JsonProperty("door")
    DOOR,
    @JsonProperty("coordinator")
    COORDINATOR;

    public String slug() {
        return Texts.slug(this);
    }
}
