package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.people.member.Merging;
import io.muster.people.member.WorkRecords;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What each worker has done for each organization, kept in the transaction of every change, so that no page needs to add up their past. */
@ApplicationScoped
@ReadModel("job")
public class WorkTotals implements WorkRecords {
    /** Of one worker's finished shifts. {@code currency} is empty for those without an amount. */
    public record Earned(String currency, long paidMinutes, BigDecimal amount) {}

    private record Key(long workerId, String currency) {}

    private record Sums(int shifts, int noShows, long paidMinutes, long creditedMinutes, BigDecimal amount) {
        Sums plus(Sums more) {
            return new Sums(
                    shifts + more.shifts,
                    noShows + more.noShows,
                    paidMinutes + more.paidMinutes,
                    creditedMinutes + more.creditedMinutes,
                    amount.add(more.amount));
        }

        boolean areZero() {
            return shifts == 0 && noShows == 0 && paidMinutes == 0 && creditedMinutes == 0 && amount.signum() == 0;
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    Sql sql;

    @Override
    public Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds) {
        record Counts(long workerId, int shifts, int noShows, long creditedMinutes) {}
        record Held(
                long workerId,
                Instant startsAt,
                Instant endsAt,
                int breakMinutes,
                @Nullable BigDecimal creditFactor) {
            long credited() {
                return JobDetails.credited(
                        Math.max(0, Duration.between(startsAt, endsAt).toMinutes() - breakMinutes), creditFactor);
            }
        }
        var records = new HashMap<Long, WorkRecord>();
        sql.list(
                        Counts.class,
                        "SELECT worker_id, shifts, no_shows, credited_minutes FROM work_total WHERE worker_id IN (?) AND organization_id = ?",
                        accountIds,
                        organizationId)
                .forEach(counts -> records.merge(
                        counts.workerId(),
                        new WorkRecord(counts.shifts(), counts.noShows(), counts.creditedMinutes(), 0),
                        WorkRecord::plus));
        // Not kept as a sum, which every sign-up in a rush would have to write.
        sql.list(Held.class, """
                SELECT /*+ JOIN_ORDER(s, j) INDEX(s sign_up_states) */ s.worker_id, j.starts_at, j.ends_at, COALESCE(j.break_minutes, 0) AS break_minutes, j.credit_factor
                FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id IN (?) AND s.status IN ('PENDING', 'ADMITTED', 'CHECKED_IN') AND j.organization_id = ? AND j.cancelled = FALSE""", accountIds, organizationId)
                .forEach(held ->
                        records.merge(held.workerId(), new WorkRecord(0, 0, 0, held.credited()), WorkRecord::plus));
        return records;
    }

    /** With all organizations. Checks no rights. */
    public List<Earned> earnedBy(long workerId) {
        return sql.list(
                Earned.class,
                "SELECT currency, SUM(paid_minutes) AS paid_minutes, SUM(amount) AS amount FROM work_total WHERE worker_id = ? AND shifts > 0 GROUP BY currency",
                workerId);
    }

    void follow(JobDetails job, List<Change> changes) {
        var differences = new HashMap<Key, Sums>();
        for (Change change : changes) {
            count(job, requireNonNull(change.before()), -1, differences);
            count(job, change.after(), 1, differences);
        }
        add(job.organizationId(), differences);
    }

    /** A factor has two decimals. A new one also counts for those who have finished. It comes first, because other observers may finish more. */
    void creditAgain(@Observes @Priority(JobEvent.Changed.RECORD) JobEvent.Changed event) {
        for (JobEvent.Revision revision : event.revisions()) {
            JobDetails before = revision.before();
            if (before != null && before.credited(100) != revision.after().credited(100)) {
                var differences = new HashMap<Key, Sums>();
                for (SignUpDetails finished : signUps.inStates(before.id(), List.of(SignUpStatus.FINISHED))) {
                    count(before, finished, -1, differences);
                    count(revision.after(), finished, 1, differences);
                }
                add(before.organizationId(), differences);
            }
        }
    }

    void move(Merging merging) {
        record Kept(
                String currency, int shifts, int noShows, long paidMinutes, long creditedMinutes, BigDecimal amount) {}
        add(
                merging.organizationId(),
                sql
                        .list(
                                Kept.class,
                                "SELECT currency, shifts, no_shows, paid_minutes, credited_minutes, amount FROM work_total WHERE worker_id = ? AND organization_id = ?",
                                merging.twinId(),
                                merging.organizationId())
                        .stream()
                        .collect(Collectors.toMap(
                                row -> new Key(merging.keptId(), row.currency()),
                                row -> new Sums(
                                        row.shifts(),
                                        row.noShows(),
                                        row.paidMinutes(),
                                        row.creditedMinutes(),
                                        row.amount()))));
        sql.update(
                "DELETE FROM work_total WHERE worker_id = ? AND organization_id = ?",
                merging.twinId(),
                merging.organizationId());
    }

    /** The rows are written in order of worker, so two jobs' changes cannot deadlock on them. */
    private void add(long organizationId, Map<Key, Sums> differences) {
        var sorted =
                new TreeMap<Key, Sums>(Comparator.comparingLong(Key::workerId).thenComparing(Key::currency));
        sorted.putAll(Maps.filterValues(differences, sums -> !sums.areZero()));
        var rows = new ArrayList<List<Object>>();
        sorted.forEach((key, sums) -> rows.add(List.of(
                key.workerId(),
                organizationId,
                key.currency(),
                sums.shifts(),
                sums.noShows(),
                sums.paidMinutes(),
                sums.creditedMinutes(),
                sums.amount())));
        sql.insert(
                "work_total (worker_id, organization_id, currency, shifts, no_shows, paid_minutes, credited_minutes, amount)",
                "(?)",
                " ON DUPLICATE KEY UPDATE shifts = shifts + VALUES(shifts), no_shows = no_shows + VALUES(no_shows), paid_minutes = paid_minutes + VALUES(paid_minutes),"
                        + " credited_minutes = credited_minutes + VALUES(credited_minutes), amount = amount + VALUES(amount)",
                rows);
    }

    private static void count(JobDetails job, SignUpDetails signUp, int sign, Map<Key, Sums> into) {
        if (signUp.status() == SignUpStatus.NO_SHOW) {
            into.merge(new Key(signUp.workerId(), ""), new Sums(0, sign, 0, 0, BigDecimal.ZERO), Sums::plus);
        } else if (signUp.status() == SignUpStatus.FINISHED) {
            Optional<Pay> pay = Optional.ofNullable(signUp.pay());
            Optional<BigDecimal> amount = pay.map(Pay::amount);
            into.merge(
                    new Key(
                            signUp.workerId(),
                            amount.isEmpty() ? "" : pay.map(Pay::currency).orElse("")),
                    new Sums(
                            sign,
                            0,
                            sign * pay.map(Pay::paidMinutes).orElse(0L),
                            sign * job.credited(pay.map(Pay::paidMinutes).orElse(0L)),
                            amount.orElse(BigDecimal.ZERO).multiply(BigDecimal.valueOf(sign))),
                    Sums::plus);
        }
    }
}
