package io.muster.signup;

import com.google.common.collect.Streams;
import io.muster.job.JobDetails;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.text.Money;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code sign_up} table. Its rows are written many at a time or conditionally, so they are not entities. */
@ApplicationScoped
class SignUpStore {
    /** A worker has one live sign-up on a job. */
    static final UniqueKey ONCE = new UniqueKey("sign_up", "sign_up_once");

    static final List<SignUpStatus> OCCUPYING = SignUpStatus.where(SignUpStatus::occupiesPlace);

    private static final String COLUMNS =
            "s.id, s.job_id, s.worker_id, s.status, s.offer_expires_at, s.reason, s.created_at, s.checked_in_at, s.finished_at,"
                    + " s.break_minutes, s.paid_minutes, s.hourly_rate, s.currency, s.amount, s.needs_review";

    /** Left to its statistics, MySQL at times reads the whole table for each job instead. */
    private static final String BY_JOB = "INDEX(s sign_up_roster)";

    @Inject
    Sql sql;

    SignUp get(long id) {
        return select("s.id = ?", id).stream().findFirst().orElseThrow(() -> Refusal.notFound("sign-up", id));
    }

    List<SignUp> select(String where, Object... arguments) {
        return sql.list("SELECT " + COLUMNS + " FROM sign_up s WHERE " + where, SignUpStore::read, arguments);
    }

    /** One page of the job's sign-ups in these states, oldest first. */
    List<SignUp> page(long jobId, Collection<SignUpStatus> states, Paging paging) {
        return page(jobId, states, paging, "TRUE");
    }

    /** The same, of those that also meet the condition. */
    List<SignUp> page(
            long jobId, Collection<SignUpStatus> states, Paging paging, String condition, Object... arguments) {
        return sql.list(
                "SELECT /*+ " + BY_JOB + " */ " + COLUMNS
                        + " FROM sign_up s WHERE s.job_id = ? AND s.id > ? AND s.status IN (?) AND (" + condition
                        + ") ORDER BY s.id LIMIT ?",
                SignUpStore::read,
                Streams.concat(
                                Stream.of(jobId, paging.afterId(), states),
                                Stream.of(arguments),
                                Stream.of(paging.fetchSize()))
                        .toArray());
    }

    /** Those of the jobs that have a sign-up in one of these states. */
    Set<Long> jobsWithAny(Collection<Long> jobIds, Collection<SignUpStatus> states) {
        return Set.copyOf(sql.numbers(
                "SELECT j.id FROM job j WHERE j.id IN (?) AND EXISTS (SELECT /*+ NO_SEMIJOIN() " + BY_JOB
                        + " */ s.id FROM sign_up s WHERE s.job_id = j.id AND s.status IN (?))",
                jobIds,
                states));
    }

    List<SignUp> inStates(long jobId, Collection<SignUpStatus> states) {
        return select("s.job_id = ? AND s.status IN (?) ORDER BY s.id", jobId, states);
    }

    /** The live sign-ups of these workers on the job, by worker. */
    Map<Long, SignUp> live(long jobId, Collection<Long> workers) {
        return select("s.job_id = ? AND s.worker_id IN (?) AND s.live = 1", jobId, workers).stream()
                .collect(Collectors.toMap(SignUp::workerId, Function.identity()));
    }

    /** For each of the workers who has a place at the same time, the job that it is on. To rely on it, lock their accounts first. */
    Map<Long, Long> overlaps(JobDetails job, Collection<Long> workers) {
        Commitments commitments = commitments(List.of(job), workers);
        var overlaps = new HashMap<Long, Long>();
        workers.forEach(worker -> commitments.overlapWith(job, worker).ifPresent(other -> overlaps.put(worker, other)));
        return overlaps;
    }

    Commitments commitments(Collection<JobDetails> jobs, Collection<Long> workers) {
        return Commitments.read(sql, jobs, workers);
    }

    /** The head of the waitlist, without those who have a place elsewhere at that time. */
    List<SignUp> nextInLine(JobDetails job, int limit) {
        return select("""
s.status = 'WAITLISTED' AND s.job_id = ? AND NOT EXISTS (
    SELECT o.id FROM sign_up o JOIN job j ON j.id = o.job_id
    WHERE o.worker_id = s.worker_id AND o.status IN (?) AND j.id <> ? AND j.cancelled = FALSE AND j.starts_at < ? AND j.ends_at > ?)
ORDER BY s.id LIMIT ?""", job.id(), OCCUPYING, job.id(), job.endsAt(), job.startsAt(), limit);
    }

    /** The place in line of each of the job's waitlisted sign-ups, by id. */
    Map<Long, Integer> positions(long jobId) {
        List<Long> line =
                sql.numbers("SELECT id FROM sign_up WHERE status = 'WAITLISTED' AND job_id = ? ORDER BY id", jobId);
        return IntStream.range(0, line.size()).boxed().collect(Collectors.toMap(line::get, index -> index + 1));
    }

    /** Returns the new sign-ups in the same order, which their ids follow too. */
    List<SignUp> insert(List<Ledger.Newcomer> newcomers, Instant now) {
        List<Long> ids = sql.insertForIds(
                "sign_up (job_id, worker_id, status, created_at)",
                newcomers.stream()
                        .map(next -> List.of(next.job().id(), next.workerId(), next.status(), now))
                        .toList());
        return Streams.zip(
                        ids.stream(),
                        newcomers.stream(),
                        (id, next) -> new SignUp(
                                id,
                                next.job().id(),
                                next.workerId(),
                                next.status(),
                                null,
                                null,
                                null,
                                null,
                                now,
                                null,
                                null,
                                null))
                .toList();
    }

    /** Writes the new state if the row is still in the old one. */
    boolean replace(SignUp before, SignUp after) {
        Optional<Pay> pay = Optional.ofNullable(after.pay());
        return 1
                == sql.update(
                        "UPDATE sign_up SET status = ?, offer_expires_at = ?, reason = ?, checked_in_at = ?, finished_at = ?,"
                                + " break_minutes = ?, paid_minutes = ?, hourly_rate = ?, currency = ?, amount = ?, needs_review = ? WHERE id = ? AND status = ?",
                        after.status(),
                        after.offerExpiresAt(),
                        after.reason(),
                        after.checkedInAt(),
                        after.finishedAt(),
                        pay.map(Pay::breakMinutes).orElse(null),
                        pay.map(Pay::paidMinutes).orElse(null),
                        pay.map(Pay::hourlyRate).orElse(null),
                        pay.map(Pay::currency).orElse(null),
                        pay.map(Pay::amount).orElse(null),
                        pay.filter(Pay::needsReview).isPresent(),
                        before.id(),
                        before.status());
    }

    private static SignUp read(Row row) {
        Pay pay = row.isNull(10)
                ? null
                : new Pay(
                        row.integer(9),
                        row.number(10),
                        money(row, 11),
                        row.textOrNull(12),
                        money(row, 13),
                        row.flag(14));
        return new SignUp(
                row.number(0),
                row.number(1),
                row.number(2),
                SignUpStatus.valueOf(row.text(3)),
                null,
                row.instantOrNull(4),
                null,
                row.textOrNull(5),
                row.instant(6),
                row.instantOrNull(7),
                row.instantOrNull(8),
                pay);
    }

    private static @Nullable BigDecimal money(Row row, int column) {
        return row.isNull(column) ? null : Money.plain(row.decimal(column), row.text(12));
    }
}
