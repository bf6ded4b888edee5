package io.muster.people.account;

import io.muster.delivery.outbox.Outbox;
import io.muster.people.proof.MailedLinks;
import io.muster.people.proof.Purpose;
import io.muster.platform.Refusal;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds, locks and writes accounts, for the services of this package. Checks no rights. */
@ApplicationScoped
class AccountStore {
    static final UniqueKey ADDRESS = new UniqueKey("account", "account_email");
    static final UniqueKey NUMBER = new UniqueKey("account", "account_phone");

    @Inject
    Entities entities;

    @Inject
    AccountCache cache;

    @Inject
    MailedLinks links;

    @Inject
    Outbox outbox;

    @Inject
    Settings settings;

    @Inject
    Event<AccountEvent> events;

    Optional<Account> byEmail(String email) {
        return Texts.emailKeys(email).stream()
                .distinct()
                .flatMap(key -> entities.query("SELECT a FROM Account a WHERE a.emailKey = :key", Account.class)
                        .setParameter("key", key)
                        .getResultStream())
                .findFirst();
    }

    /** Whether it has proven it or not. */
    Optional<Account> holderOf(Contact contact) {
        return contact.isPhone() ? withOneOf(List.of(contact.value())) : byEmail(contact.value());
    }

    /** By an address or a number as somebody typed it. */
    Optional<Account> byLogin(String typed) {
        return Phones.resemblesNumber(typed) ? withOneOf(settings.phones().meaningsOf(typed)) : byEmail(typed);
    }

    /** Those who can log in. */
    List<Long> administratorIds() {
        return entities.query(
                        "SELECT a.id FROM Account a WHERE a.administrator = TRUE AND a.disabled = FALSE", Long.class)
                .getResultList();
    }

    Account get(long id) {
        return entities.find(Account.class, id).orElseThrow(() -> Refusal.notFound("account", id));
    }

    Account lock(long id) {
        return entities.lock(Account.class, id).orElseThrow(() -> Refusal.notFound("account", id));
    }

    /** Refuses with {@code email-taken} or {@code phone-taken}; the unique keys decide, so a race cannot make two. */
    Account add(Account account) {
        return write(account, entities::add);
    }

    /** On its owner's word. */
    void describe(Account account, Preferences preferences) {
        String before = account.preferences().name();
        account.describe(preferences);
        if (!before.equals(preferences.name())) {
            events.fire(new AccountEvent.Renamed(account.id(), before));
        }
    }

    /** Writes an edit now, and refuses as {@link #add} does. */
    Account save(Account account) {
        write(account, entities::refresh);
        events.fire(new AccountEvent.Described(account.id()));
        return account;
    }

    /** For somebody who has proven it: another account that only claims it loses it. One that has proven it keeps it. */
    void takeFromClaimant(Contact contact, long provingId) {
        holderOf(contact)
                .filter(holder -> holder.id() != provingId)
                .map(holder -> lock(holder.id()))
                .filter(holder -> holder.has(contact) && !holder.hasProven(contact))
                .ifPresent(claimant -> {
                    claimant.remove(contact);
                    save(claimant);
                    events.fire(new AccountEvent.ContactLost(claimant.id(), contact));
                });
    }

    /** Gives the locked account an address or a number in place of the one that it has, whose reader must not get into it. */
    void readdress(Account account, Contact contact, boolean proven) {
        if (proven) {
            takeFromClaimant(contact, account.id());
        }
        for (Contact old : account.profile().contacts()) {
            if (old.isPhone() == contact.isPhone() && !old.key().equals(contact.key())) {
                if (proven && !old.isPhone()) {
                    outbox.redirect(old.value(), contact.value());
                }
                drop(account, old);
            }
        }
        account.set(contact, proven);
        save(account);
    }

    /** With the links and the messages that were meant for it. Those to a mere claim may be its real owner's. */
    void drop(Account account, Contact contact) {
        if (account.hasProven(contact)) {
            links.revokeAll(contact.value());
            outbox.forget(contact.value());
        } else {
            Stream.of(Purpose.PROOF, Purpose.RESET).forEach(purpose -> links.revokeAll(purpose, contact.value()));
        }
        account.remove(contact);
    }

    /** Of two countries' numbers with the same digits, neither is meant for sure. */
    private Optional<Account> withOneOf(List<String> phones) {
        List<Account> found = phones.isEmpty()
                ? List.of()
                : entities.query("SELECT a FROM Account a WHERE a.phone IN :phones", Account.class)
                        .setParameter("phones", phones)
                        .getResultList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private Account write(Account account, Consumer<Account> statement) {
        try {
            statement.accept(account);
            cache.profileChanged(account.id());
            return account;
        } catch (PersistenceException failure) {
            for (Contact contact : account.profile().contacts()) {
                if ((contact.isPhone() ? NUMBER : ADDRESS).violatedIn(failure)) {
                    throw contact.taken();
                }
            }
            throw failure;
        }
    }
}
