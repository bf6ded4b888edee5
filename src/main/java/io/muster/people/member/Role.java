package io.muster.people.member;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.text.Texts;

/** What a member is in the organization as a whole. {@link StaffRole} has the rights of each. */
public enum Role {
    @JsonProperty("worker")
    WORKER,
    @JsonProperty("door")
    DOOR,
    @JsonProperty("dispatcher")
    DISPATCHER,
    @JsonProperty("bookkeeper")
    BOOKKEEPER,
    @JsonProperty("coordinator")
    COORDINATOR;

    public String slug() {
        return Texts.slug(this);
    }
}
