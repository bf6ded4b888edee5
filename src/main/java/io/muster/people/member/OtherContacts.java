package io.muster.people.member;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Contact;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers and addresses by which an organization's lists name a member, beside those of the account. Nobody logs in by them, and nothing is sent to them. */
@ApplicationScoped
class OtherContacts {
    static final int MOST = 5;

    @Inject
    Memberships memberships;

    @Inject
    LoginLinks loginLinks;

    @Inject
    ListedAccounts listed;

    @Inject
    Accounts accounts;

    @Inject
    Sql sql;

    static List<String> in(@Nullable String column) {
        return Splitter.on(' ').omitEmptyStrings().splitToList(requireNonNullElse(column, ""));
    }

    /** Whom each names, by {@link Contact#key}. That includes the contact under which somebody was invited. */
    SetMultimap<String, Long> of(long organizationId) {
        record Named(long accountId, String contacts) {}
        SetMultimap<String, Long> found = LinkedHashMultimap.create();
        sql.list(
                        Named.class,
                        "SELECT account_id, CONCAT_WS(' ', given_contact, other_contacts) AS contacts FROM member WHERE organization_id = ? AND (given_contact IS NOT NULL OR other_contacts IS NOT NULL)",
                        organizationId)
                .forEach(member -> in(member.contacts())
                        .forEach(contact -> found.put(new Contact(contact).key(), member.accountId())));
        return found;
    }

    /** For a member who has just been made. */
    void start(long organizationId, long accountId, List<Contact> contacts) {
        if (!contacts.isEmpty()) {
            sql.update(
                    "UPDATE member SET other_contacts = ? WHERE organization_id = ? AND account_id = ?",
                    contacts.stream().limit(MOST).map(Contact::value).collect(Collectors.joining(" ")),
                    organizationId,
                    accountId);
            memberships.indexAgain(accountId);
        }
    }

    /** With the account locked. An account that nobody has been in gets a kind of contact that it lacks, if that is free and the caller may mend the account. */
    void add(Caller caller, long organizationId, long accountId, Contact contact) {
        Profile account = accounts.lockedProfiles(List.of(accountId)).get(0);
        if (caller.may(Right.ORGANIZE, organizationId)
                && account.contacts().stream().noneMatch(own -> own.isPhone() == contact.isPhone())
                && !listed.hasPassword(accountId)
                && !listed.readsPeople(accountId)
                && listed.holdersOf(List.of(contact)).isEmpty()
                && loginLinks.isOnlyTheirs(organizationId, accountId)) {
            if (!caller.dryRun()) {
                loginLinks.requireTrustedWithPayOf(caller, organizationId, List.of(accountId));
            }
            listed.correct(
                    organizationId,
                    accountId,
                    account.name(),
                    Stream.concat(account.contacts().stream(), Stream.of(contact))
                            .toList());
        } else {
            memberships.get(organizationId, accountId).alsoListedAs(contact);
            memberships.indexAgain(accountId);
        }
    }
}
