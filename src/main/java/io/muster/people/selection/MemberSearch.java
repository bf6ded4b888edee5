package io.muster.people.selection;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.people.member.Acceptance;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Members;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.member.WorkRecords;
import io.muster.people.organization.OrganizationZones;
import io.muster.people.organization.Organizations;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the members that a filter means, among those whom the caller's role covers. */
@ApplicationScoped
@ReadModel({"account", "coordinator", "member", "member_tag", "qualification", "qualification_grant", "team_member"})
public class MemberSearch {

    /** Of a selection that one step or one message takes. */
    public static final int MOST = 10_000;

    static final int AT_ONCE = 2500;

    record Found(
            long accountId,
            long manualMinutes,
            MemberStatus status,
            Acceptance acceptance,
            @Nullable Instant joinedAt,
            @Nullable Instant arrivedAt) {}

    /** The members that a list has, in its order. */
    public record Listed(List<Long> accountIds, Function<Paging, Page<Long>> pages) {}

    @Inject
    Members members;

    @Inject
    MemberOrders orders;

    @Inject
    MemberTags tags;

    @Inject
    MemberAnswers answers;

    @Inject
    Questions questions;

    @Inject
    WorkRecords work;

    @Inject
    RuleBook rules;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationZones zones;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** In order of id, unless {@code sort} names another. */
    public Page<Member> list(
            Caller caller, long organizationId, MemberFilter filter, @Nullable String sort, Paging paging) {
        Page<Long> ids = sort == null && !filter.needsWork() && filter.answer() == null
                ? paging.byId(
                                candidates(
                                        caller.remit(Right.READ, organizationId),
                                        filter,
                                        paging.afterId(),
                                        paging.fetchSize()),
                                Found::accountId)
                        .map(Found::accountId)
                : all(caller, organizationId, filter, sort).pages().apply(paging);
        if (ids.items().isEmpty()) {
            organizations.get(organizationId);
        }
        return read(caller, organizationId, ids);
    }

    /** The whole list, which is then read a page at a time. */
    public Listed all(Caller caller, long organizationId, MemberFilter filter, @Nullable String sort) {
        return orders.sort(caller, organizationId, find(caller, Right.READ, organizationId, filter), sort);
    }

    /** Those who could be given work: active, and no coordinator. Accepted members come first, and then the most reliable, unless {@code sort} names another order. */
    public List<Long> workforce(Caller caller, long organizationId, MemberFilter filter, @Nullable String sort) {
        requireFewIds(filter);
        Set<Long> coordinators = coordinatorsOf(organizationId);
        List<Found> found = find(caller, Right.PLAN, organizationId, filter).stream()
                .filter(one -> one.status() == MemberStatus.ACTIVE && !coordinators.contains(one.accountId()))
                .toList();
        Set<Long> applicants = found.stream()
                .filter(one -> sort == null && one.acceptance() != Acceptance.ACCEPTED)
                .map(Found::accountId)
                .collect(Collectors.toSet());
        return orders
                .sort(caller, organizationId, found, Objects.requireNonNullElse(sort, "-reliability"))
                .accountIds()
                .stream()
                .sorted(Comparator.comparing(applicants::contains))
                .toList();
    }

    /** For ids from a list of this caller's. Whoever has left since is missing. */
    public Page<Member> read(Caller caller, long organizationId, Page<Long> ids) {
        Map<Long, Member> found =
                Maps.uniqueIndex(members.read(caller, organizationId, ids.items()), Member::accountId);
        return new Page<>(
                ids.items().stream()
                        .flatMap(id -> Stream.ofNullable(found.get(id)))
                        .toList(),
                ids.next());
    }

    /** For a step on them, in order of id. An id of somebody who is not listed names nobody. */
    public List<Long> select(Caller caller, Right right, long organizationId, @Nullable MemberFilter filter) {
        caller.remit(right, organizationId);
        organizations.get(organizationId);
        if (filter == null) {
            throw Refusal.invalid("members", "must be given; {} means everybody");
        }
        requireFewIds(filter);
        List<Long> ids = find(caller, right, organizationId, filter).stream()
                .map(Found::accountId)
                .toList();
        if (ids.size() > MOST) {
            throw Refusal.of(RefusalCode.TOO_MANY_MEMBERS, MOST);
        }
        return ids;
    }

    private static void requireFewIds(MemberFilter filter) {
        List<Long> ids = filter.accountIds();
        if (ids != null && (ids.size() > MOST || ids.stream().anyMatch(Objects::isNull))) {
            throw Refusal.invalid("accountIds", "must be a list of up to " + MOST + " ids");
        }
    }

    private Set<Long> coordinatorsOf(long organizationId) {
        return Set.copyOf(sql.numbers("SELECT account_id FROM coordinator WHERE organization_id = ?", organizationId));
    }

    private List<Found> find(Caller caller, Right right, long organizationId, MemberFilter filter) {
        List<Found> found = candidates(caller.remit(right, organizationId), filter, 0, Integer.MAX_VALUE);
        if (filter.answer() != null) {
            found = withAnswer(caller, organizationId, found, filter.answer());
        }
        return filter.needsWork() ? withWork(organizationId, found, filter) : found;
    }

    /** All that the database can decide. */
    private List<Found> candidates(Remit remit, MemberFilter filter, long afterId, int most) {
        long organizationId = remit.organizationId();
        // The member's row has its own copy of the text, so that a search reads one run of one index.
        var search = Search.of(Texts.tidy(filter.q()));
        var where = new StringJoiner(" AND ").add(search.in("m.search_text")).add(Members.within(remit));
        var arguments = new ArrayList<>(List.of(search.patterns()));
        BiConsumer<String, @Nullable Object> narrow = (condition, value) -> {
            if (value != null) {
                where.add(condition);
                arguments.add(value);
            }
        };
        narrow.accept("m.organization_id = ?", organizationId);
        narrow.accept("m.account_id > ?", afterId);
        narrow.accept(
                "m.status IN (?)",
                filter.status() == null
                        ? List.of(MemberStatus.ACTIVE, MemberStatus.INVITED)
                        : filter.status().isListed() ? List.of(filter.status()) : List.of());
        narrow.accept("m.account_id IN (?)", filter.accountIds());
        narrow.accept("(m.acceptance = 'ACCEPTED') = ?", filter.accepted());
        narrow.accept(
                "EXISTS (SELECT t.team_id FROM team_member t WHERE t.account_id = m.account_id AND t.team_id = ? AND t.organization_id = m.organization_id)",
                filter.teamId());
        narrow.accept(
                "EXISTS (SELECT g.tag FROM member_tag g WHERE g.account_id = m.account_id AND g.organization_id = m.organization_id AND g.tag IN (?))",
                filter.tag() == null ? null : tags.spellingsOf(organizationId, filter.tag()));
        narrow.accept(
                "(m.status = 'ACTIVE' AND (SELECT a.vacant FROM account a WHERE a.id = m.account_id) = FALSE) = ?",
                filter.hasLoggedIn());
        if (filter.qualificationId() != null) {
            narrow.accept(
                    "EXISTS (SELECT q.account_id FROM qualification_grant q JOIN qualification k ON k.id = q.qualification_id WHERE q.account_id = m.account_id AND k.organization_id = m.organization_id AND k.id = ?",
                    filter.qualificationId());
            narrow.accept(
                    "(q.valid_until IS NULL OR q.valid_until >= ?))",
                    LocalDate.now(clock.withZone(zones.zoneOf(organizationId).orElse(ZoneOffset.UTC))));
        }
        arguments.add(most);
        return sql.list(
                Found.class,
                "SELECT " + (search.words().isEmpty() ? "" : "/*+ INDEX(m member_search) */ ")
                        + "m.account_id, m.manual_minutes, m.status, m.acceptance, m.joined_at, m.arrived_at FROM member m WHERE "
                        + where + " ORDER BY m.account_id LIMIT ?",
                arguments.toArray());
    }

    private List<Found> withAnswer(Caller caller, long organizationId, List<Found> found, String wanted) {
        String[] parts = wanted.split(":", 2);
        Question question = questions.readableBy(caller, organizationId).stream()
                .filter(asked -> parts.length == 2 && parts[0].equals(String.valueOf(asked.id())))
                .findAny()
                .orElseThrow(() -> Refusal.invalid(
                        "answer",
                        "must be the id of a question whose answers the caller may read, a colon, and the answer"));
        Map<Long, Map<Long, String>> given = inBatches(found, ids -> answers.ofAll(caller, organizationId, ids));
        return found.stream()
                .filter(one -> question.has(
                        given.getOrDefault(one.accountId(), Map.of()).get(question.id()), parts[1].strip()))
                .toList();
    }

    private List<Found> withWork(long organizationId, List<Found> found, MemberFilter filter) {
        Map<Long, WorkRecords.WorkRecord> records = inBatches(found, ids -> work.of(organizationId, ids));
        Integer target =
                filter.underTarget() == null ? null : rules.of(organizationId).targetMinutes();
        Set<Long> owingNothing = target == null ? Set.of() : coordinatorsOf(organizationId);
        return found.stream()
                .filter(one -> {
                    WorkRecords.WorkRecord record = records.getOrDefault(one.accountId(), WorkRecords.WorkRecord.NONE);
                    long booked = record.minutesBooked(one.manualMinutes());
                    return (filter.underTarget() == null
                                    || filter.underTarget()
                                            == (target != null
                                                    && booked < target
                                                    && !owingNothing.contains(one.accountId())))
                            && (filter.minNoShows() == null
                                    || record.reliability().absent() >= filter.minNoShows())
                            && (filter.minMinutesWorked() == null
                                    || record.minutesWorked(one.manualMinutes()) >= filter.minMinutesWorked())
                            && (filter.maxMinutesBooked() == null || booked <= filter.maxMinutesBooked());
                })
                .toList();
    }

    static <T> Map<Long, T> inBatches(List<Found> found, Function<List<Long>, Map<Long, ? extends T>> read) {
        var all = new HashMap<Long, T>();
        Lists.partition(Lists.transform(found, Found::accountId), AT_ONCE).forEach(ids -> all.putAll(read.apply(ids)));
        return all;
    }
}
