package io.muster.money.report;

import io.muster.money.billing.SignOffs;
import io.muster.people.organization.Feature;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** What clients and workers are waiting for. */
@ApplicationScoped
@ReadModel({"client_order", "pay_query"})
public class Unanswered {
    /** Each is 0 for a caller who could not answer it. */
    public record Counts(int orders, int disputes, int queries) {
        public static final Counts NONE = new Counts(0, 0, 0);
    }

    @Inject
    Sql sql;

    public Counts of(Caller caller, long organizationId) {
        if (!caller.may(Right.WAGES, organizationId)) {
            return Counts.NONE;
        }
        Counts all = sql.list(
                        Counts.class,
                        "SELECT (SELECT COUNT(*) FROM client_order WHERE organization_id = ? AND status = 'OPEN') AS orders, (SELECT COUNT(*)"
                                + SignOffs.DISPUTES
                                + ") AS disputes, (SELECT COUNT(*) FROM pay_query WHERE organization_id = ? AND answered_at IS NULL) AS queries",
                        organizationId,
                        organizationId,
                        organizationId)
                .get(0);
        return new Counts(
                caller.may(Right.PAY_TERMS, organizationId) ? all.orders() : 0,
                all.disputes(),
                caller.may(Right.MONEY, organizationId) ? all.queries() : 0);
    }

    void keep(@Observes Feature.Ending ending) {
        Counts waiting = of(Caller.MUSTER, ending.organizationId());
        ending.refuseIf(Feature.CLIENTS, () -> waiting.orders() + waiting.disputes() > 0);
        ending.refuseIf(Feature.PAY, () -> waiting.queries() > 0);
    }
}
