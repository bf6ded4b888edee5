package io.muster.people.account;

import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the person out of an account. Its id stays, so that rosters and pay still add up. */
@ApplicationScoped
public class Anonymisation {
    /** The account's address or number, in either field, as a guard against a wrong id: this cannot be undone. */
    public record AddressCheck(
            @Nullable String email, @Nullable String phone) {
        String typed() {
            String typed = Texts.tidy(email == null ? phone : email);
            if (typed.isEmpty()) {
                throw Refusal.invalid("email", "must be given, or else phone");
            }
            return typed;
        }
    }

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Event<Erasure> events;

    /** Refuses as {@link #anonymise} would, and changes nothing. */
    public void check(Caller caller, long id, AddressCheck input) {
        caller.requireSelfOrAdministrator(id);
        accounts.get(id).requireAnonymisable(input.typed(), settings.phones());
    }

    public void anonymise(Caller caller, long id, AddressCheck input) {
        transactions.change(caller, () -> {
            caller.requireSelfOrAdministrator(id);
            accounts.lock(id).requireAnonymisable(input.typed(), settings.phones());
            erase(id);
            return Accepted.REQUEST;
        });
    }

    /** In the current transaction. Checks no rights. */
    public void erase(long id) {
        Account account = accounts.lock(id);
        String name = account.profile().name();
        List<Contact> contacts = account.profile().contacts();
        // An address that it has only claimed may be somebody else's.
        List<Contact> proven = contacts.stream().filter(account::hasProven).toList();
        contacts.forEach(contact -> accounts.drop(account, contact));
        account.anonymise();
        sql.update("DELETE FROM access_token WHERE account_id = ?", id);
        cache.profileChanged(id);
        cache.rightsChanged(id);
        events.fire(new Erasure(id, name, contacts, proven, new Redaction(account.profile())::of));
    }
}
