package io.muster.attendance.roster;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import io.muster.people.member.BirthDates;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.Merging;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.member.Questions;
import io.muster.people.organization.OrganizationZones;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Days;
import io.muster.platform.text.Search;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.planning.Selections;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who works on a day, one row each, for an insurer. Taking the list notes who was on it, so that those who come later stand out. */
@ApplicationScoped
@ReadModel({"account", "member", "sign_up"})
public class DayLists {

    private static final Duration KEPT = Duration.ofDays(400);
    private static final int MOST = 10_000;

    /**
     * One person, in order of name.
     *
     * @param answers by the id of their question
     * @param jobs their titles; none for somebody who was on the list when it was taken, and no longer works
     * @param taking the one that first had them; null if they were added since the last
     */
    public record DayListRow(
            long workerId,
            String name,
            @Nullable String phone,
            @Nullable LocalDate birthDate,
            Map<String, String> answers,
            List<String> jobs,
            @Nullable Instant startsAt,
            @Nullable Instant endsAt,
            @Nullable Integer taking) {}

    /** {@code count} people were on the list for the first time. The takings of a day count from 1. */
    public record Taking(int number, Instant at, int count) {}

    /** Its {@code questions} are the ID numbers and those for rosters, as far as the caller may read them. */
    public record DayList(
            LocalDate date, String timeZone, List<Question> questions, List<Taking> takings, List<DayListRow> items) {}

    private record Place(
            long workerId, long jobId, @Nullable String workerName) {}

    private record Entry(long accountId, int taking, Instant takenAt) {}

    @Inject
    Selections selections;

    @Inject
    Questions questions;

    @Inject
    MemberAnswers answers;

    @Inject
    BirthDates birthDates;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationZones zones;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Of the jobs that start that day. */
    public DayList of(Caller caller, long organizationId, @Nullable LocalDate date) {
        LocalDate day = checked(caller, organizationId, date);
        record Person(
                long id,
                String name,
                @Nullable String phone,
                @Nullable String birthDate) {}
        Map<Long, JobDetails> jobs = jobsOn(caller, organizationId, day);
        ListMultimap<Long, Place> places = Multimaps.index(placesOn(jobs.keySet()), Place::workerId);
        Map<Long, Entry> entries = Maps.uniqueIndex(entriesOf(organizationId, day), Entry::accountId);
        List<Question> asked = questions.readableBy(caller, organizationId).stream()
                .filter(question -> question.onRosters() || question.type() == QuestionDraft.QuestionType.CN_ID)
                .toList();
        var rows = new ArrayList<DayListRow>();
        for (List<Long> ids : Iterables.partition(Sets.union(places.keySet(), entries.keySet()), 1000)) {
            Map<Long, Map<Long, String>> given =
                    asked.isEmpty() ? Map.of() : answers.ofAll(caller, organizationId, ids);
            for (Person person : sql.list(
                    Person.class,
                    "SELECT a.id, a.name, a.phone, m.birth_date FROM account a LEFT JOIN member m ON m.organization_id = ? AND m.account_id = a.id WHERE a.id IN (?)",
                    organizationId,
                    ids)) {
                List<JobDetails> own = places.get(person.id()).stream()
                        .map(place -> requireNonNull(jobs.get(place.jobId())))
                        .sorted(JobDetails.BY_START)
                        .toList();
                var shown = new HashMap<String, String>();
                asked.forEach(question -> Optional.ofNullable(
                                given.getOrDefault(person.id(), Map.of()).get(question.id()))
                        .ifPresent(answer -> shown.put(String.valueOf(question.id()), answer)));
                rows.add(new DayListRow(
                        person.id(),
                        places.get(person.id()).stream()
                                .flatMap(place -> Stream.ofNullable(place.workerName()))
                                .findFirst()
                                .orElse(person.name()),
                        person.phone(),
                        birthDates.open(organizationId, person.id(), person.birthDate()),
                        shown,
                        own.stream().map(JobDetails::title).toList(),
                        own.stream().map(JobDetails::startsAt).findFirst().orElse(null),
                        own.stream()
                                .map(JobDetails::endsAt)
                                .max(Comparator.naturalOrder())
                                .orElse(null),
                        Optional.ofNullable(entries.get(person.id()))
                                .map(Entry::taking)
                                .orElse(null)));
            }
        }
        rows.sort(Comparator.comparing((DayListRow row) -> Search.fold(row.name()))
                .thenComparing(DayListRow::workerId));
        return new DayList(
                day,
                zones.zoneOf(organizationId).map(ZoneId::getId).orElse("UTC"),
                asked,
                takingsOf(entries.values()),
                rows);
    }

    /** Notes those who were not on the list yet. Safe to repeat: if there are none, it refuses. */
    public Taking take(Caller caller, long organizationId, @Nullable LocalDate date) {
        LocalDate day = checked(caller, organizationId, date);
        if (!mayTake(caller, organizationId)) {
            throw Caller.lacking(Right.ORGANIZE);
        }
        Set<Long> jobIds = jobsOn(caller, organizationId, day).keySet();
        return transactions.change(caller, () -> {
            organizations.lock(organizationId);
            List<Entry> entries = entriesOf(organizationId, day);
            var added = placesOn(jobIds).stream().map(Place::workerId).collect(Collectors.toCollection(TreeSet::new));
            entries.forEach(entry -> added.remove(entry.accountId()));
            if (added.isEmpty()) {
                throw Refusal.of(RefusalCode.NOBODY_ADDED);
            }
            var taking = new Taking(
                    entries.stream().mapToInt(Entry::taking).max().orElse(0) + 1,
                    clock.instant().truncatedTo(ChronoUnit.MICROS),
                    added.size());
            Instant expiry = day.atStartOfDay(ZoneOffset.UTC).toInstant().plus(KEPT);
            sql.insert(
                    "day_list_entry (organization_id, work_day, account_id, taking, taken_at, expires_at)",
                    added.stream()
                            .map(id -> List.<Object>of(organizationId, day, id, taking.number(), taking.at(), expiry))
                            .toList());
            return taking;
        });
    }

    /** A list without its ID numbers insures nobody, so it must not count as sent. */
    public boolean mayTake(Caller caller, long organizationId) {
        return questions
                .readableBy(caller, organizationId)
                .containsAll(questions.of(organizationId).stream()
                        .filter(question -> question.type() == QuestionDraft.QuestionType.CN_ID)
                        .toList());
    }

    /** The insurer has the twin under their own row, so the member who is kept need not be reported again. */
    void move(@Observes Merging merging) {
        List<String> both = sql.list(
                String.class,
                "SELECT work_day FROM day_list_entry WHERE account_id = ? AND organization_id = ?",
                merging.keptId(),
                merging.organizationId());
        sql.update("DELETE FROM day_list_entry WHERE account_id = ? AND work_day IN (?)", merging.twinId(), both);
        sql.update("UPDATE day_list_entry SET account_id = ? WHERE account_id = ?", merging.keptId(), merging.twinId());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("day_list_entry", "expires_at", Duration.ZERO);
    }

    private static LocalDate checked(Caller caller, long organizationId, @Nullable LocalDate date) {
        caller.require(Right.MEMBERS, organizationId);
        if (date == null) {
            throw Refusal.invalid("date", "must be given");
        }
        Days.check("date", date);
        return date;
    }

    private Map<Long, JobDetails> jobsOn(Caller caller, long organizationId, LocalDate day) {
        return selections
                .jobsIn(caller, Right.READ, organizationId, new Selections.JobSelection(null, day, day))
                .stream()
                .collect(Collectors.toMap(JobDetails::id, job -> job));
    }

    private List<Place> placesOn(Set<Long> jobIds) {
        List<Place> places = sql.list(
                Place.class,
                "SELECT /*+ INDEX(s sign_up_roster) */ s.worker_id, s.job_id, s.worker_name FROM sign_up s WHERE s.job_id IN (?) AND s.status IN ('PENDING', 'ADMITTED', 'CHECKED_IN', 'FINISHED') LIMIT ?",
                jobIds,
                MOST + 1);
        if (places.size() > MOST) {
            throw Refusal.of(RefusalCode.TOO_MANY_PEOPLE, MOST);
        }
        return places;
    }

    private List<Entry> entriesOf(long organizationId, LocalDate day) {
        return sql.list(
                Entry.class,
                "SELECT account_id, taking, taken_at FROM day_list_entry WHERE organization_id = ? AND work_day = ?",
                organizationId,
                day);
    }

    private static List<Taking> takingsOf(Collection<Entry> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(Entry::taking, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(added -> new Taking(added.get(0).taking(), added.get(0).takenAt(), added.size()))
                .toList();
    }
}
