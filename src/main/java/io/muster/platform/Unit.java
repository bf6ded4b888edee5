package io.muster.platform;

import org.jspecify.annotations.Nullable;

/** What a job or a role belongs to: a team, or with {@code teamId} null the organization as a whole. */
public record Unit(long organizationId, @Nullable Long teamId) {

    public static Unit whole(long organizationId) {
        return new Unit(organizationId, null);
    }

    boolean includes(Unit other) {
        return organizationId == other.organizationId && (teamId == null || teamId.equals(other.teamId));
    }
}
