package io.muster.attendance.roster;

import static java.util.Objects.requireNonNull;

import io.muster.money.wages.SupplementBook;
import io.muster.money.wages.Wages;
import io.muster.platform.Caller;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts of sign-ups, for a coordinator's overview. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class RosterCounts {
    private static final int POINTS = 60;
    private static final int OF_EACH_KIND = 5;
    private static final Duration SOON = Duration.ofDays(2);
    private static final Duration RECENT = Duration.ofDays(31);

    /** What a job may be waiting for. */
    public enum Need {
        ADMISSION,
        WORKERS,
        FINISHING,
        REVIEW
    }

    /** A job, and how many sign-ups or places the need is about. */
    public record Attention(Need need, JobDetails job, int count) {}

    /** How many sign-ups had been made by then, in any state. */
    public record Point(Instant at, int signUps) {}

    @Inject
    SupplementBook supplements;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** A state that no sign-up is in is left out. */
    public Map<SignUpStatus, Integer> tally(Caller caller, long jobId) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        record InStatus(SignUpStatus status, int signUps) {}
        var tally = new EnumMap<SignUpStatus, Integer>(SignUpStatus.class);
        sql.list(
                        InStatus.class,
                        "SELECT status, COUNT(*) AS sign_ups FROM sign_up WHERE job_id = ? GROUP BY status",
                        jobId)
                .forEach(counted -> tally.put(counted.status(), counted.signUps()));
        return tally;
    }

    /** How many finished shifts were paid on other terms than the job has now. None for a caller who could not mend that. */
    public long atAnotherRate(Caller caller, long jobId) {
        JobDetails job = jobs.get(jobId);
        if (!caller.may(Right.PAY_TERMS, jobs.unitOf(caller, jobId))
                || !job.terms().paysMoney()) {
            return 0;
        }
        record Fixed(
                @Nullable BigDecimal hourlyRate,
                @Nullable String currency,
                @Nullable String payTerms,
                long shifts) {
            PayTerms terms() {
                return payTerms == null ? PayTerms.hourly(hourlyRate, currency) : Json.read(payTerms, PayTerms.class);
            }
        }
        return sql
                .list(
                        Fixed.class,
                        "SELECT hourly_rate, currency, pay_terms, COUNT(*) AS shifts FROM sign_up WHERE job_id = ? AND status = 'FINISHED' GROUP BY hourly_rate, currency, pay_terms",
                        jobId)
                .stream()
                // Other supplements matter only if they give the scheduled hours other items.
                .filter(fixed -> !fixed.terms().with(null).equals(job.terms())
                        || !Wages.scheduled(job, fixed.terms())
                                .items()
                                .equals(supplements.scheduled(job).items()))
                .mapToLong(Fixed::shifts)
                .sum();
    }

    /** From the first sign-up to the last, in a bounded number of points. */
    public List<Point> timeline(Caller caller, long jobId) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        record Span(@Nullable Instant earliest, @Nullable Instant latest) {}
        record Bucket(Instant latest, int signUps) {}
        Span span = sql.list(
                        Span.class,
                        "SELECT MIN(created_at) AS earliest, MAX(created_at) AS latest FROM sign_up WHERE job_id = ?",
                        jobId)
                .get(0);
        if (span.earliest() == null || span.latest() == null) {
            return List.of();
        }
        long step = Sql.micros(Duration.between(span.earliest(), span.latest())) / POINTS + 1;
        var points = new ArrayList<Point>();
        int total = 0;
        for (Bucket bucket : sql.list(
                Bucket.class,
                "SELECT MAX(created_at) AS latest, COUNT(*) AS sign_ups FROM (SELECT created_at, FLOOR(TIMESTAMPDIFF(MICROSECOND, CAST(? AS DATETIME(6)), created_at) / "
                        + step + ") AS bucket FROM sign_up WHERE job_id = ?) b GROUP BY bucket ORDER BY bucket",
                span.earliest(),
                jobId)) {
            total += bucket.signUps();
            points.add(new Point(bucket.latest(), total));
        }
        return points;
    }

    /** The earliest few jobs of each need, from the last month on. */
    public List<Attention> attention(Caller caller, long organizationId) {
        Remit remit = caller.remit(Right.READ, organizationId);
        Instant now = clock.instant();
        record Wanted(Need need, long jobId, int howMany) {}
        List<Wanted> found = Stream.of(Need.values())
                .filter(need -> need != Need.REVIEW || caller.may(Right.WAGES, organizationId))
                .flatMap(need -> sql
                        .list(
                                Wanted.class,
                                "SELECT '" + need.name()
                                        + "' AS need, id AS job_id, wanted AS how_many FROM (SELECT j.id, j.starts_at, "
                                        + countOf(need)
                                        + " AS wanted FROM job j WHERE j.organization_id = ? AND j.starts_at > ? AND "
                                        + remit.covering("j.team_id") + " AND "
                                        + (need == Need.REVIEW ? "" : "j.cancelled = FALSE AND ") + whenOf(need)
                                        + ") c WHERE wanted > 0 ORDER BY starts_at, id LIMIT "
                                        + OF_EACH_KIND,
                                organizationId,
                                need == Need.WORKERS ? now : now.minus(RECENT),
                                need == Need.WORKERS ? now.plus(SOON) : need == Need.REVIEW ? now.plus(RECENT) : now)
                        .stream())
                .toList();
        Map<Long, JobDetails> byId = jobs.byId(found.stream().map(Wanted::jobId).collect(Collectors.toSet()));
        return found.stream()
                .filter(wanted -> byId.containsKey(wanted.jobId()))
                .map(wanted -> new Attention(wanted.need(), requireNonNull(byId.get(wanted.jobId())), wanted.howMany()))
                .toList();
    }

    private static String countOf(Need need) {
        return switch (need) {
            case ADMISSION -> countIn(SignUpStatus.PENDING);
            case WORKERS ->
                "CASE WHEN j.draw_at IS NULL OR j.drawn = TRUE THEN j.remaining - j.capacity + COALESCE(j.needed, j.capacity) ELSE 0 END";
            case FINISHING -> countIn(SignUpStatus.ADMITTED) + " + " + countIn(SignUpStatus.CHECKED_IN);
            case REVIEW ->
                "(SELECT /*+ INDEX(s sign_up_reviews) */ COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.needs_review = TRUE AND s.status = 'FINISHED')";
        };
    }

    /** One state at a time: for several, MySQL would read those of all jobs for each job. */
    private static String countIn(SignUpStatus status) {
        return "(SELECT /*+ INDEX(s sign_up_by_status) */ COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.status = '"
                + status.name() + "')";
    }

    private static String whenOf(Need need) {
        return switch (need) {
            case ADMISSION -> "j.ends_at > ?";
            case WORKERS, REVIEW -> "j.starts_at < ?";
            case FINISHING -> "j.ends_at <= ?";
        };
    }
}
