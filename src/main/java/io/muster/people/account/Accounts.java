package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.password.Passwords;
import io.muster.platform.Caller;
import io.muster.platform.Dialect;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.TypedQuery;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Creates, reads and locks accounts. */
@ApplicationScoped
public class Accounts {
    @Inject
    Entities entities;

    @Inject
    AccountStore store;

    @Inject
    Passwords passwords;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Inputs inputs;

    @Inject
    AccountCache cache;

    @Inject
    Clock clock;

    @Inject
    Settings settings;

    public Profile create(Caller caller, NewAccount input) {
        caller.requireAdministrator();
        inputs.check(input);
        List<Contact> contacts = Contact.given(input.phone(), input.email(), settings.phones());
        String hash = input.password() == null ? null : passwords.hash(input.password());
        return transactions.change(caller, () -> {
            Optional<Account> vacant = store.holderOf(contacts.get(0))
                    .filter(Account::isVacant)
                    .map(holder -> store.lock(holder.id()))
                    .filter(Account::isVacant);
            var preferences = new Preferences(input.name(), requireNonNullElse(input.language(), Language.ENGLISH));
            if (vacant.isPresent()) {
                // A coordinator has listed this person, whose shifts and memberships are there.
                contacts.forEach(contact -> store.readdress(vacant.get(), contact, true));
                vacant.get().describe(preferences);
                Optional.ofNullable(hash).ifPresent(vacant.get()::setPasswordHash);
                vacant.get().occupy();
                return store.save(vacant.get()).profile();
            }
            var account = new Account(preferences.name(), preferences.language(), hash, clock.instant());
            for (Contact contact : contacts) {
                store.takeFromClaimant(contact, 0);
                account.set(contact, true);
            }
            return store.add(account).profile();
        });
    }

    /** The other account that would lose this address or number to an administrator's word, because it has only claimed it. */
    public Optional<Profile> claimantOf(Caller caller, String typed, long exceptId) {
        caller.requireAdministrator();
        Optional<Contact> contact = Phones.resemblesNumber(typed)
                ? settings.phones().read(typed).map(Contact::new)
                : Optional.of(new Contact(typed)).filter(email -> !email.isPhone());
        return contact.flatMap(wanted -> store.holderOf(wanted)
                        .filter(holder -> holder.id() != exceptId
                                && !holder.hasProven(wanted)
                                && !(exceptId == 0 && holder.isVacant())))
                .map(Account::profile);
    }

    public Profile get(Caller caller, long id) {
        caller.requireSelfOrAdministrator(id);
        return profile(id);
    }

    /** For other features. Checks no rights. */
    public Profile profile(long id) {
        return Optional.ofNullable(profiles(Set.of(id)).get(id)).orElseThrow(() -> Refusal.notFound("account", id));
    }

    /** Those of the ids that exist. */
    public List<Profile> get(Caller caller, Set<Long> ids) {
        ids.forEach(caller::requireSelfOrAdministrator);
        return List.copyOf(profiles(ids).values());
    }

    /** For other features. Checks no rights. */
    public Map<Long, Profile> profiles(Set<Long> ids) {
        return ids.isEmpty() ? Map.of() : cache.profiles(ids);
    }

    public Page<Profile> administrators(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return page(
                entities.query(
                        "SELECT a FROM Account a WHERE a.administrator = TRUE AND a.id > :after ORDER BY a.id",
                        Account.class),
                paging);
    }

    public Page<Profile> list(Caller caller, @Nullable String login, Paging paging) {
        caller.requireAdministrator();
        if (login != null) {
            return new Page<>(
                    store.byLogin(login).map(Account::profile).stream().toList(), null);
        }
        return page(entities.query("SELECT a FROM Account a WHERE a.id > :after ORDER BY a.id", Account.class), paging);
    }

    /** Those whom the text finds. */
    public Page<Profile> search(Caller caller, String text, Paging paging) {
        caller.requireAdministrator();
        var search = Search.of(text);
        return paging.byId(
                sql.list(
                        Profile.class,
                        "SELECT " + Profile.COLUMNS + " FROM account a WHERE " + search.inAccount()
                                + " AND a.id > ? ORDER BY a.id LIMIT ?",
                        search.patterns(paging.afterId(), paging.fetchSize())),
                Profile::id);
    }

    public boolean isAdministrator(Caller caller, long id) {
        caller.requireSelfOrAdministrator(id);
        return store.get(id).isAdministrator();
    }

    /** Checks no rights. */
    public boolean hasSecondFactor(long id) {
        return store.get(id).hasSecondFactor();
    }

    /** In the transaction that adds the first or removes the last. */
    public void setHasSecondFactor(long id, boolean has) {
        store.lock(id).setHasSecondFactor(has);
        cache.rightsChanged(id);
    }

    /** Changes the caller's own name or language. */
    public Profile edit(Caller caller, UnaryOperator<Preferences> edit) {
        return transactions.call(() -> {
            Account account = store.lock(caller.accountId());
            Preferences after = edit.apply(account.preferences());
            inputs.check(after);
            store.describe(account, after);
            return store.save(account).profile();
        });
    }

    /** Sets the language of the caller's mails. */
    public void speak(Caller caller, Language language) {
        if (profile(caller.accountId()).language() != language) {
            edit(caller, before -> new Preferences(before.name(), language));
        }
    }

    /** Locks the accounts in order of id until the transaction ends. Lock the job first, and sign-ups after. */
    public void lock(Collection<Long> ids) {
        lock(ids, Locking.WAIT);
    }

    /** Locks them, and reads them past the cache. */
    public List<Profile> lockedProfiles(Collection<Long> ids) {
        lock(ids);
        return sql.list(Profile.class, "SELECT " + Profile.COLUMNS + " FROM account a WHERE a.id IN (?)", ids);
    }

    /** Returns the ids, without those that were skipped. */
    public Set<Long> lock(Collection<Long> ids, Locking locking) {
        // Briefly, because the job is locked meanwhile, and this wait adds to that of everybody behind it.
        // Asked for a third of all accounts, MySQL would scan the key and wait for strangers' rows too. The index hint
        // stops that only if the query needs a column outside the key.
        String select = "SELECT /*+ " + Dialect.BRIEFLY
                + " INDEX(account PRIMARY) */ id, created_at FROM account WHERE id IN (?) ORDER BY id FOR UPDATE";
        if (locking == Locking.SKIP) {
            return Set.copyOf(sql.numbers(select + " SKIP LOCKED", ids));
        }
        sql.numbers(select, ids);
        return Set.copyOf(ids);
    }

    private static Page<Profile> page(TypedQuery<Account> query, Paging paging) {
        return paging.byId(
                query.setParameter("after", paging.afterId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(Account::profile)
                        .toList(),
                Profile::id);
    }

    @Schema
    public record AccountPart(Profile account) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new AccountPart(get(export.caller(), export.accountId())));
    }

    /** For a transaction that will be rolled back. A negative id is nobody's. */
    public void insertForWarmUp(long id, Instant createdAt) {
        sql.update(
                "INSERT INTO account (id, email, name, administrator, created_at) VALUES (?, '', '', FALSE, ?)",
                id,
                createdAt);
    }
}
