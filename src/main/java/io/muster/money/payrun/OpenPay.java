package io.muster.money.payrun;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpsChanged;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds what is open for a run. It locks no sign-up: a change that it misses is a difference in the next run. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
class OpenPay {

    private static final int AT_ONCE = 1000;
    private static final int MOST_SHIFTS = 100_000;
    private static final int LOOK_BACK_DAYS = 62;
    private static final List<SignUpStatus> WORKING =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** Of {@code sign_up s}, in the currency that both parameters name: it is not simply paid as it stands. So no run loads the whole past. */
    private static final String UNSETTLED =
            "(s.needs_review = TRUE OR s.status IN ('ADMITTED', 'CHECKED_IN')  OR CASE WHEN s.currency = ? THEN COALESCE(s.amount, 0) ELSE 0 END"
                    + " <> (SELECT COALESCE(SUM(l.amount), 0) FROM pay_line l WHERE l.sign_up_id = s.id AND l.currency = ? AND l.live = 1))";

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    RunPlan plan(long organizationId, PayRuns.RunRequest request) {
        boolean elsewhere = Boolean.TRUE.equals(request.paidElsewhere());
        var plan = new RunPlan(request.currency(), elsewhere);
        var due = new HashSet<>(sql.numbers(
                "SELECT s.id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND j.start_date BETWEEN ? AND ? AND s.status IN (?) LIMIT ?",
                organizationId,
                request.from(),
                request.to(),
                WORKING,
                MOST_SHIFTS + 1));
        if (due.size() > MOST_SHIFTS) {
            throw Refusal.of(RefusalCode.TOO_MANY_SHIFTS, MOST_SHIFTS);
        }
        var all = new TreeSet<Long>();
        if (!elsewhere) {
            due.addAll(sql.numbers(
                    "SELECT s.id FROM carried_shift c JOIN sign_up s ON s.id = c.sign_up_id JOIN job j ON j.id = s.job_id WHERE c.organization_id = ? AND j.start_date <= ? AND "
                            + UNSETTLED,
                    organizationId,
                    request.to(),
                    request.currency(),
                    request.currency()));
            // A shift that was worth nothing when a run covered its day has no line, and is a difference all the same.
            record Revised(long id, @Nullable Long coveringRunId) {}
            for (Revised revised : sql.list(
                    Revised.class,
                    "SELECT s.id, (SELECT MAX(r.id) FROM pay_run r WHERE r.organization_id = v.organization_id AND r.status <> 'VOID' AND r.paid_elsewhere = FALSE AND r.currency = s.currency AND j.start_date BETWEEN r.first_day AND r.last_day) AS covering_run_id"
                            + " FROM revised_shift v JOIN sign_up s ON s.id = v.sign_up_id JOIN job j ON j.id = s.job_id WHERE v.organization_id = ? AND "
                            + UNSETTLED,
                    organizationId,
                    request.currency(),
                    request.currency())) {
                (revised.coveringRunId() == null ? all : due).add(revised.id());
            }
            adjustments(organizationId, request.currency()).forEach(plan::add);
        }
        all.addAll(due);
        Iterables.partition(all, AT_ONCE)
                .forEach(ids -> shifts(ids, request.currency())
                        .forEach(shift -> plan.add(shift, due.contains(shift.signUpId()))));
        return plan;
    }

    @Nullable
    LocalDate unsettledSince(long organizationId, PayRuns.RunRequest request) {
        boolean first = !sql.exists(
                "SELECT id FROM pay_run WHERE organization_id = ? AND currency = ? AND status <> 'VOID' LIMIT 1",
                organizationId,
                request.currency());
        return sql.first(
                        LocalDate.class,
                        """
    SELECT MIN(j.start_date) FROM job j WHERE j.organization_id = ? AND j.start_date >= ? AND j.start_date < ? AND EXISTS (
      SELECT s.id FROM sign_up s WHERE s.job_id = j.id AND s.status = 'FINISHED' AND s.currency = ? AND s.amount <> 0
        AND NOT EXISTS (SELECT l.id FROM pay_line l WHERE l.sign_up_id = s.id AND l.live = 1)
        AND NOT EXISTS (SELECT c.run_id FROM carried_shift c WHERE c.organization_id = j.organization_id AND c.sign_up_id = s.id))""",
                        organizationId,
                        first ? LocalDate.EPOCH : request.from().minusDays(LOOK_BACK_DAYS),
                        request.from(),
                        request.currency())
                .orElse(null);
    }

    /** The next runs take these shifts whatever their period. Call with the book locked. */
    void carry(long organizationId, long runId, Set<Long> signUpIds) {
        var fresh = new TreeSet<>(signUpIds);
        sql.numbers(
                        "SELECT sign_up_id FROM carried_shift WHERE organization_id = ? AND run_id = ?",
                        organizationId,
                        runId)
                .forEach(fresh::remove);
        sql.insert(
                "carried_shift (organization_id, sign_up_id, run_id)",
                fresh.stream().map(id -> List.of(organizationId, id, runId)).toList());
    }

    /** In the transaction of the change, so no difference can be lost. A flag or an approval changes no amount. */
    void noteRevisions(@Observes SignUpsChanged event) {
        List<Long> ids = event.changes().stream()
                .filter(change -> change.cause() != SignUpsChanged.Cause.OTHER_SHIFT
                        && change.cause() != SignUpsChanged.Cause.APPROVAL
                        && change.before() != null
                        && change.before().status() == SignUpStatus.FINISHED)
                .map(change -> change.after().id())
                .toList();
        if (!ids.isEmpty()) {
            Set<Long> known =
                    Set.copyOf(sql.numbers("SELECT sign_up_id FROM revised_shift WHERE sign_up_id IN (?)", ids));
            sql.insert(
                    "revised_shift (sign_up_id, organization_id)",
                    ids.stream()
                            .filter(id -> !known.contains(id))
                            .map(id -> List.of(id, event.job().organizationId()))
                            .toList());
        }
    }

    private List<RunPlan.Shift> shifts(List<Long> ids, String currency) {
        record ShiftJob(long signUpId, LocalDate startDate, String title, Instant endsAt, boolean payable) {}
        record Settled(long signUpId, BigDecimal settled, int lastRevision) {}
        Map<Long, ShiftJob> jobOf = Maps.uniqueIndex(sql.list(ShiftJob.class, """
    SELECT s.id AS sign_up_id, j.start_date, j.title, j.ends_at, CASE WHEN j.currency = ? AND (COALESCE(j.hourly_rate, j.shift_rate, j.piece_rate) IS NOT NULL OR j.allowances IS NOT NULL) THEN 1 ELSE 0 END AS payable
    FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.id IN (?)""", currency, ids), ShiftJob::signUpId);
        Map<Long, Settled> inRuns = Maps.uniqueIndex(
                sql.list(
                        Settled.class,
                        "SELECT sign_up_id, SUM(CASE WHEN currency = ? THEN amount ELSE 0 END) AS settled, MAX(CASE WHEN currency = ? THEN revision ELSE 0 END) AS last_revision FROM pay_line WHERE sign_up_id IN (?) AND live = 1 GROUP BY sign_up_id",
                        currency,
                        currency,
                        ids),
                Settled::signUpId);
        Instant now = clock.instant();
        return signUps.select("s.id IN (?) ORDER BY s.id", ids).stream()
                .map(signUp -> {
                    ShiftJob job = Objects.requireNonNull(jobOf.get(signUp.id()));
                    Settled inRun = inRuns.get(signUp.id());
                    boolean stillToFinish = signUp.status() == SignUpStatus.CHECKED_IN
                            || (signUp.status() == SignUpStatus.ADMITTED
                                    && job.endsAt().isBefore(now));
                    return new RunPlan.Shift(
                            signUp.id(),
                            signUp.workerId(),
                            job.startDate(),
                            job.title(),
                            stillToFinish,
                            signUp.pay(),
                            inRun == null ? BigDecimal.ZERO : inRun.settled(),
                            inRun == null ? 0 : inRun.lastRevision(),
                            inRun != null,
                            job.payable());
                })
                .toList();
    }

    private List<RunPlan.PayLine> adjustments(long organizationId, String currency) {
        ZoneId zone = jobs.zoneOf(organizationId).orElse(ZoneOffset.UTC);
        record OpenAdjustment(
                long id, long workerId, LineKind kind, Instant createdAt, String label, BigDecimal amount) {}
        return sql
                .list(
                        OpenAdjustment.class,
                        "SELECT a.id, a.worker_id, a.kind, a.created_at, a.label, a.amount FROM adjustment a WHERE a.organization_id = ? AND a.currency = ? AND a.withdrawn_by IS NULL AND NOT EXISTS (SELECT l.id FROM pay_line l WHERE l.adjustment_id = a.id AND l.live = 1) ORDER BY a.id",
                        organizationId,
                        currency)
                .stream()
                .map(one -> new RunPlan.PayLine(
                        one.workerId(),
                        one.kind(),
                        null,
                        one.id(),
                        1,
                        LocalDate.ofInstant(one.createdAt(), zone),
                        one.label(),
                        null,
                        null,
                        Money.plain(one.amount(), currency)))
                .toList();
    }
}
