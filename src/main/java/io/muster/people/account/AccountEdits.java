package io.muster.people.account;

import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What only an administrator may change about an account. */
@ApplicationScoped
public class AccountEdits {
    /** The fields that can be changed. An address or a number that is given counts as proven; null or empty removes it. */
    public record AccountDraft(
            @NotBlank @Size(max = 200) @SingleLine String name,
            @EmailAddress @Nullable String email,
            @Nullable String phone,
            @NotNull Boolean disabled) {
        public AccountDraft {
            name = Texts.tidy(name);
            email = Texts.tidyOrNull(Texts.address(email));
        }
    }

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    AccountRoles accountRoles;

    @Inject
    Settings settings;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** Changes the given fields. Disabling keeps the account's roles, tokens and sign-ups, so it can be taken back. */
    public Profile edit(Caller caller, long id, ObjectNode changes) {
        caller.requireAdministrator();
        return transactions.call(() -> {
            boolean last = accountRoles.lockAdministratorsWith(caller, id);
            Account account = accounts.get(id);
            Profile before = account.profile();
            AccountDraft after = Json.patch(
                    new AccountDraft(before.name(), before.email(), before.phone(), before.disabled()),
                    changes,
                    AccountDraft.class);
            inputs.check(after);
            if (after.disabled() && last) {
                throw AccountRoles.lastAdministrator();
            }
            before.requireNotErased();
            if (changes.has("email") || changes.has("phone")) {
                List<Contact> contacts = Contact.given(after.phone(), after.email(), settings.phones());
                before.contacts().stream()
                        .filter(old -> contacts.stream().noneMatch(kept -> kept.isPhone() == old.isPhone()))
                        .forEach(old -> accounts.drop(account, old));
                contacts.stream()
                        .filter(contact -> changes.has(contact.isPhone() ? "phone" : "email"))
                        .forEach(contact -> accounts.readdress(account, contact, true));
            }
            account.setDisabled(after.disabled());
            account.describe(new Preferences(after.name(), before.language()));
            accounts.save(account);
            cache.rightsChanged(id);
            return account.profile();
        });
    }
}
