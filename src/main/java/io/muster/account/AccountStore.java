package io.muster.account;

import io.muster.platform.Refusal;
import io.muster.platform.db.Entities;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds and locks accounts, for the services of this package. Checks no rights. */
@ApplicationScoped
class AccountStore {
    private static final UniqueKey ADDRESS = new UniqueKey("account", "account_email");

    @Inject
    Entities entities;

    @Inject
    AccountCache cache;

    Optional<Account> byEmail(String email) {
        return Texts.emailKeys(email).stream()
                .distinct()
                .flatMap(key -> entities.query("SELECT a FROM Account a WHERE a.emailKey = :key", Account.class)
                        .setParameter("key", key)
                        .getResultStream())
                .findFirst();
    }

    Account get(long id) {
        return entities.find(Account.class, id).orElseThrow(() -> Refusal.notFound("account", id));
    }

    Account lock(long id) {
        return entities.lock(Account.class, id).orElseThrow(() -> Refusal.notFound("account", id));
    }

    /** Refuses with {@code email-taken}; the unique key decides, so a race cannot make two. */
    Account add(Account account) {
        return write(account, entities::add);
    }

    /** Writes an edit now, and refuses as {@link #add} does. */
    Account save(Account account) {
        return write(account, entities::refresh);
    }

    private Account write(Account account, Consumer<Account> statement) {
        try {
            statement.accept(account);
            cache.profileChanged(account.id());
            return account;
        } catch (PersistenceException failure) {
            throw ADDRESS.violatedIn(failure)
                    ? Refusal.conflict("email-taken", "An account with this address exists.")
                    : failure;
        }
    }
}
