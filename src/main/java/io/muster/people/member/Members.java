package io.muster.people.member;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.muster.people.organization.OrganizationZones;
import io.muster.people.organization.Organizations;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Grants;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds an organization's members, for its coordinators. */
@ApplicationScoped
@ReadModel({"account", "coordinator"})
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
            @Nullable String otherContacts) {}

    @Inject
    Sql sql;

    @Inject
    Organizations organizations;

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

    /** Those whom the text finds by name, number or address, in order of id. Null does not narrow. */
    public Page<Member> list(
            Caller caller, long organizationId, String text, @Nullable MemberStatus status, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        var search = Search.of(text);
        // The member's row has its own copy of the text, so that a search reads one run of one index.
        // MySQL filters inside that index, which is a third faster, only if the query needs a column outside it.
        List<Long> ids = sql.numbers(
                "SELECT /*+ INDEX(member member_search) */ account_id, door FROM member WHERE "
                        + search.in("search_text")
                        + " AND organization_id = ? AND account_id > ? AND status IN (?) ORDER BY account_id LIMIT ?",
                search.patterns(
                        organizationId,
                        paging.afterId(),
                        status == null ? List.of(MemberStatus.ACTIVE, MemberStatus.INVITED) : status,
                        paging.fetchSize()));
        if (ids.isEmpty()) {
            organizations.get(organizationId);
        }
        return paging.byId(read(organizationId, ids), Member::accountId);
    }

    public Member get(Caller caller, long organizationId, long accountId) {
        caller.requireCoordinatorOf(organizationId);
        return read(organizationId, List.of(accountId)).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("member", accountId));
    }

    /** Whether it has anybody but its coordinators. */
    public boolean anyWorker(Caller caller, long organizationId) {
        caller.requireCoordinatorOf(organizationId);
        return sql.exists(
                "SELECT m.account_id FROM member m WHERE m.organization_id = ? AND NOT EXISTS (SELECT c.account_id FROM coordinator c WHERE c.account_id = m.account_id AND c.organization_id = m.organization_id) LIMIT 1",
                organizationId);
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
        return sql.list(MemberRow.class, """
                SELECT m.account_id, m.status, m.acceptance, a.name, a.email, a.phone, m.given_name, m.given_contact, m.note, m.birth_date, m.joined_at, a.vacant, m.blocked_until, m.external_id, m.other_contacts,
                    CASE WHEN c.account_id IS NOT NULL THEN 'COORDINATOR' WHEN m.door THEN 'DOOR' ELSE 'WORKER' END AS role,
                    ((a.email <> '' AND NOT a.address_unproven) OR a.phone_proven) AS proven
                FROM member m JOIN account a ON a.id = m.account_id
                LEFT JOIN coordinator c ON c.account_id = m.account_id AND c.organization_id = m.organization_id
                WHERE m.organization_id = ? AND m.account_id IN (?) AND m.status IN ('ACTIVE', 'INVITED') ORDER BY m.account_id""", organizationId, ids).stream()
                .map(row -> memberOf(
                        organizationId,
                        row,
                        records.getOrDefault(row.accountId(), new WorkRecords.WorkRecord(0, 0)),
                        held.getOrDefault(row.accountId(), List.of())))
                .toList();
    }

    private Member memberOf(long organizationId, MemberRow row, WorkRecords.WorkRecord record, List<Grant> held) {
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
                record.shiftsWorked(),
                record.noShows(),
                row.blockedUntil(),
                held,
                row.externalId(),
                OtherContacts.in(row.otherContacts()));
    }
}
