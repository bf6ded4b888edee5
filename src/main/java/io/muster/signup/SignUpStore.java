package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.platform.Refusal;
import io.muster.platform.Row;
import io.muster.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The {@code sign_up} table. Its rows are written many at a time or conditionally, so they are not entities. */
@ApplicationScoped
class SignUpStore {
    static final String COLUMNS =
            "s.id, s.job_id, s.worker_id, s.status, s.reason, s.created_at, s.checked_in_at, s.finished_at";

    @Inject
    Sql sql;

    static SignUp read(Row row) {
        return new SignUp(
                row.number(0),
                row.number(1),
                row.number(2),
                SignUpStatus.valueOf(row.text(3)),
                row.textOrNull(4),
                row.instant(5),
                row.instantOrNull(6),
                row.instantOrNull(7));
    }

    SignUp get(long id) {
        return select("s.id = ?", id).stream().findFirst().orElseThrow(() -> Refusal.notFound("sign-up", id));
    }

    List<SignUp> select(String where, Object... arguments) {
        return sql.list("SELECT " + COLUMNS + " FROM sign_up s WHERE " + where, SignUpStore::read, arguments);
    }

    /** The live sign-ups of these workers on the job, by worker. */
    Map<Long, SignUp> live(long jobId, Collection<Long> workers) {
        return select("s.job_id = ? AND s.worker_id IN (?) AND s.live = 1", jobId, workers).stream()
                .collect(Collectors.toMap(SignUp::workerId, Function.identity()));
    }

    /** For each of the workers who has a place at the same time, the job that it is on. Lock their accounts first. */
    Map<Long, Long> overlaps(JobDetails job, Collection<Long> workers) {
        return sql
                .list(
                        """
                        SELECT s.worker_id, MIN(s.job_id) FROM sign_up s JOIN job j ON j.id = s.job_id
                        WHERE s.worker_id IN (?) AND s.status IN (?)
                          AND j.id <> ? AND j.cancelled = FALSE AND j.starts_at < ? AND j.ends_at > ?
                        GROUP BY s.worker_id""",
                        row -> Map.entry(row.number(0), row.number(1)),
                        workers,
                        SignUpStatus.where(SignUpStatus::occupiesPlace),
                        job.id(),
                        job.endsAt(),
                        job.startsAt())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Returns the new sign-ups, by worker. */
    Map<Long, SignUp> insert(long jobId, Collection<Long> workers, SignUpStatus status, Instant now) {
        sql.insert(
                "sign_up (job_id, worker_id, status, created_at)",
                workers.stream()
                        .map(worker -> List.of(jobId, worker, status, now))
                        .toList());
        return live(jobId, workers);
    }

    /** Writes the new state if the row is still in the old one. */
    boolean replace(SignUp before, SignUp after) {
        return sql.update(
                        "UPDATE sign_up SET status = ?, reason = ?, checked_in_at = ?, finished_at = ? WHERE id = ? AND status = ?",
                        after.status(),
                        after.reason(),
                        after.checkedInAt(),
                        after.finishedAt(),
                        before.id(),
                        before.status())
                == 1;
    }

    void cancelAll(long jobId, List<SignUpStatus> from, String reason) {
        sql.update(
                "UPDATE sign_up SET status = ?, reason = ? WHERE job_id = ? AND status IN (?)",
                SignUpStatus.CANCELLED,
                reason,
                jobId,
                from);
    }
}
