package io.muster.account;

import io.muster.organization.Organizations;
import io.muster.outbox.Outbox;
import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.text.Inputs;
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
    MailedLinks links;

    @Inject
    Organizations organizations;

    @Inject
    Outbox outbox;

    @Inject
    StoredAnswers answers;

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
            links.revokeAll(email);
            outbox.forget(email);
            organizations.forgetReplyAddress(email);
            var redaction = new Redaction(account.profile());
            outbox.rewrite(id, redaction::of);
            answers.rewrite("\"workerId\":" + id + ",", "\"id\":" + id + ",\"email\"", redaction::of);
            cache.profileChanged(id);
            cache.rightsChanged(id);
            events.fire(new Anonymised(id));
            return Accepted.REQUEST;
        });
    }
}
