package io.muster.people.member;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.organization.Organizations;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.json.Json;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.Phones;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Changes a member, and ends a membership. */
@ApplicationScoped
public class MemberEdits {
    private static final List<String> OF_THE_ACCOUNT = List.of("name", "phone", "email");

    /** The fields that can be changed. The last three are the account's, and only for a member who could be given a login link. */
    @Schema(name = "MemberDraft")
    public record MemberFields(
            @NotNull Role role,
            @NotNull Boolean accepted,
            @Size(max = 2000) @Paragraphs @Nullable String note,
            @Nullable LocalDate birthDate,
            @Nullable LocalDate blockedUntil,
            @Nullable List<String> tags,
            @NotBlank @Size(max = 200) @SingleLine String name,
            @Nullable String phone,
            @Nullable String email) {
        public MemberFields {
            note = Texts.tidyOrNull(note);
            name = Texts.tidy(name);
            tags = requireNonNullElse(tags, List.of());
        }

        static MemberFields of(Member member) {
            return new MemberFields(
                    member.role(),
                    member.accepted(),
                    member.note(),
                    member.birthDate(),
                    member.blockedUntil(),
                    member.tags(),
                    member.name(),
                    member.phone(),
                    member.email());
        }
    }

    /** Fired inside the transaction, when staff decide on applicants. {@code text} is their own words to them. */
    public record Answered(
            long organizationId,
            List<Long> accountIds,
            boolean accepted,
            @Nullable String text) {}

    @Inject
    Event<Answered> applications;

    @Inject
    MemberTags tags;

    @Inject
    MemberRoles roles;

    @Inject
    TeamMembers teamMembers;

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    MemberAnswers answers;

    @Inject
    BirthDates birthDates;

    @Inject
    LoginLinks loginLinks;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    AccountRoles accountRoles;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<MembersChanged> events;

    public Member edit(Caller caller, long organizationId, long accountId, ObjectNode changes, Language language) {
        caller.require(Right.MEMBERS, organizationId);
        Phones phones = members.phonesOf(organizationId, language);
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            Member stored = members.get(caller, organizationId, accountId);
            caller.precondition().require(stored);
            MemberFields before = MemberFields.of(stored);
            MemberFields after = Json.patch(before, changes, MemberFields.class);
            inputs.check(after);
            birthDates.check(after.birthDate());
            Days.check("blockedUntil", after.blockedUntil());
            Membership membership = memberships.get(organizationId, accountId);
            membership.describe(after.note(), birthDates.seal(organizationId, accountId, after.birthDate()));
            membership.blockUntil(after.blockedUntil());
            if (!after.accepted().equals(before.accepted())) {
                membership.setAccepted(after.accepted());
                if (after.accepted()) {
                    applications.fire(new Answered(organizationId, List.of(accountId), true, null));
                }
            }
            if (!Objects.equals(after.tags(), before.tags())) {
                ListMultimap<Long, String> wanted = ArrayListMultimap.create();
                requireNonNull(after.tags()).forEach(tag -> wanted.put(accountId, MemberTags.checked("tags", tag)));
                tags.removeAll(organizationId, List.of(accountId));
                tags.add(organizationId, wanted);
            }
            List<String> changed = changes.propertyNames().stream()
                    .filter(field -> !field.equals("role")
                            && !Json.tree(before)
                                    .get(field)
                                    .equals(Json.tree(after).get(field)))
                    .sorted()
                    .toList();
            if (changed.stream().anyMatch(OF_THE_ACCOUNT::contains)) {
                // Whoever can change where an account is reached can get into it.
                caller.require(Right.ORGANIZE, organizationId);
                if (stored.onTheStaff()) {
                    caller.requireUnscoped();
                }
                membership.requireActive();
                loginLinks.requireOnlyTheirs(organizationId, accountId);
                List<Contact> had = accounts.profile(accountId).contacts();
                List<Contact> contacts = changed.contains("phone") || changed.contains("email")
                        ? Contact.anyGiven(after.phone(), after.email(), phones)
                        : had;
                if (!had.containsAll(contacts)) {
                    loginLinks.requireTrustedWithPayOf(caller, organizationId, List.of(accountId));
                }
                listed.correct(organizationId, accountId, after.name(), contacts);
            }
            if (!changed.isEmpty()) {
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        MembersChanged.Action.EDITED,
                        String.join(" ", changed),
                        caller.accountId()));
            }
            if (after.role() != before.role()) {
                roles.change(caller, organizationId, accountId, before.role(), after.role());
            }
            return members.get(caller, organizationId, accountId);
        });
    }

    /** They leave or decline, or staff remove them. Their roles, teams, tags, answers and birth date go; their sign-ups, qualifications and block stay. Safe to repeat. */
    public void end(Caller caller, long organizationId, long accountId) {
        boolean ownWish = accountId == caller.accountId();
        if (!ownWish) {
            caller.require(Right.MEMBERS, organizationId);
        }
        organizations.get(organizationId);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            for (Member member : members.read(organizationId, List.of(accountId))) {
                caller.precondition().require(member);
                if (member.onTheStaff() && !ownWish) {
                    caller.require(Right.ORGANIZE, organizationId);
                }
                accountRoles.coordinate(caller, organizationId, accountId, false);
                roles.ending(caller, organizationId, member);
                endAll(
                        organizationId,
                        List.of(accountId),
                        ownWish ? MembersChanged.Action.LEFT : MembersChanged.Action.REMOVED,
                        caller.accountId());
            }
        });
    }

    /** The same for listed members who are no coordinators, with their accounts locked. Checks no rights. */
    public void endAll(long organizationId, List<Long> accountIds, MembersChanged.Action how, long actorId) {
        memberships.end(organizationId, accountIds, how == MembersChanged.Action.LEFT);
        answers.erase(organizationId, accountIds, how == MembersChanged.Action.LEFT);
        tags.removeAll(organizationId, accountIds);
        teamMembers.removeFromAll(organizationId, accountIds);
        events.fire(new MembersChanged(organizationId, accountIds, how, "", actorId));
    }

    /** What a member says about themselves before a sign-up. Call with the account locked. */
    public void declare(
            long organizationId, long accountId, @Nullable LocalDate birthDate, Map<String, @Nullable String> typed) {
        birthDates.check(birthDate);
        answers.replace(
                organizationId, accountId, answers.parse(organizationId, accountId, typed, true), Caller.of(accountId));
        Membership membership = memberships.get(organizationId, accountId);
        LocalDate known = birthDates.open(organizationId, accountId, membership.sealedBirthDate());
        if (birthDate != null && !birthDate.equals(known)) {
            membership.declareBirthDate(birthDates.seal(organizationId, accountId, birthDate));
            events.fire(
                    MembersChanged.of(organizationId, accountId, MembersChanged.Action.EDITED, "birthDate", accountId));
        }
    }

    /** Only the invited person themselves. Safe to repeat. */
    public void accept(Caller caller, long organizationId, long accountId) {
        if (accountId != caller.accountId()) {
            throw Refusal.of(RefusalCode.ONLY_INVITED_PERSON);
        }
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            if (memberships.get(organizationId, accountId).status() == MemberStatus.INVITED) {
                memberships.join(organizationId, accountId, Memberships.Way.INVITATION, accountId);
            }
        });
    }
}
