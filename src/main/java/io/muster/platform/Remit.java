package io.muster.platform;

import com.google.common.base.Joiner;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How far one of a caller's rights goes in an organization: these teams, or with {@code teamIds} null all of it. */
public record Remit(long organizationId, @Nullable Set<Long> teamIds) {

    public boolean isWhole() {
        return teamIds == null;
    }

    public boolean covers(@Nullable Long teamId) {
        return teamIds == null || (teamId != null && teamIds.contains(teamId));
    }

    /** SQL that holds where the column names a team that it covers. */
    public String covering(String teamColumn) {
        return teamIds == null ? "TRUE" : teamColumn + " IN (" + Joiner.on(", ").join(teamIds) + ")";
    }
}
