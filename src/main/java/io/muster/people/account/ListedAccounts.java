package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The accounts of people whom a coordinator lists, before they have proven anything themselves. Checks no rights. */
@ApplicationScoped
@ReadModel({"coordinator", "member", "outside_identity", "team_member"})
public class ListedAccounts {
    private static final int AT_ONCE = 500;

    /** Somebody on a coordinator's list. */
    public record Listed(String name, List<Contact> contacts, Language language) {}

    /** An account that has a contact. It is {@code vacant} until somebody has been in it. */
    public record Holding(long accountId, String name, boolean proven, boolean vacant) {}

    @Inject
    AccountStore accounts;

    @Inject
    PasswordChanges changes;

    @Inject
    AccountCache cache;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** By {@link Contact#key}, without those that no account has. */
    public Map<String, Holding> holdersOf(List<Contact> contacts) {
        record Held(String contact, long id, String name, boolean proven, boolean vacant) {}
        var found = new HashMap<String, Holding>();
        contacts.stream()
                .collect(Collectors.groupingBy(
                        contact -> contact.isPhone() ? "phone" : "email_key",
                        Collectors.mapping(Contact::key, Collectors.toList())))
                .forEach((column, keys) -> Lists.partition(keys, AT_ONCE)
                        .forEach(batch -> sql.list(
                                        Held.class,
                                        "SELECT " + column + " AS contact, id, name, "
                                                + (column.equals("phone") ? "phone_proven" : "(NOT address_unproven)")
                                                + " AS proven, vacant FROM account WHERE " + column + " IN (?)",
                                        batch)
                                .forEach(held -> found.put(
                                        held.contact(),
                                        new Holding(held.id(), held.name(), held.proven(), held.vacant())))));
        return found;
    }

    /** Makes vacant accounts in the current transaction, for the organization that lists them if there is one, and returns their ids in the same order. */
    public List<Long> create(@Nullable Long organizationId, List<Listed> people) {
        Instant now = clock.instant();
        List<Long> ids = sql.insertForIds(
                "account (name, email, email_key, phone, search_text, language, created_at, address_unproven, vacant, administrator, email_listed_by, phone_listed_by)",
                people.stream()
                        .map(person -> {
                            String email = requireNonNullElse(Contact.emailAmong(person.contacts()), "");
                            String phone = Contact.phoneAmong(person.contacts());
                            return Arrays.<@Nullable Object>asList(
                                    person.name(),
                                    email,
                                    email.isEmpty() ? null : Texts.emailKey(email),
                                    phone,
                                    Search.ofPerson(person.name(), email, phone),
                                    person.language(),
                                    now,
                                    true,
                                    true,
                                    false,
                                    organizationId,
                                    organizationId);
                        })
                        .toList());
        cache.profilesChanged(ids);
        return ids;
    }

    /** Whether {@link #create} failed because somebody else has just taken one of the contacts. */
    public static boolean lostARace(Throwable failure) {
        return AccountStore.ADDRESS.violatedIn(failure) || AccountStore.NUMBER.violatedIn(failure);
    }

    /** Whether it has nothing that a coordinator could take over: no proven address or number, no outside identity, and no administrator's role. */
    public boolean isUnvouched(long id) {
        Account account = accounts.get(id);
        return !account.hasAnyProof()
                && !account.isAdministrator()
                && !sql.exists("SELECT id FROM outside_identity WHERE account_id = ?", id);
    }

    /** On the word of the identity provider, or by a welcome: proves a contact that the account claims, or gives an address to an account that has none. */
    public void prove(long id, Contact address, long keptTokenId) {
        Account account = accounts.lock(id);
        if (account.has(address)
                ? !account.hasProven(address)
                : account.profile().email().isEmpty()
                        && accounts.holderOf(address).isEmpty()) {
            changes.endOthersAtFirstProof(account, keptTokenId);
            accounts.readdress(account, address, true);
        }
    }

    /** Whether it has any role beyond the door, anywhere. */
    public boolean readsPeople(long id) {
        return sql.exists(
                "SELECT account_id FROM coordinator WHERE account_id = ? UNION SELECT account_id FROM member WHERE account_id = ? AND role NOT IN ('WORKER', 'DOOR') UNION SELECT account_id FROM team_member WHERE account_id = ? AND role = 'LEAD'",
                id,
                id,
                id);
    }

    /** Whether nobody has been in it, and it has the contact. */
    public boolean awaits(long id, Contact contact) {
        Account account = accounts.get(id);
        return account.isVacant() && account.has(contact);
    }

    /** On a coordinator's word, gives a vacant account to the person at the poster. Returns false if it is vacant no longer. */
    public boolean letIn(long id, String name, String passwordHash) {
        Account account = accounts.lock(id);
        if (!account.isVacant()) {
            return false;
        }
        accounts.describe(account, new Preferences(name, account.preferences().language()));
        changes.reset(account, passwordHash);
        accounts.save(account);
        return true;
    }

    public boolean hasPassword(long id) {
        return accounts.get(id).passwordHash() != null;
    }

    /** Mends the name and the contacts of a locked account. They stay claims. */
    public void correct(long organizationId, long id, String name, List<Contact> contacts) {
        Account account = accounts.lock(id);
        account.profile().contacts().stream()
                .filter(old -> contacts.stream().noneMatch(kept -> kept.isPhone() == old.isPhone()))
                .forEach(old -> accounts.drop(account, old));
        contacts.forEach(contact -> {
            boolean entered = !account.has(contact);
            accounts.readdress(account, contact, false);
            if (entered) {
                account.list(contact, organizationId);
            }
        });
        account.describe(new Preferences(name, account.preferences().language()));
        accounts.save(account);
    }
}
