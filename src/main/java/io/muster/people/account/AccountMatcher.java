package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import io.muster.people.account.password.PasswordChecks;
import io.muster.people.account.password.Passwords;
import io.muster.people.proof.PhoneCodes;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which account somebody gets who comes with an address or a number and a password. Each method hashes at once, and returns the step
 * for the caller's transaction. Checks no rights.
 */
@ApplicationScoped
public class AccountMatcher {
    /**
     * Somebody who is not logged in.
     *
     * @param name needed for a new account; or that of the account which they want back
     * @param contacts they are known by the first
     * @param wantsNewAccount in case another account claims it. They must say so, or a mistyped password would cost their own account its contact.
     */
    public record Person(
            @Nullable String name,
            List<Contact> contacts,
            String password,
            Language language,
            boolean wantsNewAccount) {
        Contact contact() {
            return contacts.get(0);
        }
    }

    @Inject
    AccountStore accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Passwords passwords;

    @Inject
    PasswordChecks checks;

    @Inject
    PasswordChanges changes;

    @Inject
    PhoneCodes codes;

    @Inject
    Clock clock;

    /** Without a proof: a new account that claims the contacts, or the one that has the first of them and this password. */
    public Supplier<Profile> claiming(String client, Person person) {
        Optional<Account> holder = accounts.holderOf(person.contact());
        if (holder.isEmpty()) {
            return fresh(person, false);
        } else if (!opens(client, person, holder.get())) {
            throw person.contact().taken();
        }
        return () -> unchanged(holder.get(), person).profile();
    }

    /** With the code that was sent to their number. */
    public Supplier<Profile> withCode(String client, Person person, String code) {
        Runnable use = codes.check(person.contact().value(), code);
        Supplier<Profile> account = proving(client, person);
        return () -> {
            use.run();
            return account.get();
        };
    }

    /** Sets a password without the old one, for whoever was let in by a login link. */
    public Runnable newPassword(long accountId, String password) {
        String hash = passwords.hash(password);
        return () -> changes.reset(accounts.lock(accountId), hash);
    }

    /**
     * With a proof of the contact. An account that has proven it, or is vacant, is theirs, and takes the password. One that only claims it is theirs if they know
     * its password; or its name, where it has no safer way in. Otherwise they can ask for a new account, and the claimant loses the contact.
     */
    Supplier<Profile> proving(String client, Person person) {
        Account holder = accounts.holderOf(person.contact()).orElse(null);
        if (holder == null) {
            return fresh(person, true);
        } else if (holder.hasProven(person.contact()) || holder.isVacant()) {
            String hash = hashOf(person);
            return () -> {
                Account account = unchanged(holder, person);
                if (!account.hasProven(person.contact()) && !account.isVacant()) {
                    throw changedMeanwhile();
                }
                if (account.isVacant()) {
                    accounts.describe(
                            account,
                            new Preferences(
                                    requireNonNullElse(
                                            person.name(), account.profile().name()),
                                    person.language()));
                }
                changes.reset(account, hash);
                account.set(person.contact(), true);
                return accounts.save(account).profile();
            };
        } else if (opens(client, person, holder)) {
            return () -> {
                Account account = unchanged(holder, person);
                changes.endOthersAtFirstProof(account, PasswordChanges.NO_TOKEN);
                account.set(person.contact(), true);
                return account.profile();
            };
        } else if (person.wantsNewAccount()) {
            return fresh(person, true);
        }
        // Each guess at the name has counted as a wrong password of this client's.
        requireNamed(holder, person);
        String hash = hashOf(person);
        return () -> {
            Account account = unchanged(holder, person);
            requireNamed(account, person);
            changes.reset(account, hash);
            account.set(person.contact(), true);
            return accounts.save(account).profile();
        };
    }

    private void requireNamed(Account claimant, Person person) {
        if (person.name() == null
                || !Search.fold(person.name())
                        .equals(Search.fold(claimant.profile().name()))
                || !listed.isUnvouched(claimant.id())
                || listed.readsPeople(claimant.id())
                || (!person.contact().isPhone() && isUnsafeFor(claimant.profile()))) {
            throw Refusal.of(RefusalCode.ONLY_CLAIMED);
        }
    }

    /** A mistyped address is often a namesake's, and tells its reader the name. A number is the better way in. */
    private static boolean isUnsafeFor(Profile claimant) {
        return claimant.phone() != null
                || Splitter.on(' ')
                        .splitToStream(Search.fold(claimant.name()))
                        .allMatch(Search.fold(claimant.email())::contains);
    }

    boolean opens(String client, Person person, Account account) {
        return checks.matches(client, person.contact().value(), person.password(), account.passwordHash());
    }

    private Supplier<Profile> fresh(Person person, boolean proven) {
        String name = person.name();
        if (name == null) {
            throw Refusal.invalid("name", "must be given for a new account");
        }
        String hash = hashOf(person);
        return () -> {
            var account = new Account(name, person.language(), hash, clock.instant());
            person.contacts().forEach(contact -> account.set(contact, false));
            if (proven) {
                accounts.takeFromClaimant(person.contact(), 0);
                account.set(person.contact(), true);
            }
            return accounts.add(account).profile();
        };
    }

    /** Refuses a password that is too short. */
    public String hashOf(Person person) {
        if (person.password().length() < Texts.MIN_PASSWORD) {
            throw Refusal.invalid("password", "must have at least " + Texts.MIN_PASSWORD + " characters");
        }
        return passwords.hash(person.password());
    }

    /** Locks the account, and refuses if what was checked no longer holds. */
    private Account unchanged(Account seen, Person person) {
        Account account = accounts.lock(seen.id());
        if (!account.has(person.contact()) || !Objects.equals(account.passwordHash(), seen.passwordHash())) {
            throw changedMeanwhile();
        }
        account.profile().requireEnabled();
        return account;
    }

    private static Refusal changedMeanwhile() {
        return Refusal.of(RefusalCode.ACCOUNT_JUST_CHANGED);
    }
}
