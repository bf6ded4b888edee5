package io.muster.people.team;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.text.Texts;

/** What somebody is in a team. */
public enum TeamRole {
    @JsonProperty("member")
    MEMBER,
    @JsonProperty("door")
    DOOR,
    @JsonProperty("lead")
    LEAD;

    public String slug() {
        return Texts.slug(this);
    }
}
