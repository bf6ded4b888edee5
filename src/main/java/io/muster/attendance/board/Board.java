package io.muster.attendance.board;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import io.muster.attendance.timerecord.Punch;
import io.muster.platform.Caller;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The jobs that run or start soon, and who has turned up. Its statements are the same for any number of jobs. */
@ApplicationScoped
@ReadModel({"account", "job", "punch", "sign_up"})
public class Board {
    private static final Duration AHEAD = Duration.ofHours(12);
    private static final Duration JOURNEY = Duration.ofMinutes(30);
    private static final int MOST = 500;

    private record Counts(long jobId, int booked, int confirmed, int arrived, int listed, Instant firstBooking) {}

    private record Person(
            long id,
            long jobId,
            long workerId,
            String name,
            @Nullable String phone,
            SignUpStatus status,
            Instant createdAt) {}

    @Inject
    JobReader jobs;

    @Inject
    CallStore calls;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** The worst first. A lead gets their own teams' jobs. */
    public List<Turnout> of(Caller caller, long organizationId, @Nullable Long teamId) {
        Remit own = caller.remit(Right.READ, organizationId);
        if (teamId != null) {
            caller.require(Right.READ, new Unit(organizationId, teamId));
        }
        Instant now = clock.instant();
        Collection<JobDetails> listed =
                jobs.until(teamId == null ? own : new Remit(organizationId, Set.of(teamId)), now.plus(AHEAD), MOST);
        if (listed.isEmpty()) {
            return List.of();
        }
        List<Long> ids = listed.stream().map(JobDetails::id).toList();
        Map<Long, Counts> counts = Maps.uniqueIndex(
                sql.list(
                        Counts.class,
                        "SELECT /*+ INDEX(s sign_up_roster) */ s.job_id, COUNT(NULLIF(s.status, 'NO_SHOW')) AS booked, COUNT(CASE WHEN s.status <> 'NO_SHOW' THEN s.confirmed_at END) AS confirmed, COUNT(s.checked_in_at) AS arrived,"
                                + " COUNT(*) AS listed, MIN(s.created_at) AS first_booking FROM sign_up s WHERE s.job_id IN (?) AND (s.status IN (?) OR s.status = 'NO_SHOW') GROUP BY s.job_id",
                        ids,
                        SignUpStore.OCCUPYING),
                Counts::jobId);
        ListMultimap<Long, Person> named = Multimaps.index(toName(listed, now), Person::jobId);
        Set<Long> calling = calls.runningAmong(ids);
        return listed.stream()
                .map(job -> turnout(
                        job,
                        counts.getOrDefault(job.id(), new Counts(job.id(), 0, 0, 0, 0, now)),
                        named.get(job.id()),
                        calling.contains(job.id()),
                        now))
                .sorted(Turnout.WORST_FIRST)
                .toList();
    }

    /** By running job, how many are missing, for those that are short of people. Checks no rights. */
    public Map<Long, Integer> shortfalls(long organizationId) {
        record Shortfall(long jobId, int missing) {}
        Instant now = clock.instant();
        return sql.list(Shortfall.class, """
                        SELECT job_id, missing FROM (SELECT /*+ JOIN_ORDER(j, s) INDEX(j job_ends_of_organization) INDEX(s sign_up_roster) */ j.id AS job_id,
                            COUNT(*) - COUNT(s.checked_in_at) AS missing, MAX(COALESCE(j.needed, j.capacity)) - COUNT(s.checked_in_at) AS lacking
                        FROM job j JOIN sign_up s ON s.job_id = j.id
                        WHERE j.organization_id = ? AND j.ends_at > ? AND j.starts_at <= ? AND j.cancelled = FALSE AND s.status IN ('PENDING', 'ADMITTED', 'CHECKED_IN', 'FINISHED')
                        GROUP BY j.id) c WHERE missing > 0 AND lacking > 0""", organizationId, now, now).stream()
                .collect(Collectors.toMap(Shortfall::jobId, Shortfall::missing));
    }

    /** The missing, the silent, and those whose check-in is in doubt. */
    private List<Person> toName(Collection<JobDetails> listed, Instant now) {
        return sql.list(
                Person.class,
                """
                SELECT /*+ JOIN_ORDER(s, a) INDEX(s sign_up_roster) */ s.id, s.job_id, s.worker_id, a.name, a.phone, s.status, s.created_at FROM sign_up s JOIN account a ON a.id = s.worker_id
                WHERE s.job_id IN (?) AND (s.status IN ('PENDING', 'ADMITTED') AND (s.job_starts_at <= ? OR s.confirm_by <= ?)
                    OR s.status = 'CHECKED_IN' AND s.job_id IN (?) AND EXISTS (SELECT p.id FROM punch p WHERE p.sign_up_id = s.id AND p.punched_at = s.checked_in_at
                        AND p.source = 'POSTER' AND p.undone_at IS NULL AND (p.distance_meters IS NULL OR p.distance_meters > ?)))
                ORDER BY s.id""",
                listed.stream()
                        .filter(job -> job.hasBegun(now.plus(Duration.ofHours(1))) || job.asksToConfirm(now))
                        .map(JobDetails::id)
                        .toList(),
                now,
                now,
                listed.stream()
                        .filter(JobDetails::selfCheckIn)
                        .map(JobDetails::id)
                        .toList(),
                Punch.NEAR);
    }

    private static Turnout turnout(JobDetails job, Counts counts, List<Person> named, boolean calling, Instant now) {
        boolean begun = job.hasBegun(now);
        // A roster that was entered only after the start is not made of stand-ins.
        Instant lately = Collections.max(List.of(
                job.startsAt(), now.minus(JOURNEY), counts.firstBooking().plusSeconds(60)));
        Map<Boolean, List<Turnout.Expected>> atWork = named.stream()
                .map(one -> new Turnout.Expected(
                        one.id(),
                        one.workerId(),
                        one.name(),
                        one.phone(),
                        one.status(),
                        one.createdAt().isAfter(lately)))
                .collect(Collectors.partitioningBy(one -> one.status() == SignUpStatus.CHECKED_IN));
        List<Turnout.Expected> awaited = requireNonNull(atWork.get(false));
        return new Turnout(
                job,
                job.id(),
                job.title(),
                job.startsAt(),
                job.endsAt(),
                begun,
                job.needed(),
                counts.booked(),
                counts.confirmed(),
                counts.arrived(),
                job.awaitsDraw() ? 0 : Math.max(0, job.needed() - counts.booked()),
                Math.max(0, counts.arrived() - job.needed()),
                counts.listed() - counts.booked(),
                begun ? awaited : List.of(),
                begun ? List.of() : awaited,
                requireNonNull(atWork.get(true)),
                calling);
    }
}
