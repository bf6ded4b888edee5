package io.muster.people.member;

import com.google.common.collect.Maps;
import io.muster.platform.Caller;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** What an organization may call the accounts in its records. It can appoint any id as a coordinator, and must not learn a stranger's name by that. */
@ApplicationScoped
@ReadModel({"account", "coordinator"})
public class KnownNames {
    @Inject
    Sql sql;

    /** Each with its id, which is all that there is for a stranger. In order of id. */
    public Map<Long, String> of(Caller caller, long organizationId, Collection<Long> accountIds) {
        record Known(long id, String name) {}
        var names = new TreeMap<>(Maps.toMap(accountIds, id -> "#" + id));
        sql.list(
                        Known.class,
                        """
                        SELECT a.id, a.name FROM account a WHERE a.id IN (?) AND (? OR a.administrator = TRUE
                          OR EXISTS (SELECT 1 FROM coordinator c WHERE c.account_id = a.id AND c.organization_id = ? AND (c.introduced = TRUE OR a.id = ?))
                          OR EXISTS (SELECT 1 FROM member m WHERE m.account_id = a.id AND m.organization_id = ? AND (m.status = 'ACTIVE' OR m.joined_at IS NOT NULL)))""",
                        accountIds,
                        caller.administrator(),
                        organizationId,
                        caller.accountId(),
                        organizationId)
                .forEach(known -> names.put(known.id(), known.name() + " #" + known.id()));
        return names;
    }
}
