package io.muster.people.team;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.platform.Remit;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Who is in which team. A write needs the accounts' locks. Checks no rights. */
@ApplicationScoped
public class TeamMembers {

    /** One of a member's teams. */
    public record InTeam(long teamId, String name, TeamRole role) {}

    @Inject
    Sql sql;

    /** By account, in order of name. */
    public ListMultimap<Long, InTeam> of(long organizationId, Collection<Long> accountIds) {
        record Row(long accountId, long teamId, String name, TeamRole role) {}
        ListMultimap<Long, InTeam> found = ArrayListMultimap.create();
        sql.list(
                        Row.class,
                        "SELECT /*+ JOIN_ORDER(m, t) */ m.account_id, m.team_id, t.name, m.role FROM team_member m JOIN team t ON t.id = m.team_id WHERE m.account_id IN (?) AND m.organization_id = ? ORDER BY t.name",
                        accountIds,
                        organizationId)
                .forEach(row -> found.put(row.accountId(), new InTeam(row.teamId(), row.name(), row.role())));
        return found;
    }

    public List<Long> in(long teamId) {
        return sql.numbers("SELECT account_id FROM team_member WHERE team_id = ?", teamId);
    }

    /** A lead's people are those of their teams. */
    public boolean covers(Remit remit, long accountId) {
        return remit.isWhole()
                || sql.exists(
                        "SELECT team_id FROM team_member WHERE account_id = ? AND " + remit.covering("team_id"),
                        accountId);
    }

    /** Adds the accounts, or gives those that are in the team this role. */
    public void put(long organizationId, long teamId, Collection<Long> accountIds, TeamRole role) {
        sql.insert(
                "team_member (account_id, team_id, organization_id, role)",
                "(?)",
                " ON DUPLICATE KEY UPDATE role = VALUES(role)",
                accountIds.stream()
                        .map(id -> List.<Object>of(id, teamId, organizationId, role))
                        .toList());
    }

    public void remove(long teamId, Collection<Long> accountIds) {
        sql.update("DELETE FROM team_member WHERE account_id IN (?) AND team_id = ?", accountIds, teamId);
    }

    public void removeFromAll(long organizationId, Collection<Long> accountIds) {
        sql.update(
                "DELETE FROM team_member WHERE account_id IN (?) AND organization_id = ?", accountIds, organizationId);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM team_member WHERE account_id = ?", erased.accountId());
    }
}
