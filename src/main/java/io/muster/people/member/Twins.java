package io.muster.people.member;

import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.Contacts;
import io.muster.people.account.FreshLogins;
import io.muster.people.qualification.Grant;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one member of two who are the same person. */
@ApplicationScoped
public class Twins {

    /** The member who is to go. */
    public record Twin(@NotNull Long twinId) {}

    @Inject
    FreshLogins freshLogins;

    @Inject
    Contacts reach;

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    MemberDetails details;

    @Inject
    MemberAnswers answers;

    @Inject
    OtherContacts otherContacts;

    @Inject
    LoginLinks loginLinks;

    @Inject
    Accounts accounts;

    @Inject
    Anonymisation anonymisation;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<Merging.Locks> locks;

    @Inject
    Event<Merging> merges;

    @Inject
    Event<MembersChanged> events;

    /**
     * The member gets the twin's shifts, hours and pay, and the details that they lack. The twin's account is erased,
     * so it must be one that a coordinator could be let into anyway. This cannot be undone.
     */
    public Member merge(Caller caller, long organizationId, long keptId, Twin input) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        inputs.check(input);
        long twinId = input.twinId();
        if (twinId == keptId) {
            throw Refusal.invalid("twinId", "must be another member");
        }
        if (!caller.dryRun()) {
            freshLogins.requireTrustedWithPayouts(caller, organizationId);
            loginLinks.requireTrustedWithPayOf(caller, organizationId, List.of(keptId, twinId));
        }
        return transactions.change(caller, () -> {
            locks.fire(new Merging.Locks(organizationId, twinId));
            accounts.lock(List.of(keptId, twinId));
            Member twin = members.get(caller, organizationId, twinId);
            Membership kept = memberships.get(organizationId, keptId);
            kept.requireActive();
            if (twin.onTheStaff() || !loginLinks.isOnlyTheirs(organizationId, twinId)) {
                throw Refusal.of(RefusalCode.TWIN_HAS_OWN_ACCOUNT);
            }
            merges.fire(new Merging(organizationId, twinId, keptId));
            List<Contact> contacts =
                    accounts.lockedProfiles(List.of(twinId)).get(0).contacts();
            Set<String> writable = reach.reachOf(List.of(twinId), organizationId).values().stream()
                    .flatMap(to -> Stream.of(to.email(), to.phone()))
                    .filter(Objects::nonNull)
                    .map(Contacts.Channel::to)
                    .collect(Collectors.toSet());
            Map<Long, String> given =
                    answers.stored(organizationId, List.of(twinId)).getOrDefault(twinId, Map.of());
            kept.absorb(memberships.get(organizationId, twinId))
                    .ifPresent(key -> sql.update(
                            "UPDATE member SET external_id = ? WHERE organization_id = ? AND account_id = ?",
                            key,
                            organizationId,
                            keptId));
            sql.update(
                    "UPDATE member_history SET account_id = ? WHERE account_id = ? AND organization_id = ?",
                    keptId,
                    twinId,
                    organizationId);
            // First, so that its contacts and its unique answers are free.
            anonymisation.erase(twinId);
            details.fillIn(organizationId, Map.of(keptId, draftOf(twin, given)), caller.accountId());
            for (Contact contact : contacts) {
                // What the twin only claimed, or whose reader has said stop, must not begin to get mail.
                if (writable.contains(contact.value())) {
                    otherContacts.add(caller, organizationId, keptId, contact);
                } else {
                    kept.alsoListedAs(contact);
                }
            }
            memberships.indexAgain(keptId);
            events.fire(MembersChanged.of(
                    organizationId, keptId, MembersChanged.Action.MERGED, String.valueOf(twinId), caller.accountId()));
            return members.get(caller, organizationId, keptId);
        });
    }

    private static MemberDraft draftOf(Member twin, Map<Long, String> answers) {
        return new MemberDraft(
                twin.name(),
                List.of(),
                List.of(),
                null,
                twin.birthDate(),
                answers,
                twin.qualifications().stream()
                        .collect(Collectors.toMap(
                                Grant::qualificationId, grant -> Optional.ofNullable(grant.validUntil()))),
                Set.of(),
                twin.teams().stream().map(TeamMembers.InTeam::teamId).collect(Collectors.toSet()),
                Set.copyOf(twin.tags()));
    }
}
