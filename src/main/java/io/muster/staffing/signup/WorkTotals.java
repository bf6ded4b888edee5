package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.people.member.WorkRecords;
import io.muster.platform.db.Sql;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What each worker has done for each organization, kept in the transaction of every change, so that no page needs to add up their past. */
@ApplicationScoped
public class WorkTotals implements WorkRecords {
    /** Of one worker's finished shifts. {@code currency} is empty for those without an amount. */
    public record Earned(String currency, long paidMinutes, BigDecimal amount) {}

    private record Key(long workerId, String currency) {}

    private record Sums(int shifts, int noShows, long paidMinutes, BigDecimal amount) {
        Sums plus(Sums more) {
            return new Sums(
                    shifts + more.shifts,
                    noShows + more.noShows,
                    paidMinutes + more.paidMinutes,
                    amount.add(more.amount));
        }

        boolean areZero() {
            return shifts == 0 && noShows == 0 && paidMinutes == 0 && amount.signum() == 0;
        }
    }

    @Inject
    Sql sql;

    @Override
    public Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds) {
        record Counts(long workerId, int worked, int noShows) {}
        return sql
                .list(
                        Counts.class,
                        "SELECT worker_id, SUM(shifts) AS worked, SUM(no_shows) AS no_shows FROM work_total WHERE worker_id IN (?) AND organization_id = ? GROUP BY worker_id",
                        accountIds,
                        organizationId)
                .stream()
                .collect(Collectors.toMap(
                        Counts::workerId, counts -> new WorkRecord(counts.worked(), counts.noShows())));
    }

    /** With all organizations. Checks no rights. */
    public List<Earned> earnedBy(long workerId) {
        return sql.list(
                Earned.class,
                "SELECT currency, SUM(paid_minutes) AS paid_minutes, SUM(amount) AS amount FROM work_total WHERE worker_id = ? AND shifts > 0 GROUP BY currency",
                workerId);
    }

    /** The rows are written in order of worker, so two jobs' changes cannot deadlock on them. */
    void follow(long organizationId, List<Change> changes) {
        var differences =
                new TreeMap<Key, Sums>(Comparator.comparingLong(Key::workerId).thenComparing(Key::currency));
        for (Change change : changes) {
            count(requireNonNull(change.before()), -1, differences);
            count(change.after(), 1, differences);
        }
        differences.values().removeIf(Sums::areZero);
        var rows = new ArrayList<List<Object>>();
        differences.forEach((key, sums) -> rows.add(List.of(
                key.workerId(),
                organizationId,
                key.currency(),
                sums.shifts(),
                sums.noShows(),
                sums.paidMinutes(),
                sums.amount())));
        sql.insert(
                "work_total (worker_id, organization_id, currency, shifts, no_shows, paid_minutes, amount)",
                "(?)",
                " ON DUPLICATE KEY UPDATE shifts = shifts + VALUES(shifts), no_shows = no_shows + VALUES(no_shows),"
                        + " paid_minutes = paid_minutes + VALUES(paid_minutes), amount = amount + VALUES(amount)",
                rows);
    }

    private static void count(SignUpDetails signUp, int sign, Map<Key, Sums> into) {
        if (signUp.status() == SignUpStatus.NO_SHOW) {
            into.merge(new Key(signUp.workerId(), ""), new Sums(0, sign, 0, BigDecimal.ZERO), Sums::plus);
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
                            amount.orElse(BigDecimal.ZERO).multiply(BigDecimal.valueOf(sign))),
                    Sums::plus);
        }
    }
}
