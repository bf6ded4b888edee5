package io.muster.people.account;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.organization.Organizations;
import io.muster.people.organization.Safeguards;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Turns an organization's {@link Safeguards} on and off. */
@ApplicationScoped
@ReadModel({"coordinator", "member", "team_member"})
public class SafeguardEdits {
    /** Fired inside the transaction that turns one off. */
    public record Loosened(long organizationId, long actorId) {}

    /** Fired inside the transaction that sets these accounts' roles aside. */
    public record FactorRequired(long organizationId, List<Long> accountIds) {}

    @Inject
    Event<FactorRequired> required;

    @Inject
    Organizations organizations;

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    FreshLogins freshLogins;

    @Inject
    AccessLog log;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Event<Loosened> events;

    public Safeguards of(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        return organizations.safeguardsOf(organizationId);
    }

    /** Changes the given fields. */
    public Safeguards edit(Caller caller, long organizationId, ObjectNode changes) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        return transactions.call(() -> {
            organizations.lock(organizationId);
            Safeguards before = organizations.safeguardsOf(organizationId);
            Safeguards after = Json.patch(before, changes, Safeguards.class);
            if (after.equals(before)) {
                return after;
            }
            if (after.secondFactor()
                    && !before.secondFactor()
                    && !caller.administrator()
                    && !accounts.get(caller.accountId()).hasSecondFactor()) {
                throw Refusal.of(RefusalCode.OWN_FACTOR_FIRST);
            } else if ((before.secondFactor() && !after.secondFactor())
                    || (before.secondPerson() && !after.secondPerson())) {
                freshLogins.requireTrustedWithPayouts(caller);
                events.fire(new Loosened(organizationId, caller.accountId()));
            }
            organizations.guard(organizationId, after);
            if (after.secondFactor() && !before.secondFactor()) {
                required.fire(new FactorRequired(organizationId, withoutSecondFactor(caller, organizationId)));
            }
            cache.rightsChangedIn(organizationId);
            log.add(
                    caller,
                    organizationId,
                    AccessAction.SAFEGUARDS_CHANGED,
                    null,
                    "secondFactor=" + after.secondFactor() + " secondPerson=" + after.secondPerson());
            return after;
        });
    }

    /** The ids of its staff who have none. */
    public List<Long> withoutSecondFactor(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        return sql.numbers("""
                SELECT a.id FROM (SELECT account_id FROM coordinator WHERE organization_id = ? UNION SELECT account_id FROM member WHERE organization_id = ? AND role <> 'WORKER'
                  UNION SELECT account_id FROM team_member WHERE organization_id = ? AND role <> 'MEMBER') s
                JOIN account a ON a.id = s.account_id WHERE a.has_second_factor = FALSE ORDER BY a.id""", organizationId, organizationId, organizationId);
    }
}
