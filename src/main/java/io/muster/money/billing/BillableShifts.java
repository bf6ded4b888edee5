package io.muster.money.billing;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import io.muster.people.client.Client;
import io.muster.people.client.Clients;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one reader for bills, sign-off, the billing export, reports and the check, so that they agree. It holds a thousand shifts at a time, locks nothing, and checks no rights. */
@ApplicationScoped
@ReadModel({"job", "punch", "revised_shift", "sign_up"})
public class BillableShifts {
    /** Joins {@code sign_off o} to {@code sign_up s} and {@code job j}, if it is about the shift as it stands. */
    public static final String SIGNED =
            "o.sign_up_id = s.id AND o.client_id = j.client_id AND o.checked_in_at = s.checked_in_at AND o.finished_at = s.finished_at AND o.paid_minutes = s.paid_minutes AND COALESCE(o.pieces, -1) = COALESCE(s.pieces, -1)";

    private static final String SCANNED =
            "(s.status <> 'FINISHED' AND EXISTS (SELECT p.id FROM punch p WHERE p.sign_up_id = s.id AND p.undone_at IS NULL))";

    /** The shifts of a client's jobs that no live bill of theirs has. */
    private static final String IN_NO_BILL =
            " FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.client_id = ? AND (s.status IN ('ADMITTED', 'CHECKED_IN', 'FINISHED') OR "
                    + SCANNED + ")"
                    + " AND NOT EXISTS (SELECT l.id FROM bill_line l WHERE l.sign_up_id = s.id AND l.client_id = j.client_id AND l.live = 1)";

    private static final String JOBS =
            "SELECT id, title, location, start_date, ends_at, cancelled, LEAST(capacity, COALESCE(needed, capacity)) AS needed, team_id, client_id, currency, billing_rate, billing_shift_rate, billing_piece_rate,"
                    + " (hourly_rate IS NOT NULL) AS by_hour, (shift_rate IS NOT NULL) AS by_shift, (piece_rate IS NOT NULL) AS by_piece FROM job";

    private static final int AT_ONCE = 1000;
    private static final int JOBS_AT_ONCE = 500;
    private static final int MOST_SHIFTS = 100_000;

    /** A day on which a client has shifts that are in no bill. */
    record OpenDay(LocalDate startDate, boolean finished) {}

    @Inject
    Clients clients;

    @Inject
    Sql sql;

    /** In order of start. */
    public List<BilledJob> jobs(long organizationId, LocalDate from, LocalDate to) {
        return sql.list(
                BilledJob.class,
                JOBS + " WHERE organization_id = ? AND start_date BETWEEN ? AND ? ORDER BY starts_at, id",
                organizationId,
                from,
                to);
    }

    public BilledJob job(long id) {
        return jobsAmong(List.of(id)).stream().findAny().orElseThrow(() -> Refusal.notFound("job", id));
    }

    /** Everybody who has a place on one of the jobs, did not come to it, or was scanned. */
    public void forEachOn(long organizationId, List<BilledJob> jobs, Consumer<BillableShift> visitor) {
        Map<Long, Client> known = clients.of(organizationId);
        for (List<BilledJob> some : Lists.partition(jobs, JOBS_AT_ONCE)) {
            Map<Long, BilledJob> byId = Maps.uniqueIndex(some, BilledJob::id);
            List<Long> ids = sql.numbers(
                    "SELECT s.id FROM sign_up s WHERE s.job_id IN (?) AND (s.status IN ('PENDING', 'ADMITTED', 'CHECKED_IN', 'FINISHED', 'NO_SHOW') OR "
                            + SCANNED + ") ORDER BY s.id",
                    byId.keySet());
            Lists.partition(ids, AT_ONCE)
                    .forEach(batch -> read(batch, known, any -> byId).forEach(visitor));
        }
    }

    List<BillableShift> on(long organizationId, long jobId) {
        var found = new ArrayList<BillableShift>();
        forEachOn(organizationId, List.of(job(jobId)), found::add);
        return found;
    }

    void forEach(long organizationId, Collection<Long> signUpIds, Consumer<BillableShift> visitor) {
        Map<Long, Client> known = clients.of(organizationId);
        Iterables.partition(signUpIds, AT_ONCE)
                .forEach(batch -> read(batch, known, jobIds -> Maps.uniqueIndex(jobsAmong(jobIds), BilledJob::id))
                        .forEach(visitor));
    }

    /** In order. */
    List<OpenDay> openDays(long clientId, LocalDate last) {
        return sql.list(
                OpenDay.class,
                "SELECT j.start_date, MAX(CASE WHEN s.status = 'FINISHED' THEN 1 ELSE 0 END) AS finished" + IN_NO_BILL
                        + " AND j.start_date <= ? GROUP BY j.start_date ORDER BY j.start_date",
                clientId,
                last);
    }

    List<Long> inNoBill(long clientId, List<LocalDate> days) {
        List<Long> ids = sql.numbers(
                "SELECT s.id" + IN_NO_BILL + " AND j.start_date IN (?) LIMIT ?", clientId, days, MOST_SHIFTS + 1);
        if (ids.size() > MOST_SHIFTS) {
            throw Refusal.of(RefusalCode.TOO_MANY_SHIFTS, MOST_SHIFTS);
        }
        return ids;
    }

    /** Those that a bill has had, and that may be worth something else now. */
    List<Long> changed(long clientId, String currency) {
        return sql.numbers(
                "SELECT DISTINCT l.sign_up_id FROM bill_line l JOIN job j ON j.id = l.job_id WHERE l.client_id = ? AND l.currency = ?"
                        + " AND (l.revision > 1 OR COALESCE(j.client_id, 0) <> l.client_id OR EXISTS (SELECT v.sign_up_id FROM revised_shift v WHERE v.sign_up_id = l.sign_up_id))",
                clientId,
                currency);
    }

    private List<BilledJob> jobsAmong(Collection<Long> ids) {
        return sql.list(BilledJob.class, JOBS + " WHERE id IN (?)", ids);
    }

    private List<BillableShift> read(
            List<Long> ids, Map<Long, Client> known, Function<Set<Long>, Map<Long, BilledJob>> jobsOf) {
        List<BillableShift.Worked> rows = sql.list(
                BillableShift.Worked.class,
                "SELECT s.id, s.job_id, s.worker_id, s.status, " + SCANNED
                        + " AS scanned, s.checked_in_at, s.finished_at, s.break_minutes, s.paid_minutes, s.pieces, s.needs_review, s.pay_items, s.amount, s.currency, o.disputed, o.words"
                        + " FROM sign_up s JOIN job j ON j.id = s.job_id LEFT JOIN sign_off o ON " + SIGNED
                        + " WHERE s.id IN (?) ORDER BY s.id",
                ids);
        ListMultimap<Long, BillableShift.Billed> lines = Multimaps.index(
                sql.list(
                        BillableShift.Billed.class,
                        "SELECT /*+ INDEX(bill_line shift_billed_once) */ sign_up_id, client_id, currency, revision, hourly_rate, shift_rate, piece_rate, with_premiums, amount FROM bill_line WHERE sign_up_id IN (?) AND live = 1 ORDER BY id",
                        ids),
                BillableShift.Billed::signUpId);
        Map<Long, BilledJob> jobs =
                jobsOf.apply(rows.stream().map(BillableShift.Worked::jobId).collect(Collectors.toSet()));
        return rows.stream()
                .map(row -> {
                    BilledJob job = Objects.requireNonNull(jobs.get(row.jobId()));
                    return new BillableShift(
                            row, job, job.clientId() == null ? null : known.get(job.clientId()), lines.get(row.id()));
                })
                .toList();
    }
}
