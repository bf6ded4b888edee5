package io.muster.people.account;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.StaffRole;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** Gives an account a role, or takes it away. Its tokens follow within seconds. Each is safe to repeat. */
@ApplicationScoped
public class AccountRoles {
    @Inject
    AccessLog log;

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
    Event<AccountEvent> events;

    public void setCoordinator(Caller caller, long organizationId, long accountId, boolean coordinator) {
        caller.requireUnscoped();
        caller.require(Right.ORGANIZE, organizationId);
        organizations.get(organizationId);
        transactions.run(() -> {
            Account account = store.lock(accountId);
            if (coordinator) {
                // Another organization may have listed it, and must not get it by proving a number of its own.
                account.occupy();
            }
            if (coordinate(caller, organizationId, accountId, coordinator)) {
                events.fire(new AccountEvent.Appointed(
                        accountId, organizationId, coordinator, caller.administrator(), caller.accountId()));
            }
        });
    }

    /** The same in the current transaction, with the account locked and the caller's right checked. Its tokens then follow any other change of its roles too. Returns whether anything changed. */
    public boolean coordinate(Caller caller, long organizationId, long accountId, boolean coordinator) {
        boolean before = organizations.hasCoordinator(organizationId, accountId);
        if (before != coordinator) {
            caller.requireUnscoped();
            log.add(
                    caller,
                    organizationId,
                    coordinator ? AccessAction.ROLE_GIVEN : AccessAction.ROLE_TAKEN,
                    accountId,
                    StaffRole.COORDINATOR.slug());
        }
        changing(caller, accountId);
        if (coordinator) {
            store.get(accountId).profile().requireEnabled();
            organizations.appoint(organizationId, accountId, caller.administrator());
        } else {
            organizations.dismiss(organizationId, accountId);
        }
        return before != coordinator;
    }

    /** In a transaction that hands out a right: refuses if the caller has just lost theirs. */
    public void requireCurrent(Caller caller) {
        cache.requireCurrent(caller);
    }

    /** In the transaction that gives the account another role, or takes one away. Its tokens then follow. */
    public void changing(Caller caller, long accountId) {
        cache.requireCurrent(caller);
        cache.rightsChanged(accountId);
    }

    public void setAdministrator(Caller caller, long id, boolean administrator) {
        caller.requireAdministrator();
        transactions.run(() -> {
            boolean last = lockAdministratorsWith(caller, id);
            Account account = store.get(id);
            if (administrator) {
                account.profile().requireEnabled();
                account.occupy();
            } else if (last) {
                throw lastAdministrator();
            }
            if (account.isAdministrator() != administrator) {
                log.add(
                        caller,
                        null,
                        administrator ? AccessAction.ROLE_GIVEN : AccessAction.ROLE_TAKEN,
                        id,
                        "administrator");
            }
            account.setAdministrator(administrator);
            cache.rightsChanged(id);
        });
    }

    /** Tells whether the account is the only administrator who can log in. With all locked, two cannot each remove the other. */
    boolean lockAdministratorsWith(Caller caller, long id) {

        accounts.lock(
                Stream.concat(store.administratorIds().stream(), Stream.of(id)).toList());
        cache.requireCurrent(caller);
        return store.administratorIds().equals(List.of(id));
    }

    static Refusal lastAdministrator() {
        return Refusal.of(RefusalCode.LAST_ADMINISTRATOR);
    }
}
