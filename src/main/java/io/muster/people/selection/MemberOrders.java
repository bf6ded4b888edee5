package io.muster.people.selection;

import com.google.common.base.Functions;
import com.google.common.collect.Maps;
import io.muster.people.member.Acceptance;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Members;
import io.muster.people.member.Reliability;
import io.muster.people.member.WorkRecords;
import io.muster.people.qualification.Grants;
import io.muster.people.selection.MemberSearch.Found;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** Sorts members. Each order reads only what it compares. */
@ApplicationScoped
class MemberOrders {

    private static final String KNOWN =
            "name, minutesBooked, minutesWorked, shiftsWorked, noShows, reliability, accepted, joinedAt, arrivedAt, tag, team, answer:ID or qualification:ID";

    /** Numbers are compared as text, so they are made positive and equally long. */
    private static final long OFFSET = 1_000_000_000_000_000_000L;

    private record Keyed(long accountId, String key) {}

    @Inject
    Members members;

    @Inject
    MemberTags tags;

    @Inject
    TeamMembers teamMembers;

    @Inject
    MemberAnswers answers;

    @Inject
    Grants grants;

    @Inject
    WorkRecords work;

    /** A minus before the order turns it round. Those without a value come last either way. A cursor holds the last key, so a change shifts nobody else. */
    MemberSearch.Listed sort(Caller caller, long organizationId, List<Found> found, @Nullable String sort) {
        boolean down = sort != null && sort.startsWith("-");
        Function<Found, @Nullable String> value =
                sort == null ? one -> "" : valueOf(caller, organizationId, found, sort.substring(down ? 1 : 0));
        Comparator<String> order = down ? Comparator.reverseOrder() : Comparator.naturalOrder();
        List<Keyed> sorted = found.stream()
                .map(one -> {
                    String own = value.apply(one);
                    return new Keyed(
                            one.accountId(),
                            ((own == null) == down ? "0" : "1") + Texts.shorten(Texts.tidy(own), 60) + " "
                                    + number(down ? -one.accountId() : one.accountId()));
                })
                .sorted(Comparator.comparing(Keyed::key, order))
                .toList();
        return new MemberSearch.Listed(sorted.stream().map(Keyed::accountId).toList(), paging -> {
            String after = paging.afterName();
            return paging.byName(
                            sorted.stream()
                                    .filter(one -> after.isEmpty() || order.compare(one.key(), after) > 0)
                                    .limit(paging.fetchSize())
                                    .toList(),
                            Keyed::key)
                    .map(Keyed::accountId);
        });
    }

    private Function<Found, @Nullable String> valueOf(
            Caller caller, long organizationId, List<Found> found, String order) {
        long id = order.matches("\\w+:\\d{1,18}") ? Long.parseLong(order.substring(order.indexOf(':') + 1)) : 0;
        return switch (id == 0 ? order : order.substring(0, order.indexOf(':') + 1)) {
            case "name" -> by(found, ids -> members.namesOf(organizationId, ids), name -> Search.fold(name));
            case "minutesBooked" ->
                byWork(organizationId, found, (one, record) -> record.minutesBooked(one.manualMinutes()));
            case "minutesWorked" ->
                byWork(organizationId, found, (one, record) -> record.minutesWorked(one.manualMinutes()));
            case "shiftsWorked" ->
                byWork(
                        organizationId,
                        found,
                        (one, record) -> record.reliability().came());
            case "noShows" ->
                byWork(
                        organizationId,
                        found,
                        (one, record) -> record.reliability().absent());
            case "reliability" ->
                by(
                        found,
                        ids -> Maps.asMap(
                                Set.copyOf(ids),
                                Functions.forMap(work.reliabilityOf(organizationId, ids), Reliability.NONE)),
                        record -> number(Math.round(record.score() * 1e9)));
            case "accepted" -> one -> String.valueOf(one.acceptance() == Acceptance.ACCEPTED);
            case "joinedAt" -> one -> time(one.joinedAt());
            case "arrivedAt" -> one -> time(one.arrivedAt());
            case "tag" ->
                by(found, ids -> tags.of(organizationId, ids).asMap(), own -> Search.fold(String.join(" ", own)));
            case "team" ->
                by(
                        found,
                        ids -> teamMembers.of(organizationId, ids).asMap(),
                        own -> Search.fold(own.iterator().next().name()));
            case "answer:" ->
                by(
                        found,
                        ids -> answers.ofAll(caller, organizationId, ids),
                        own -> Optional.ofNullable(own.get(id))
                                .map(Search::fold)
                                .orElse(null));
            case "qualification:" ->
                by(
                        found,
                        ids -> grants.of(organizationId, ids),
                        own -> own.stream()
                                .filter(grant -> grant.qualificationId() == id)
                                .findAny()
                                .map(grant -> Objects.toString(grant.validUntil(), "9999"))
                                .orElse(null));
            default ->
                throw Refusal.invalid("sort", "must be " + KNOWN + ", with a minus before it for the largest first");
        };
    }

    private Function<Found, @Nullable String> byWork(
            long organizationId, List<Found> found, ToLongBiFunction<Found, WorkRecords.WorkRecord> figure) {
        Map<Long, WorkRecords.WorkRecord> records = MemberSearch.inBatches(found, ids -> work.of(organizationId, ids));
        return one ->
                number(figure.applyAsLong(one, records.getOrDefault(one.accountId(), WorkRecords.WorkRecord.NONE)));
    }

    private static <T> Function<Found, @Nullable String> by(
            List<Found> found, Function<List<Long>, Map<Long, ? extends T>> read, Function<T, @Nullable String> value) {
        Map<Long, T> all = MemberSearch.inBatches(found, read);
        return one -> Optional.ofNullable(all.get(one.accountId())).map(value).orElse(null);
    }

    private static @Nullable String time(@Nullable Instant instant) {
        return instant == null ? null : number(instant.toEpochMilli());
    }

    private static String number(long value) {
        return String.valueOf(2 * OFFSET + value);
    }
}
