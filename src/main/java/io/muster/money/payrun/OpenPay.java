package io.muster.money.payrun;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what is open for a run. It locks no sign-up: a change that it misses is a difference in the next run. */
@ApplicationScoped
@ReadModel({"job", "punch", "sign_up"})
class OpenPay {
    private static final int AT_ONCE = 1000;
    private static final int MOST_SHIFTS = 100_000;
    private static final List<SignUpStatus> WORKING =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** Of {@code job j}, in the currency that the parameter names. */
    private static final String PAYS =
            "(j.currency = ? AND (COALESCE(j.hourly_rate, j.shift_rate, j.piece_rate) IS NOT NULL OR j.allowances IS NOT NULL))";

    /** Of {@code sign_up s}: they are checked in, or were scanned at a door that could not check them in. */
    private static final String CAME =
            "(s.status <> 'FINISHED' AND (s.status = 'CHECKED_IN' OR EXISTS (SELECT p.id FROM punch p WHERE p.sign_up_id = s.id AND p.undone_at IS NULL)))";

    /** The same, in the currency that both parameters name: it is not simply paid as it stands. */
    private static final String UNSETTLED =
            "(s.needs_review = TRUE OR s.status IN ('ADMITTED', 'CHECKED_IN') OR CASE WHEN s.currency = ? THEN COALESCE(s.amount, 0) ELSE 0 END"
                    + " <> (SELECT COALESCE(SUM(l.amount), 0) FROM pay_line l WHERE l.sign_up_id = s.id AND l.currency = ? AND l.live = 1))";

    /** An organization's shifts that are in no run and may have earned something. After the organization, the parameters are the currency and the time before which a job must have ended for being admitted to count. */
    private static final String IN_NO_RUN = " FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ?"
            + " AND (s.amount <> 0 OR (s.amount = 0 AND s.needs_review = TRUE) OR (" + PAYS + " AND (" + CAME
            + " OR (s.status = 'ADMITTED' AND j.ends_at < ?))))"
            + " AND NOT EXISTS (SELECT l.id FROM pay_line l WHERE l.sign_up_id = s.id AND l.live = 1)";

    /** A day with shifts that are in no run. {@code earned} says that one has an amount in the run's currency. */
    private record OpenDay(LocalDate startDate, boolean earned) {}

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** A run that records what was paid elsewhere has only its own days, and covers none for later runs. */
    RunPlan plan(long organizationId, PayRuns.RunRequest request) {
        String currency = request.currency();
        boolean elsewhere = Boolean.TRUE.equals(request.paidElsewhere());
        var plan = new RunPlan(currency, elsewhere);
        var coverage = new Coverage(
                new Coverage.Period(request.from(), request.to()),
                elsewhere ? List.of() : livePeriods(organizationId, request));
        String scope = scopeOf(request);
        var ids = new TreeSet<>(atMost(sql.numbers(
                "SELECT s.id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND j.start_date BETWEEN ? AND ? AND s.status IN (?)"
                        + scope + " LIMIT ?",
                organizationId,
                request.from(),
                request.to(),
                WORKING,
                MOST_SHIFTS + 1)));
        var held = new HashSet<Long>();
        if (!elsewhere) {
            held.addAll(sql.numbers(
                    "SELECT s.id FROM held_shift h JOIN sign_up s ON s.id = h.sign_up_id JOIN job j ON j.id = s.job_id WHERE h.organization_id = ? AND j.start_date <= ? AND "
                            + UNSETTLED + scope,
                    organizationId,
                    request.to(),
                    currency,
                    currency));
            ids.addAll(held);
            ids.addAll(sql.numbers(
                    "SELECT s.id FROM revised_shift v JOIN sign_up s ON s.id = v.sign_up_id JOIN job j ON j.id = s.job_id WHERE v.organization_id = ? AND "
                            + UNSETTLED + scope,
                    organizationId,
                    currency,
                    currency));
            List<OpenDay> days = openDays(organizationId, currency, scope, coverage);
            ids.addAll(inNoRun(
                    organizationId,
                    currency,
                    scope,
                    days.stream().map(OpenDay::startDate).collect(Collectors.groupingBy(coverage::of))));
            days.stream()
                    .filter(day -> day.earned() && coverage.of(day.startDate()) == Coverage.Timing.EARLIER)
                    .findFirst()
                    .ifPresent(day -> plan.setFirstGap(coverage.gapFrom(day.startDate())));
        }
        Iterables.partition(ids, AT_ONCE)
                .forEach(some -> shifts(some, currency)
                        .forEach(shift -> plan.add(
                                shift,
                                held.contains(shift.signUpId()) ? Coverage.Timing.DUE : coverage.of(shift.day()))));
        if (!elsewhere) {
            adjustments(organizationId, currency).stream()
                    .filter(line -> request.teamId() == null
                            ? request.workers().isEmpty() || request.workers().contains(line.workerId())
                            : !plan.linesOf(line.workerId()).isEmpty())
                    .forEach(plan::add);
        }
        return plan;
    }

    /** SQL for {@code job j} and {@code sign_up s}, to follow another condition. It holds only numbers. */
    private static String scopeOf(PayRuns.RunRequest request) {
        return (request.teamId() == null ? "" : " AND j.team_id = " + request.teamId())
                + (request.workers().isEmpty()
                        ? ""
                        : " AND s.worker_id IN (" + Joiner.on(", ").join(request.workers()) + ")");
    }

    /** The next runs take these shifts, although none covers their days. Call with the book locked. */
    void hold(long organizationId, Set<Long> signUpIds) {
        var fresh = new TreeSet<>(signUpIds);
        sql.numbers("SELECT sign_up_id FROM held_shift WHERE organization_id = ?", organizationId)
                .forEach(fresh::remove);
        sql.insert(
                "held_shift (organization_id, sign_up_id)",
                fresh.stream().map(id -> List.of(organizationId, id)).toList());
    }

    /** A run for a team or for some workers covers its days only for later runs of the same. */
    private List<Coverage.Period> livePeriods(long organizationId, PayRuns.RunRequest request) {
        return sql.list(
                Coverage.Period.class,
                "SELECT first_day, last_day FROM pay_run WHERE organization_id = ? AND currency = ? AND status <> 'VOID' AND paid_elsewhere = FALSE AND (team_id IS NULL OR team_id = ?) AND (worker_ids IS NULL OR worker_ids = ?)",
                organizationId,
                request.currency(),
                request.teamId(),
                Json.writeList(request.workers()));
    }

    /** All that were worked on the days that are due. Of the earlier ones, and of those who were only admitted, the latest are enough for the list of what is left out. */
    private List<Long> inNoRun(
            long organizationId, String currency, String scope, Map<Coverage.Timing, List<LocalDate>> days) {
        String select =
                "SELECT s.id" + IN_NO_RUN + scope + " AND j.start_date IN (?) ORDER BY j.start_date DESC, s.id LIMIT ?";
        List<LocalDate> due = days.getOrDefault(Coverage.Timing.DUE, List.of());
        return Stream.of(
                        atMost(sql.numbers(select, organizationId, currency, Instant.EPOCH, due, MOST_SHIFTS + 1)),
                        sql.numbers(
                                select,
                                organizationId,
                                currency,
                                Instant.EPOCH,
                                days.getOrDefault(Coverage.Timing.EARLIER, List.of()),
                                RunPlan.MOST_LISTED),
                        sql.numbers(select, organizationId, currency, clock.instant(), due, RunPlan.MOST_LISTED))
                .flatMap(List::stream)
                .toList();
    }

    /** In order. Their number, unlike that of their shifts, needs no limit. */
    private List<OpenDay> openDays(long organizationId, String currency, String scope, Coverage coverage) {
        return sql.list(
                OpenDay.class,
                "SELECT j.start_date, MAX(CASE WHEN s.currency = ? AND s.amount <> 0 AND NOT EXISTS (SELECT h.sign_up_id FROM held_shift h WHERE h.organization_id = j.organization_id AND h.sign_up_id = s.id) THEN 1 ELSE 0 END) AS earned"
                        + IN_NO_RUN + scope + " AND j.start_date <= ? GROUP BY j.start_date ORDER BY j.start_date",
                currency,
                organizationId,
                currency,
                clock.instant(),
                coverage.lastDay());
    }

    private static List<Long> atMost(List<Long> ids) {
        if (ids.size() > MOST_SHIFTS) {
            throw Refusal.of(RefusalCode.TOO_MANY_SHIFTS, MOST_SHIFTS);
        }
        return ids;
    }

    private List<RunPlan.Shift> shifts(List<Long> ids, String currency) {
        record ShiftJob(
                long signUpId, LocalDate startDate, String title, Instant endsAt, boolean payable, boolean came) {}
        record Settled(long signUpId, BigDecimal settled, int lastRevision) {}
        Map<Long, ShiftJob> jobOf = Maps.uniqueIndex(
                sql.list(
                        ShiftJob.class,
                        "SELECT s.id AS sign_up_id, j.start_date, j.title, j.ends_at, CASE WHEN " + PAYS
                                + " THEN 1 ELSE 0 END AS payable, CASE WHEN " + CAME
                                + " THEN 1 ELSE 0 END AS came FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.id IN (?)",
                        currency,
                        ids),
                ShiftJob::signUpId);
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
                    boolean stillToFinish = job.came()
                            || (signUp.status() == SignUpStatus.ADMITTED
                                    && (inRun != null || job.endsAt().isBefore(now)));
                    return new RunPlan.Shift(
                            signUp.id(),
                            signUp.workerId(),
                            job.startDate(),
                            job.title(),
                            stillToFinish,
                            job.came(),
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
