package io.muster.account;

import io.muster.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** Gives an account a role, or takes it away. Its tokens follow within seconds. Each is safe to repeat. */
@ApplicationScoped
public class Appointments {
    @Inject
    AccountStore store;

    @Inject
    Accounts accounts;

    @Inject
    AccountCache cache;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    public void setCoordinator(Caller caller, long organizationId, long accountId, boolean coordinator) {
        caller.requireCoordinatorOf(organizationId);
        organizations.get(organizationId);
        transactions.run(() -> {
            store.lock(accountId);
            cache.requireCurrent(caller);
            cache.rightsChanged(accountId);
            organizations.setCoordinator(organizationId, accountId, coordinator);
        });
    }

    public void setAdministrator(Caller caller, long id, boolean administrator) {
        caller.requireAdministrator();
        transactions.run(() -> {
            // With all of them locked, two administrators cannot each remove the other.
            String administrators = "SELECT id FROM account WHERE administrator = TRUE";
            accounts.lock(Stream.concat(sql.numbers(administrators).stream(), Stream.of(id))
                    .toList());
            cache.requireCurrent(caller);
            if (!administrator && sql.numbers(administrators).equals(List.of(id))) {
                throw Refusal.conflict("last-administrator", "Appoint another administrator first.");
            }
            store.get(id).setAdministrator(administrator);
            cache.rightsChanged(id);
        });
    }
}
