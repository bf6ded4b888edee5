package io.muster.people.member;

import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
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
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Changes a member, and ends a membership. */
@ApplicationScoped
public class MemberEdits {
    private static final List<String> OF_THE_ACCOUNT = List.of("name", "phone", "email");

    /** The fields that can be changed. The last three are the account's, and only for a member who could be given a login link. */
    public record MemberDraft(
            @NotNull Role role,
            @NotNull Boolean accepted,
            @Size(max = 2000) @Paragraphs @Nullable String note,
            @Nullable LocalDate birthDate,
            @Nullable LocalDate blockedUntil,
            @NotBlank @Size(max = 200) @SingleLine String name,
            @Nullable String phone,
            @Nullable String email) {
        public MemberDraft {
            note = Texts.tidyOrNull(note);
            name = Texts.tidy(name);
        }

        static MemberDraft of(Member member) {
            return new MemberDraft(
                    member.role(),
                    member.accepted(),
                    member.note(),
                    member.birthDate(),
                    member.blockedUntil(),
                    member.name(),
                    member.phone(),
                    member.email());
        }
    }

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
        caller.requireCoordinatorOf(organizationId);
        Phones phones = members.phonesOf(organizationId, language);
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            Member stored = members.get(caller, organizationId, accountId);
            caller.precondition().require(stored);
            MemberDraft before = MemberDraft.of(stored);
            MemberDraft after = Json.patch(before, changes, MemberDraft.class);
            inputs.check(after);
            birthDates.check(after.birthDate());
            Days.check("blockedUntil", after.blockedUntil());
            Membership membership = memberships.get(organizationId, accountId);
            membership.describe(after.note(), birthDates.seal(organizationId, accountId, after.birthDate()));
            membership.blockUntil(after.blockedUntil());
            if (!after.accepted().equals(before.accepted())) {
                membership.setAccepted(after.accepted());
            }
            List<String> changed = changes.propertyNames().stream()
                    .filter(field -> !field.equals("role")
                            && !Json.tree(before)
                                    .get(field)
                                    .equals(Json.tree(after).get(field)))
                    .sorted()
                    .toList();
            if (changed.stream().anyMatch(OF_THE_ACCOUNT::contains)) {
                membership.requireActive();
                loginLinks.requireOnlyTheirs(organizationId, accountId);
                listed.correct(
                        accountId,
                        after.name(),
                        changed.contains("phone") || changed.contains("email")
                                ? Contact.given(after.phone(), after.email(), phones)
                                : accounts.profile(accountId).contacts());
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
                membership.setRole(after.role());
                accountRoles.coordinate(caller, organizationId, accountId, after.role() == Role.COORDINATOR);
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        MembersChanged.Action.ROLE,
                        Texts.slug(after.role()),
                        caller.accountId()));
            }
            return members.get(caller, organizationId, accountId);
        });
    }

    /** They leave or decline, or a coordinator removes them. Their role, answers and birth date go; their sign-ups, qualifications and block stay. Safe to repeat. */
    public void end(Caller caller, long organizationId, long accountId) {
        boolean ownWish = accountId == caller.accountId();
        if (!ownWish) {
            caller.requireCoordinatorOf(organizationId);
        }
        organizations.get(organizationId);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            if (memberships.statusOf(organizationId, List.of(accountId)).values().stream()
                    .anyMatch(MemberStatus::isListed)) {
                members.read(organizationId, List.of(accountId)).forEach(caller.precondition()::require);
                memberships.get(organizationId, accountId).end(ownWish);
                accountRoles.coordinate(caller, organizationId, accountId, false);
                answers.erase(organizationId, accountId);
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        ownWish ? MembersChanged.Action.LEFT : MembersChanged.Action.REMOVED,
                        "",
                        caller.accountId()));
            }
        });
    }

    /** What a member says about themselves before a sign-up. Call with the account locked. */
    public void declare(
            long organizationId, long accountId, @Nullable LocalDate birthDate, Map<String, @Nullable String> typed) {
        birthDates.check(birthDate);
        answers.replace(organizationId, accountId, answers.parse(organizationId, typed, true), accountId);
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
