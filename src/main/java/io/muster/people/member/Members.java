package io.muster.people.member;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.muster.people.organization.OrganizationZones;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Grants;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads an organization's members, for its staff. */
@ApplicationScoped
@ReadModel({"account", "coordinator", "team", "team_member"})
public class Members {
    private record MemberRow(
            long accountId,
            MemberStatus status,
            Acceptance acceptance,
            String name,
            String email,
            @Nullable String phone,
            @Nullable String givenName,
            @Nullable String givenContact,
            Role role,
            @Nullable String note,
            @Nullable String birthDate,
            @Nullable Instant joinedAt,
            boolean proven,
            boolean vacant,
            @Nullable LocalDate blockedUntil,
            @Nullable String externalId,
            @Nullable String otherContacts,
            long manualMinutes,
            @Nullable Instant arrivedAt) {}

    @Inject
    Sql sql;

    @Inject
    MemberTags tags;

    @Inject
    TeamMembers teamMembers;

    @Inject
    WorkRecords work;

    @Inject
    BirthDates birthDates;

    @Inject
    Grants grants;

    @Inject
    OrganizationZones zones;

    @Inject
    Settings settings;

    /** SQL that holds for a member {@code m} whom the remit covers. */
    public static String within(Remit remit) {
        return remit.isWhole()
                ? "TRUE"
                : "EXISTS (SELECT t.team_id FROM team_member t WHERE t.account_id = m.account_id AND "
                        + remit.covering("t.team_id") + ")";
    }

    public Member get(Caller caller, long organizationId, long accountId) {
        requireWithin(caller, Right.READ, organizationId, accountId);
        return read(caller, organizationId, List.of(accountId)).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("member", accountId));
    }

    /** For the member too. */
    public Reliability reliabilityOf(Caller caller, long organizationId, long accountId) {
        return caller.isInPerson(accountId)
                ? work.reliabilityOf(organizationId, List.of(accountId)).getOrDefault(accountId, Reliability.NONE)
                : get(caller, organizationId, accountId).reliability();
    }

    /** Refuses somebody outside a lead's teams just as it would an account that is no member. */
    public void requireWithin(Caller caller, Right right, long organizationId, long accountId) {
        if (!teamMembers.covers(caller.remit(right, organizationId), accountId)) {
            throw Refusal.notFound("member", accountId);
        }
    }

    /** Those of the accounts that are listed, without what the caller's role does not show. Checks no other rights. */
    public List<Member> read(Caller caller, long organizationId, List<Long> ids) {
        return read(organizationId, ids).stream()
                .map(member -> member.seenBy(caller, organizationId))
                .toList();
    }

    /** Those who have a role in a team, or one below a coordinator's. */
    public List<Member> staff(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        return read(
                organizationId,
                sql.numbers(
                        "SELECT account_id FROM member WHERE organization_id = ? AND role <> 'WORKER' UNION SELECT m.account_id FROM team t JOIN team_member m ON m.team_id = t.id WHERE t.organization_id = ? AND m.role <> 'MEMBER'",
                        organizationId,
                        organizationId));
    }

    /** Whether it has anybody but its coordinators. */
    public boolean anyWorker(Caller caller, long organizationId) {
        caller.require(Right.MEMBERS, organizationId);
        return sql.exists(
                "SELECT m.account_id FROM member m WHERE m.organization_id = ? AND NOT EXISTS (SELECT c.account_id FROM coordinator c WHERE c.account_id = m.account_id AND c.organization_id = m.organization_id) LIMIT 1",
                organizationId);
    }

    /** The member of this name who has neither a number nor an address. */
    Optional<Long> knownByNameAlone(long organizationId, String name) {
        return sql.first(
                Long.class,
                "SELECT account_id FROM member WHERE organization_id = ? AND status = 'ACTIVE' AND search_text = ?",
                organizationId,
                Search.ofPerson(name, "", null));
    }

    /** How the organization's people write their numbers. */
    public Phones phonesOf(long organizationId, Language language) {
        return settings.phones().orThoseOf(zones.zoneOf(organizationId), language);
    }

    /** As its coordinators see them, by account. Checks no rights. */
    public Map<Long, String> namesOf(long organizationId, List<Long> ids) {
        record Named(long id, String name) {}
        return Lists.partition(ids, 500).stream()
                .flatMap(some -> sql
                        .list(
                                Named.class,
                                "SELECT a.id, CASE WHEN m.status = 'ACTIVE' THEN a.name ELSE COALESCE(m.given_name, '') END AS name FROM member m JOIN account a ON a.id = m.account_id WHERE m.organization_id = ? AND m.account_id IN (?)",
                                organizationId,
                                some)
                        .stream())
                .collect(Collectors.toMap(Named::id, Named::name));
    }

    /** Those of the accounts that are listed. Checks no rights. */
    public List<Member> read(long organizationId, List<Long> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        Map<Long, WorkRecords.WorkRecord> records = work.of(organizationId, ids);
        Map<Long, List<Grant>> held = grants.of(organizationId, ids);
        ListMultimap<Long, String> tagged = tags.of(organizationId, ids);
        ListMultimap<Long, TeamMembers.InTeam> teams = teamMembers.of(organizationId, ids);
        return sql.list(MemberRow.class, """
                SELECT m.account_id, m.status, m.acceptance, a.name, a.email, a.phone, m.given_name, m.given_contact, m.note, m.birth_date, m.joined_at, a.vacant, m.blocked_until, m.external_id, m.other_contacts, m.manual_minutes, m.arrived_at,
                    CASE WHEN c.account_id IS NOT NULL THEN 'COORDINATOR' ELSE m.role END AS role,
                    ((a.email <> '' AND NOT a.address_unproven) OR a.phone_proven) AS proven
                FROM member m JOIN account a ON a.id = m.account_id
                LEFT JOIN coordinator c ON c.account_id = m.account_id AND c.organization_id = m.organization_id
                WHERE m.organization_id = ? AND m.account_id IN (?) AND m.status IN ('ACTIVE', 'INVITED') ORDER BY m.account_id""", organizationId, ids).stream()
                .map(row -> memberOf(
                        organizationId,
                        row,
                        records.getOrDefault(row.accountId(), WorkRecords.WorkRecord.NONE),
                        held.getOrDefault(row.accountId(), List.of()),
                        tagged.get(row.accountId()),
                        teams.get(row.accountId())))
                .toList();
    }

    private Member memberOf(
            long organizationId,
            MemberRow row,
            WorkRecords.WorkRecord record,
            List<Grant> held,
            List<String> tagged,
            List<TeamMembers.InTeam> teams) {
        boolean active = row.status() == MemberStatus.ACTIVE;
        List<Contact> given = active ? List.of() : List.of(new Contact(requireNonNull(row.givenContact())));
        return new Member(
                row.accountId(),
                active ? row.name() : requireNonNull(row.givenName()),
                active ? Strings.emptyToNull(row.email()) : Contact.emailAmong(given),
                active ? row.phone() : Contact.phoneAmong(given),
                row.status(),
                row.acceptance() == Acceptance.ACCEPTED,
                row.role(),
                row.note(),
                birthDates.open(organizationId, row.accountId(), row.birthDate()),
                active ? row.joinedAt() : null,
                active && row.proven(),
                active && !row.vacant(),
                record.reliability().came(),
                record.reliability().absent(),
                row.blockedUntil(),
                held,
                row.externalId(),
                OtherContacts.in(row.otherContacts()),
                List.copyOf(tagged),
                List.copyOf(teams),
                record.minutesBooked(row.manualMinutes()),
                record.minutesWorked(row.manualMinutes()),
                row.arrivedAt(),
                record.reliability());
    }
}
