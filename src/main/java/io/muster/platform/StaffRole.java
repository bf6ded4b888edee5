package io.muster.platform;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table of rights, for routes and pages alike. */
public enum StaffRole {
    @JsonProperty("door")
    DOOR(EnumSet.of(Right.DOOR)),
    @JsonProperty("lead")
    LEAD(EnumSet.of(Right.DOOR, Right.READ, Right.PLAN)),
    @JsonProperty("dispatcher")
    DISPATCHER(EnumSet.of(Right.DOOR, Right.READ, Right.PLAN, Right.WAGES, Right.PAY_TERMS, Right.MEMBERS)),
    @JsonProperty("bookkeeper")
    BOOKKEEPER(EnumSet.of(Right.READ, Right.WAGES, Right.MONEY)),
    @JsonProperty("coordinator")
    COORDINATOR(EnumSet.complementOf(EnumSet.of(Right.ADMINISTER)));

    private final ImmutableSet<Right> rights;

    StaffRole(Set<Right> rights) {
        this.rights = Sets.immutableEnumSet(rights);
    }

    public boolean has(Right right) {
        return rights.contains(right);
    }

    /** Whether it can be held in one team. */
    public boolean fitsATeam() {
        return this == LEAD || this == DOOR;
    }

    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Those that have the right, for a refusal's sentence. */
    static String having(Right right) {
        return Stream.of(values())
                .filter(role -> role.has(right))
                .map(StaffRole::slug)
                .collect(Collectors.joining(", "));
    }
}
