package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.people.member.Merging;
import io.muster.people.member.Reliability;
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

    private record Sums(Reliability kept, long paidMinutes, long creditedMinutes, BigDecimal amount) {
        static Sums of(Reliability kept) {
            return new Sums(kept, 0, 0, BigDecimal.ZERO);
        }

        Sums plus(Sums more) {
            return new Sums(
                    kept.plus(more.kept),
                    paidMinutes + more.paidMinutes,
                    creditedMinutes + more.creditedMinutes,
                    amount.add(more.amount));
        }

        boolean areZero() {
            return kept.equals(Reliability.NONE) && paidMinutes == 0 && creditedMinutes == 0 && amount.signum() == 0;
        }
    }

    private record Total(
            long workerId,
            String currency,
            int shifts,
            int late,
            int cancelledLate,
            int noShows,
            long paidMinutes,
            long creditedMinutes,
            BigDecimal amount) {
        Sums sums() {
            return new Sums(
                    new Reliability(shifts, late, cancelledLate, noShows), paidMinutes, creditedMinutes, amount);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    Lapses lapses;

    @Inject
    Sql sql;

    @Override
    public Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds) {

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
        totals(organizationId, accountIds)
                .forEach(total -> records.merge(
                        total.workerId(),
                        new WorkRecord(total.sums().kept(), total.creditedMinutes(), 0),
                        WorkRecord::plus));
        // Not kept as a sum, which every sign-up in a rush would have to write.
        sql.list(Held.class, """
                SELECT /*+ JOIN_ORDER(s, j) INDEX(s sign_up_states) */ s.worker_id, j.starts_at, j.ends_at, COALESCE(j.break_minutes, 0) AS break_minutes, j.credit_factor
                FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id IN (?) AND s.status IN ('PENDING', 'ADMITTED', 'CHECKED_IN') AND j.organization_id = ? AND j.cancelled = FALSE""", accountIds, organizationId)
                .forEach(held -> records.merge(
                        held.workerId(), new WorkRecord(Reliability.NONE, 0, held.credited()), WorkRecord::plus));
        return records;
    }

    @Override
    public Map<Long, Reliability> reliabilityOf(long organizationId, Collection<Long> accountIds) {
        return totals(organizationId, accountIds).stream()
                .collect(Collectors.toMap(Total::workerId, total -> total.sums().kept(), Reliability::plus));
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

    void followLapses(JobDetails job, List<Change> changes) {
        addLapses(job, lapses.follow(job, changes));
    }

    /** A new factor, which has two decimals, or new times also count for those who have finished. It comes first, because other observers may finish more. */
    void countAgain(@Observes @Priority(JobEvent.Changed.RECORD) JobEvent.Changed event) {
        for (JobEvent.Revision revision : event.revisions()) {
            JobDetails before = revision.before();
            if (before != null
                    && (before.credited(100) != revision.after().credited(100)
                            || !before.startsAt().equals(revision.after().startsAt())
                            || !before.endsAt().equals(revision.after().endsAt()))) {
                var differences = new HashMap<Key, Sums>();
                List<SignUpDetails> all = signUps.inStates(before.id(), List.of(SignUpStatus.FINISHED));
                for (SignUpDetails finished : all) {
                    count(before, finished, -1, differences);
                    count(revision.after(), finished, 1, differences);
                }
                add(before.organizationId(), differences);
                addLapses(before, lapses.reconsider(revision.after(), all));
            }
        }
    }

    void move(Merging merging) {
        add(
                merging.organizationId(),
                totals(merging.organizationId(), List.of(merging.twinId())).stream()
                        .collect(Collectors.toMap(total -> new Key(merging.keptId(), total.currency()), Total::sums)));
        sql.update(
                "DELETE FROM work_total WHERE worker_id = ? AND organization_id = ?",
                merging.twinId(),
                merging.organizationId());
    }

    private List<Total> totals(long organizationId, Collection<Long> accountIds) {
        return sql.list(
                Total.class,
                "SELECT worker_id, currency, shifts, late, cancelled_late, no_shows, paid_minutes, credited_minutes, amount FROM work_total WHERE worker_id IN (?) AND organization_id = ?",
                accountIds,
                organizationId);
    }

    private void addLapses(JobDetails job, Map<Long, Reliability> byWorker) {
        add(
                job.organizationId(),
                byWorker.entrySet().stream()
                        .collect(Collectors.toMap(one -> new Key(one.getKey(), ""), one -> Sums.of(one.getValue()))));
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
                sums.kept().came(),
                sums.kept().late(),
                sums.kept().cancelledLate(),
                sums.kept().absent(),
                sums.paidMinutes(),
                sums.creditedMinutes(),
                sums.amount())));
        sql.insert(
                "work_total (worker_id, organization_id, currency, shifts, late, cancelled_late, no_shows, paid_minutes, credited_minutes, amount)",
                "(?)",
                " ON DUPLICATE KEY UPDATE shifts = shifts + VALUES(shifts), no_shows = no_shows + VALUES(no_shows), paid_minutes = paid_minutes + VALUES(paid_minutes),"
                        + " late = late + VALUES(late), cancelled_late = cancelled_late + VALUES(cancelled_late), credited_minutes = credited_minutes + VALUES(credited_minutes), amount = amount + VALUES(amount)",
                rows);
    }

    private static void count(JobDetails job, SignUpDetails signUp, int sign, Map<Key, Sums> into) {
        if (signUp.status() == SignUpStatus.NO_SHOW) {
            into.merge(new Key(signUp.workerId(), ""), Sums.of(new Reliability(0, 0, 0, sign)), Sums::plus);
        } else if (signUp.status() == SignUpStatus.FINISHED) {
            Optional<Pay> pay = Optional.ofNullable(signUp.pay());
            Optional<BigDecimal> amount = pay.map(Pay::amount);
            into.merge(
                    new Key(
                            signUp.workerId(),
                            amount.isEmpty() ? "" : pay.map(Pay::currency).orElse("")),
                    new Sums(
                            new Reliability(sign, 0, 0, 0),
                            sign * pay.map(Pay::paidMinutes).orElse(0L),
                            sign * job.credited(pay.map(Pay::paidMinutes).orElse(0L)),
                            amount.orElse(BigDecimal.ZERO).multiply(BigDecimal.valueOf(sign))),
                    Sums::plus);
        }
    }
}
