package io.muster.account;

import io.muster.mail.Mails;
import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import java.util.List;

/** Takes the person out of an account. Its id stays, so that rosters and pay still add up. */
@ApplicationScoped
public class Anonymisation {
    /** The account's address, as a guard against a wrong id: this cannot be undone. */
    public record AddressCheck(@NotBlank String email) {}

    /** Fired inside the transaction, for the features that hold more about the person. */
    public record Anonymised(long id) {}

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    Mails mails;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<Anonymised> events;

    /** Refuses as {@link #anonymise} would, and changes nothing. */
    public void check(Caller caller, long id, AddressCheck input) {
        caller.requireSelfOrAdministrator(id);
        inputs.check(input);
        accounts.get(id).requireAnonymisable(input.email());
    }

    public void anonymise(Caller caller, long id, AddressCheck input) {
        transactions.change(caller, () -> {
            Account account = accounts.lock(id);
            caller.requireSelfOrAdministrator(id);
            inputs.check(input);
            String email = account.profile().email();
            account.anonymise(input.email());
            for (String table : List.of("access_token", "coordinator", "invited_worker", "stored_answer")) {
                sql.update("DELETE FROM " + table + " WHERE account_id = ?", id);
            }
            sql.update("DELETE FROM mailed_link WHERE email_key = ?", Texts.emailKey(email));
            mails.forget(email);
            cache.profileChanged(id);
            cache.rightsChanged(id);
            events.fire(new Anonymised(id));
            return Accepted.REQUEST;
        });
    }
}
