package io.muster.people.member;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import io.muster.people.account.Accounts;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Grants;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grants qualifications to members, and takes them back. Nobody loses a place by either. */
@ApplicationScoped
@ReadModel({"qualification", "qualification_grant"})
public class MemberQualifications {

    private static final int SOON = 30;

    /** Its last day. Without one it does not end. */
    public record Validity(@Nullable LocalDate validUntil) {}

    /** The same for several members. */
    public record BulkGrant(
            @NotNull @Size(min = 1, max = Paging.MAX_LIMIT) List<Long> accountIds,
            @Nullable LocalDate validUntil) {}

    /** A grant, with the names of both sides. */
    public record Certificate(
            long qualificationId,
            String qualification,
            @Nullable LocalDate validUntil,
            Member member) {}

    @Inject
    Qualifications qualifications;

    @Inject
    Grants grants;

    @Inject
    Memberships memberships;

    @Inject
    Members members;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> events;

    public Grant grant(Caller caller, long organizationId, long accountId, long qualificationId, Validity validity) {
        grantAll(caller, organizationId, qualificationId, new BulkGrant(List.of(accountId), validity.validUntil()));
        return new Grant(accountId, qualificationId, validity.validUntil());
    }

    /** All or none. It replaces the last day of those who hold it already. Returns for how many it changed anything. */
    public Affected grantAll(Caller caller, long organizationId, long qualificationId, BulkGrant input) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(input);
        Days.check("validUntil", input.validUntil());
        if (input.accountIds().stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("accountIds", "must be a list of ids");
        }
        return transactions.change(caller, () -> {
            lock(organizationId, qualificationId, input.accountIds());
            Map<Long, List<Grant>> held = grants.of(organizationId, input.accountIds());
            List<Grant> fresh = input.accountIds().stream()
                    .distinct()
                    .map(id -> new Grant(id, qualificationId, input.validUntil()))
                    .filter(grant ->
                            !held.getOrDefault(grant.accountId(), List.of()).contains(grant))
                    .toList();
            List<Long> ids = fresh.stream().map(Grant::accountId).toList();
            grants.remove(qualificationId, ids);
            grants.add(fresh);
            events.fire(new MembersChanged(
                    organizationId,
                    ids,
                    MembersChanged.Action.GRANTED,
                    qualificationId + (input.validUntil() == null ? "" : " " + input.validUntil()),
                    caller.accountId()));
            return new Affected(ids.size());
        });
    }

    /** Safe to repeat. */
    public void revoke(Caller caller, long organizationId, long accountId, long qualificationId) {
        caller.require(Right.MEMBERS, organizationId);
        transactions.run(() -> {
            lock(organizationId, qualificationId, List.of(accountId));
            if (grants.remove(qualificationId, List.of(accountId)) > 0) {
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        MembersChanged.Action.REVOKED,
                        String.valueOf(qualificationId),
                        caller.accountId()));
            }
        });
    }

    /** The listed members' certificates whose last day is among these days, the earliest first. Without them, that is within 30 days of today. */
    public Page<Certificate> ending(
            Caller caller, long organizationId, @Nullable LocalDate first, @Nullable LocalDate last, Paging paging) {
        caller.require(Right.MEMBERS, organizationId);
        LocalDate from = Objects.requireNonNullElse(first, LocalDate.now(clock).minusDays(SOON));
        LocalDate to = Objects.requireNonNullElse(
                last, Comparators.max(from, LocalDate.now(clock)).plusDays(from.getYear() > 9998 ? 0 : SOON));
        if (to.isBefore(from) && first != null) {
            throw Refusal.invalid("to", "must not be before from");
        }
        Days.check("from", from);
        Days.check("to", to);
        List<Long> after = paging.after(3).orElse(List.of(0L, 0L, 0L));
        record Ending(long id, String name, LocalDate validUntil, long accountId) {}
        List<Ending> rows = sql.list(
                Ending.class,
                """
    SELECT q.id, q.name, g.valid_until, g.account_id
    FROM qualification q JOIN qualification_grant g ON g.qualification_id = q.id JOIN member m ON m.organization_id = q.organization_id AND m.account_id = g.account_id
    WHERE q.organization_id = ? AND m.status IN ('ACTIVE', 'INVITED') AND g.valid_until BETWEEN ? AND ? AND (g.valid_until, g.account_id, q.id) > (?, ?, ?)
    ORDER BY g.valid_until, g.account_id, q.id LIMIT ?""",
                organizationId,
                from,
                to,
                LocalDate.ofEpochDay(Math.min(after.get(0), to.toEpochDay())),
                after.get(1),
                after.get(2),
                paging.fetchSize());
        Map<Long, Member> holders = Maps.uniqueIndex(
                members.read(
                        organizationId,
                        rows.stream().map(Ending::accountId).distinct().toList()),
                Member::accountId);
        return paging.page(
                rows.stream()
                        .flatMap(row -> Stream.ofNullable(holders.get(row.accountId()))
                                .map(member -> new Certificate(row.id(), row.name(), row.validUntil(), member)))
                        .toList(),
                found -> List.of(
                        Objects.requireNonNull(found.validUntil()).toEpochDay(),
                        found.member().accountId(),
                        found.qualificationId()));
    }

    /** The accounts' locks put the change before or after each of their sign-ups. */
    private void lock(long organizationId, long qualificationId, List<Long> accountIds) {
        accounts.lock(accountIds);
        qualifications.lock(organizationId, qualificationId);
        Map<Long, MemberStatus> statuses = memberships.statusOf(organizationId, accountIds);
        accountIds.stream()
                .filter(id -> !statuses.getOrDefault(id, MemberStatus.LEFT).isListed())
                .findFirst()
                .ifPresent(id -> {
                    throw Refusal.notFound("member", id);
                });
    }
}
