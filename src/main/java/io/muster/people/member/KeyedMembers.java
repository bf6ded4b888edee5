package io.muster.people.member;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.muster.people.account.ListedAccounts;
import io.muster.platform.Caller;
import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Saved;
import io.muster.platform.StoreFailure;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.ExternalIds;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Members by the key that another system has for them. */
@ApplicationScoped
public class KeyedMembers {
    private static final UniqueKey KEY = new UniqueKey("member", "member_external_id");

    /** The name and the contacts are the account's. They follow until its owner has logged in, for a member who could be given a login link. A role, a note or a birth date that is left out stays as it is. */
    @JsonIgnoreProperties({
        "accountId",
        "status",
        "accepted",
        "joinedAt",
        "proven",
        "hasLoggedIn",
        "shiftsWorked",
        "noShows",
        "blockedUntil",
        "otherContacts",
        "tags",
        "teams",
        "reliability",
        "minutesBooked",
        "minutesWorked",
        "arrivedAt",
        "qualifications",
        "externalId"
    })
    public record KeyedMember(
            @NotBlank @Size(max = 200) @SingleLine String name,
            @Nullable String phone,
            @Nullable String email,
            @Nullable Language language,
            @Nullable Role role,
            @Size(max = 2000) @Paragraphs @Nullable String note,
            @Nullable LocalDate birthDate) {}

    private record Holder(long accountId, MemberStatus status) {}

    @Inject
    Members members;

    @Inject
    NewMembers newMembers;

    @Inject
    MemberEdits edits;

    @Inject
    LoginLinks loginLinks;

    @Inject
    BirthDates birthDates;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    ListedAccounts listed;

    public Member get(Caller caller, long organizationId, String key) {
        caller.require(Right.ORGANIZE, organizationId);
        return members.get(
                caller,
                organizationId,
                holderOf(organizationId, key)
                        .orElseThrow(() -> Refusal.notFound("member with the key", key))
                        .accountId());
    }

    /** Adds or invites the person, gives the key to the member who has their number or address, or updates its member. Safe to repeat, also at the same moment. */
    public Saved<Member> put(Caller caller, long organizationId, String key, KeyedMember input, Language fallback) {
        caller.require(Right.ORGANIZE, organizationId);
        ExternalIds.check(key);
        inputs.check(input);
        birthDates.check(input.birthDate());
        List<Contact> contacts =
                Contact.given(input.phone(), input.email(), members.phonesOf(organizationId, fallback));
        Saved<Member> found;
        try {
            found = findOrAdd(caller, organizationId, key, input, contacts, fallback);
        } catch (StoreFailure failure) {
            if (!KEY.violatedIn(failure)) {
                throw failure;
            }
            // Another request has just given the key to somebody.
            found = findOrAdd(caller, organizationId, key, input, contacts, fallback);
        }
        Member member = found.value();
        return new Saved<>(
                edits.edit(
                        caller,
                        organizationId,
                        member.accountId(),
                        changesTo(organizationId, member, input, contacts),
                        fallback),
                found.created());
    }

    /** Or the next sync would store them again. It runs before their memberships are deleted. */
    void remember(@Observes @Priority(Erasure.FIRST) Erasure erased) {
        record Key(long organizationId, String externalId) {}
        sql.insert(
                "erased_member (organization_id, key_hash)",
                sql
                        .list(
                                Key.class,
                                "SELECT organization_id, external_id FROM member WHERE account_id = ? AND external_id IS NOT NULL",
                                erased.accountId())
                        .stream()
                        .map(key -> List.of(key.organizationId(), Secrets.hash(key.externalId())))
                        .toList());
    }

    private Saved<Member> findOrAdd(
            Caller caller,
            long organizationId,
            String key,
            KeyedMember input,
            List<Contact> contacts,
            Language fallback) {
        Optional<Holder> holder = holderOf(organizationId, key);
        if (holder.map(known -> known.status() == MemberStatus.LEFT).orElseGet(() -> wasErased(organizationId, key))) {
            throw hasLeft();
        } else if (holder.filter(known -> known.status() != MemberStatus.REMOVED)
                .isPresent()) {
            return new Saved<>(
                    members.get(caller, organizationId, holder.orElseThrow().accountId()), false);
        } else if (caller.precondition() != Precondition.NONE) {
            throw Refusal.of(RefusalCode.PRECONDITION_FAILED);
        } else if (input.role() != null && input.role() != Role.WORKER && input.role() != Role.DOOR) {
            // Now, because a refusal of the edit would come after the member is made.
            caller.requireUnscoped();
        }
        return newMembers.add(
                caller,
                organizationId,
                new NewMembers.NewMember(input.name(), input.phone(), input.email(), input.language()),
                fallback,
                false,
                outcome -> {
                    if (outcome.fate() == MemberDraft.Fate.LEFT) {
                        throw hasLeft();
                    }
                    requireTheirs(outcome.accountId(), input.name(), contacts);
                    sql.update(
                            "UPDATE member SET external_id = NULL WHERE external_id = ? AND organization_id = ? AND status = 'REMOVED'",
                            key,
                            organizationId);
                    if (sql.update(
                                    "UPDATE member SET external_id = ? WHERE organization_id = ? AND account_id = ? AND (external_id IS NULL OR external_id = ? OR ?)",
                                    key,
                                    organizationId,
                                    outcome.accountId(),
                                    key,
                                    outcome.fate() != MemberDraft.Fate.KNOWN)
                            == 0) {
                        throw Refusal.of(RefusalCode.HAS_OTHER_KEY).with("workerId", outcome.accountId());
                    }
                });
    }

    /** Anybody can type a number at a poster, and must not get its owner's role or birth date by that. */
    private void requireTheirs(long accountId, String name, List<Contact> contacts) {
        if (listed.holdersOf(contacts).values().stream()
                .noneMatch(holder -> holder.accountId() == accountId
                        && (holder.proven()
                                || holder.vacant()
                                || Search.fold(holder.name()).equals(Search.fold(Texts.tidy(name)))))) {
            throw Refusal.of(RefusalCode.CLAIMED_UNDER_OTHER_NAME).with("workerId", accountId);
        }
    }

    private boolean wasErased(long organizationId, String key) {
        return sql.exists(
                "SELECT organization_id FROM erased_member WHERE organization_id = ? AND key_hash = ?",
                organizationId,
                Secrets.hash(key));
    }

    private ObjectNode changesTo(long organizationId, Member member, KeyedMember input, List<Contact> contacts) {
        ObjectNode changes = Json.tree(input).retain("role", "note", "birthDate");
        changes.removeIf(JsonNode::isNull);
        if (member.status() != MemberStatus.ACTIVE) {
            changes.remove("role");
        } else if (!member.hasLoggedIn()
                && !member.onTheStaff()
                && loginLinks.isOnlyTheirs(organizationId, member.accountId())) {
            changes.put("name", input.name())
                    .put("phone", Contact.phoneAmong(contacts))
                    .put("email", Contact.emailAmong(contacts));
        }
        return changes;
    }

    private Optional<Holder> holderOf(long organizationId, String key) {
        return sql.first(
                Holder.class,
                "SELECT account_id, status FROM member WHERE external_id = ? AND organization_id = ?",
                key,
                organizationId);
    }

    private static Refusal hasLeft() {
        return Refusal.of(RefusalCode.MEMBER_LEFT);
    }

    /** In the current transaction, for somebody who is forgotten without having asked for it, and so may be hired again under their key. */
    public void release(long organizationId, long accountId) {
        sql.update(
                "UPDATE member SET external_id = NULL WHERE organization_id = ? AND account_id = ?",
                organizationId,
                accountId);
    }
}
