package io.muster.account;

import io.muster.platform.Refusal;
import io.muster.platform.Texts;
import io.muster.platform.UniqueKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.PersistenceException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds and locks accounts, for the services of this package. Checks no rights. */
@ApplicationScoped
class AccountStore {
    private static final UniqueKey ADDRESS = new UniqueKey("account", "account_email");

    @PersistenceContext
    EntityManager entities;

    @Inject
    AccountCache cache;

    Optional<Account> byEmail(String email) {
        return entities.createQuery("SELECT a FROM Account a WHERE a.emailKey = :key", Account.class)
                .setParameter("key", Texts.emailKey(email))
                .getResultStream()
                .findFirst();
    }

    Account get(long id) {
        return found(entities.find(Account.class, id), id);
    }

    Account lock(long id) {
        return found(entities.find(Account.class, id, LockModeType.PESSIMISTIC_WRITE), id);
    }

    /** Refuses with {@code email-taken}; the unique key decides, so a race cannot make two. */
    Account add(Account account) {
        try {
            entities.persist(account);
            entities.flush();
            cache.profileChanged(account.id());
            return account;
        } catch (PersistenceException failure) {
            throw ADDRESS.violatedIn(failure)
                    ? Refusal.conflict("email-taken", "An account with this address exists.")
                    : failure;
        }
    }

    private static Account found(@Nullable Account account, long id) {
        if (account == null) {
            throw Refusal.notFound("account", id);
        }
        return account;
    }
}
