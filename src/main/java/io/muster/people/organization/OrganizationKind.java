package io.muster.people.organization;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** What a new organization says that it is. That only presets what it can change afterwards. */
public enum OrganizationKind {
    @JsonProperty("club")
    CLUB,
    @JsonProperty("event")
    EVENT(Feature.TEAMS, Feature.RULES, Feature.PERKS),
    @JsonProperty("agency")
    AGENCY(Feature.PAY, Feature.CLIENTS, Feature.TEAMS, Feature.RULES);

    private final ImmutableList<Feature> features;

    OrganizationKind(Feature... features) {
        this.features = ImmutableList.copyOf(features);
    }

    List<Feature> features() {
        return features;
    }
}
