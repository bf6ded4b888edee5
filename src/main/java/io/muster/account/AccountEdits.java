package io.muster.account;

import io.muster.outbox.Outbox;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import tools.jackson.databind.node.ObjectNode;

/** What only an administrator may change about an account. */
@ApplicationScoped
public class AccountEdits {
    /** The fields that can be changed. */
    public record AccountDraft(
            @NotBlank @Size(max = 200) @Line String name,
            @NotNull @EmailAddress String email,
            @NotNull Boolean disabled) {
        public AccountDraft {
            name = Texts.tidy(name);
            email = Texts.address(email);
        }
    }

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    Appointments appointments;

    @Inject
    MailedLinks links;

    @Inject
    Outbox outbox;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** Changes the given fields. Disabling keeps the account's roles, tokens and sign-ups, so it can be taken back. */
    public Profile edit(Caller caller, long id, ObjectNode changes) {
        caller.requireAdministrator();
        return transactions.call(() -> {
            boolean last = appointments.lockAdministratorsWith(caller, id);
            Account account = accounts.get(id);
            Profile before = account.profile();
            AccountDraft after = Json.patch(
                    new AccountDraft(before.name(), before.email(), before.disabled()), changes, AccountDraft.class);
            inputs.check(after);
            if (after.disabled() && last) {
                throw Appointments.lastAdministrator();
            }
            account.revise(after);
            accounts.save(account);
            if (!Texts.emailKey(before.email()).equals(Texts.emailKey(after.email()))) {
                // Whoever reads the old mailbox must not get into the account.
                links.revokeAll(before.email());
                outbox.redirect(before.email(), after.email());
            }
            cache.rightsChanged(id);
            return account.profile();
        });
    }
}
