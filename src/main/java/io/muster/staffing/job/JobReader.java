package io.muster.staffing.job;

import com.google.common.collect.Maps;
import io.muster.people.organization.OrganizationZones;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Remit;
import io.muster.platform.Unit;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.TypedQuery;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads jobs, also members-only ones. What goes to a visitor goes through {@link VisibleJobs}. */
@ApplicationScoped
@ReadModel("organization")
public class JobReader implements OrganizationZones {
    private static final String NOT_YET_CLOSED = """
  j.closed = FALSE AND j.cancelled = FALSE AND j.endsAt > :now
  AND ((j.closesAt IS NULL AND j.startsAt > :now) OR (j.closesAt IS NOT NULL AND j.closesAt > :now))""";
    private static final String AVAILABLE =
            "(j.remaining > 0 AND (j.opensAt IS NULL OR j.opensAt <= :now OR (j.earlyOpensAt IS NOT NULL AND j.earlyOpensAt <= :now)) AND "
                    + NOT_YET_CLOSED + ")";
    private static final long LAST_MICROSECOND = micros(Instant.parse("9999-12-31T00:00:00Z"));

    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    @Inject
    Entities entities;

    @Inject
    JobCache cache;

    @Inject
    MembersOnlyAudience audience;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** From the cache, so {@code remaining} may be a second old. */
    public JobDetails get(long id) {
        return cache.details(Set.of(id)).stream().findFirst().orElseThrow(() -> Refusal.notFound("job", id));
    }

    /** Refuses if there is no such job. */
    public long organizationOf(long id) {
        return draftOf(id).organizationId();
    }

    /** Refuses in the same way if the job is hidden from the caller. */
    public long organizationOf(Caller caller, long id) {
        return unitOf(caller, id).organizationId();
    }

    /** Refuses if there is no such job. */
    public Unit unitOf(long id) {
        return draftOf(id).unit();
    }

    /** Refuses in the same way if the job is hidden from the caller. */
    public Unit unitOf(Caller caller, long id) {
        JobDraft job = draftOf(id);
        if (job.visibility() == Visibility.MEMBERS && !isInsider(caller, job.organizationId(), id)) {
            throw Refusal.notFound("job", id);
        }
        return job.unit();
    }

    boolean isInsider(Caller caller, long organizationId, long jobId) {
        return caller.isStaffOf(organizationId)
                || !audience.among(organizationId, jobId, List.of(caller.accountId()))
                        .isEmpty();
    }

    private JobDraft draftOf(long id) {
        return cache.get(id).orElseThrow(() -> Refusal.notFound("job", id)).draft();
    }

    /** Those of the ids that exist, from the cache. */
    public List<JobDetails> get(Set<Long> ids) {
        return cache.details(ids);
    }

    public Map<Long, JobDetails> byId(Set<Long> ids) {
        return Maps.uniqueIndex(get(ids), JobDetails::id);
    }

    /** As {@link #byId}, past the cache. */
    public Map<Long, JobDetails> fresh(Set<Long> ids) {
        return ids.isEmpty()
                ? Map.of()
                : entities.query("SELECT j FROM Job j WHERE j.id IN :ids", Job.class)
                        .setParameter("ids", ids)
                        .getResultStream()
                        .collect(Collectors.toMap(Job::id, job -> job.details(clock.instant())));
    }

    /** The first so many of each day, both days included, in order of start. */
    public List<JobDetails> firstOfEachDay(Remit remit, LocalDate from, LocalDate to, int count) {
        List<Long> ids = sql.numbers(
                """
SELECT id FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY start_date ORDER BY starts_at, id) AS place FROM job
WHERE organization_id = ? AND start_date BETWEEN ? AND ? AND starts_at > ? AND starts_at < ? AND %s) d WHERE place <= ?""".formatted(remit.covering("team_id")),
                remit.organizationId(),
                from.toString(),
                to.toString(),
                midnight(from, -1),
                midnight(to, 2),
                count);
        return get(Set.copyOf(ids)).stream().sorted(JobDetails.BY_START).toList();
    }

    /** As {@link #list}, for jobs that are at hand. */
    public static Page<JobDetails> page(List<JobDetails> jobs, JobFilter filter, Paging paging) {
        Comparator<List<Long>> byKey =
                Comparator.<List<Long>, Long>comparing(key -> key.get(0)).thenComparing(key -> key.get(1));
        List<Long> after = paging.after(2).orElse(List.of(0L, 0L));
        return paging.page(
                jobs.stream()
                        .filter(job -> filter.accepts(job) && byKey.compare(sortKey(job), after) > 0)
                        .sorted(Comparator.comparing(JobReader::sortKey, byKey))
                        .toList(),
                JobReader::sortKey);
    }

    /** In order of start. */
    public Page<JobDetails> list(JobFilter filter, Paging paging) {
        return list(filter, MembersOnlyAccess.EVERYTHING, paging);
    }

    Page<JobDetails> list(JobFilter filter, MembersOnlyAccess access, Paging paging) {
        Instant now = clock.instant();
        var where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
        var parameters = new HashMap<String, Object>();

        if (filter.organizationId() != null) {
            where.add("j.organizationId = :organization");
            parameters.put("organization", filter.organizationId());
        }
        if (filter.teamIds() != null) {
            where.add("j.teamId IN :teams");
            parameters.put("teams", filter.teamIds());
        }
        if (filter.from() != null) {
            where.add("j.startDate >= :firstDay");
            parameters.put("firstDay", filter.from().toString());
            // The days are local ones. These looser bounds let the index that gives the order also narrow the list.
            where.add("j.startsAt > :dayBefore");
            parameters.put("dayBefore", midnight(filter.from(), -1));
        }
        if (filter.to() != null) {
            where.add("j.startDate <= :lastDay");
            parameters.put("lastDay", filter.to().toString());
            where.add("j.startsAt < :dayAfter");
            parameters.put("dayAfter", midnight(filter.to(), 2));
        }
        if (filter.on() != null) {
            where.add("j.startDate <= :day AND j.lastDate >= :day AND j.startsAt < :afterDay");
            parameters.put("day", filter.on().toString());
            parameters.put("afterDay", midnight(filter.on(), 2));
            where.add("j.startsAt >= :longest");
            parameters.put("longest", earliestStartOn(filter.on(), filter.organizationId()));
        }
        for (String pattern : filter.patterns()) {
            String name = "pattern" + parameters.size();
            where.add("j.searchText LIKE :" + name + " ESCAPE '!'");
            parameters.put(name, pattern);
        }
        if (filter.available() != null) {
            where.add(filter.available() ? AVAILABLE : "NOT " + AVAILABLE);
            parameters.put("now", now);
        }
        if (Boolean.TRUE.equals(filter.available())) {
            where.add("j.startsAt >= :earliest");
            parameters.put("earliest", earliestOpenStart(now));
        }
        return query(where, parameters, access, paging);
    }

    /** The job that the organization's next one is most likely to resemble: the one that starts last. */
    public Optional<JobDetails> lastOf(long organizationId) {
        return entities.query(
                        "SELECT j FROM Job j WHERE j.organizationId = :organization ORDER BY j.startsAt DESC",
                        Job.class)
                .setParameter("organization", organizationId)
                .setMaxResults(1)
                .getResultStream()
                .findFirst()
                .map(job -> job.details(clock.instant()));
    }

    /** Those that start on these days, both included, in order of start. One statement, which reads at most so many. */
    public List<JobDetails> startingOn(Remit remit, LocalDate from, LocalDate to, int most) {
        Instant now = clock.instant();
        return entities.query(
                        "SELECT j FROM Job j WHERE j.organizationId = :organization AND j.startDate BETWEEN :firstDay AND :lastDay"
                                + " AND j.startsAt > :dayBefore AND j.startsAt < :dayAfter"
                                + (remit.isWhole() ? "" : " AND " + remit.covering("j.teamId"))
                                + " ORDER BY j.startsAt, j.id",
                        Job.class)
                .setParameter("organization", remit.organizationId())
                .setParameter("firstDay", from.toString())
                .setParameter("lastDay", to.toString())
                .setParameter("dayBefore", midnight(from, -1))
                .setParameter("dayAfter", midnight(to, 2))
                .setMaxResults(most)
                .getResultStream()
                .map(job -> job.details(now))
                .toList();
    }

    /** At most so many that are not cancelled, are not over, and start before that time. Past the cache. */
    public Collection<JobDetails> until(Remit remit, Instant horizon, int most) {
        return fresh(Set.copyOf(sql.numbers(
                        "SELECT /*+ INDEX(job job_ends_of_organization) */ id FROM job WHERE organization_id = ? AND ends_at > ? AND starts_at < ? AND cancelled = FALSE AND "
                                + remit.covering("team_id") + " ORDER BY starts_at, id LIMIT ?",
                        remit.organizationId(),
                        clock.instant(),
                        horizon,
                        most)))
                .values();
    }

    /** The ids of the first so many that have yet to begin or still take sign-ups, without those that began over a day ago. */
    List<Long> coming(long organizationId, int most) {
        Instant now = clock.instant();
        return sql.numbers(
                "SELECT id FROM job WHERE organization_id = ? AND cancelled = FALSE AND starts_at > ? AND ends_at > ?"
                        + " AND (starts_at > ? OR closes_at > ?) ORDER BY starts_at, id LIMIT ?",
                organizationId,
                now.minus(Duration.ofDays(1)),
                now,
                now,
                now,
                most);
    }

    /** The ids of the jobs of this one's series whose slots are no earlier than its own. */
    public List<Long> restOfSeries(long id) {
        return sql.numbers(
                "SELECT l.id FROM job j JOIN job l ON l.series_id = j.series_id AND l.series_slot >= j.series_slot WHERE j.id = ?",
                id);
    }

    /** Those of these jobs' series that another coming job follows. */
    public Set<Long> seriesBeyond(List<JobDetails> jobs) {
        return Set.copyOf(sql.numbers(
                "SELECT DISTINCT series_id FROM job WHERE series_id IN (?) AND id NOT IN (?) AND cancelled = FALSE AND edited_alone = FALSE AND starts_at > ?",
                jobs.stream()
                        .flatMap(job -> Stream.ofNullable(job.seriesId()))
                        .distinct()
                        .toList(),
                jobs.stream().map(JobDetails::id).toList(),
                clock.instant()));
    }

    /** The first 500 clients of the jobs that start on these days. The empty one stands for billed jobs that name none. */
    public List<String> clients(long organizationId, LocalDate from, LocalDate to) {
        return sql.list(
                String.class,
                "SELECT DISTINCT COALESCE(client, '') FROM job WHERE organization_id = ? AND start_date BETWEEN ? AND ? AND starts_at > ? AND starts_at < ? AND (client IS NOT NULL OR COALESCE(billing_rate, billing_shift_rate, billing_piece_rate) IS NOT NULL) ORDER BY 1 LIMIT 500",
                organizationId,
                from,
                to,
                midnight(from, -1),
                midnight(to, 2));
    }

    /** The organization's own, or else that of its latest job that has one, or empty. */
    public String usualCurrency(long organizationId) {
        return sql.first(
                        String.class,
                        "SELECT COALESCE(o.currency, (SELECT currency FROM job WHERE organization_id = ? AND currency IS NOT NULL ORDER BY starts_at DESC LIMIT 1)) FROM organization o WHERE o.id = ?",
                        organizationId,
                        organizationId)
                .orElse("");
    }

    @Override
    public Optional<ZoneId> zoneOf(long organizationId) {
        return sql.first(
                        String.class,
                        "SELECT COALESCE(o.time_zone, (SELECT time_zone FROM job WHERE id = (SELECT MIN(id) FROM job WHERE organization_id = ?))) FROM organization o WHERE o.id = ?",
                        organizationId,
                        organizationId)
                .map(ZoneId::of);
    }

    /** Without those that began over a day ago, so that the query does not read the whole past. */
    Page<JobDetails> notYetClosed(@Nullable Long organizationId, MembersOnlyAccess access, Paging paging) {
        Instant now = clock.instant();
        StringJoiner where = new StringJoiner(" AND ", " WHERE ", "")
                .add("j.startsAt > :since")
                .add(NOT_YET_CLOSED);
        var parameters = new HashMap<String, Object>(Map.of("now", now, "since", now.minus(Duration.ofDays(1))));
        if (organizationId != null) {
            where.add("j.organizationId = :organization");
            parameters.put("organization", organizationId);
        }
        return query(where, parameters, access, paging);
    }

    /** The organizations with a members-only job that {@link #notYetClosed} may list. */
    Set<Long> withHiddenJobs() {
        return Set.copyOf(sql.numbers(
                "SELECT DISTINCT organization_id FROM job WHERE visibility = 'MEMBERS' AND starts_at > ?",
                clock.instant().minus(Duration.ofDays(1))));
    }

    private Page<JobDetails> query(
            StringJoiner where, Map<String, Object> parameters, MembersOnlyAccess access, Paging paging) {
        Instant now = clock.instant();
        if (!access.all()) {
            parameters.put("public", Visibility.PUBLIC);
            if (access.organizations().isEmpty()) {
                where.add("j.visibility = :public");
            } else {
                where.add("(j.visibility = :public OR j.organizationId IN :own)");
                parameters.put("own", access.organizations());
            }
        }
        paging.after(2).ifPresent(key -> {
            where.add("j.startsAt >= :start AND (j.startsAt > :start OR j.id > :id)");
            parameters.put("start", Instant.EPOCH.plus(Math.min(key.get(0), LAST_MICROSECOND), ChronoUnit.MICROS));
            parameters.put("id", key.get(1));
        });
        TypedQuery<Job> query = entities.query("SELECT j FROM Job j" + where + " ORDER BY j.startsAt, j.id", Job.class);
        parameters.forEach(query::setParameter);
        return paging.page(
                query.setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(job -> job.details(now))
                        .toList(),
                JobReader::sortKey);
    }

    /** No job that starts before this takes sign-ups now. */
    private Instant earliestOpenStart(Instant now) {
        return sql.first(Instant.class, "SELECT MIN(starts_at) FROM job WHERE closes_at > ?", now)
                .filter(now::isAfter)
                .orElse(now);
    }

    /** No job that starts before this lasts into that day. */
    private Instant earliestStartOn(LocalDate day, @Nullable Long organizationId) {
        Instant before = midnight(day, -1);
        return (organizationId == null
                        ? sql.first(
                                Instant.class,
                                "SELECT /*+ INDEX(job job_by_end) */ starts_at FROM job WHERE ends_at > ? AND starts_at < ? ORDER BY starts_at LIMIT 1",
                                before,
                                before)
                        : sql.first(
                                Instant.class,
                                "SELECT /*+ INDEX(job job_ends_of_organization) */ starts_at FROM job WHERE organization_id = ? AND ends_at > ? AND starts_at < ? ORDER BY starts_at LIMIT 1",
                                organizationId,
                                before,
                                before))
                .orElse(before);
    }

    /** In UTC, and within what the database can hold. */
    private static Instant midnight(LocalDate day, int daysLater) {
        return Instant.EPOCH.plus(Math.max(0, Math.min(day.toEpochDay() + daysLater, LAST_DAY)), ChronoUnit.DAYS);
    }

    private static List<Long> sortKey(JobDetails job) {
        return List.of(micros(job.startsAt()), job.id());
    }

    private static long micros(Instant instant) {
        return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1_000;
    }
}
