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
            Account account = store.lock(accountId);
            cache.requireCurrent(caller);
            cache.rightsChanged(accountId);
            if (coordinator) {
                account.profile().requireEnabled();
                organizations.appoint(organizationId, accountId, caller.administrator());
            } else {
                organizations.dismiss(organizationId, accountId);
            }
        });
    }

    public void setAdministrator(Caller caller, long id, boolean administrator) {
        caller.requireAdministrator();
        transactions.run(() -> {
            boolean last = lockAdministratorsWith(caller, id);
            Account account = store.get(id);
            if (administrator) {
                account.profile().requireEnabled();
            } else if (last) {
                throw lastAdministrator();
            }
            account.setAdministrator(administrator);
            cache.rightsChanged(id);
        });
    }

    /** Tells whether the account is the only administrator who can log in. With all locked, two cannot each remove the other. */
    boolean lockAdministratorsWith(Caller caller, long id) {
        String administrators = "SELECT id FROM account WHERE administrator = TRUE AND disabled = FALSE";
        accounts.lock(Stream.concat(sql.numbers(administrators).stream(), Stream.of(id))
                .toList());
        cache.requireCurrent(caller);
        return sql.numbers(administrators).equals(List.of(id));
    }

    static Refusal lastAdministrator() {
        return Refusal.conflict("last-administrator", "Appoint another administrator first.");
    }
}
