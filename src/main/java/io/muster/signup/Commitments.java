package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some workers' live sign-ups around a time. To rely on it, lock their accounts before it is read. */
final class Commitments {
    /** {@code binds} says whether it keeps the worker from another job at the same time. */
    private record Commitment(long signUpId, long jobId, boolean binds, Instant startsAt, Instant endsAt) {}

    private final Map<Long, List<Commitment>> byWorker;

    private Commitments(Map<Long, List<Commitment>> byWorker) {
        this.byWorker = byWorker;
    }

    static Commitments read(Sql sql, Collection<JobDetails> jobs, Collection<Long> workers) {
        // From the workers' side, which costs the same however many jobs there are.
        List<Row> rows = sql.list(
                """
                SELECT /*+ JOIN_ORDER(s, j) */ s.worker_id, s.id, j.id AS job_id, s.status, j.cancelled, j.starts_at, j.ends_at
                FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id IN (?) AND s.status NOT IN ('CANCELLED', 'EXPIRED') AND j.starts_at < ? AND j.ends_at > ?""",
                Function.identity(),
                workers,
                Collections.max(jobs, Comparator.comparing(JobDetails::endsAt)).endsAt(),
                Collections.min(jobs, Comparator.comparing(JobDetails::startsAt))
                        .startsAt());
        return new Commitments(rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.number(0),
                        Collectors.mapping(
                                row -> new Commitment(
                                        row.number(1),
                                        row.number(2),
                                        SignUpStatus.valueOf(row.text(3)).occupiesPlace() && !row.flag(4),
                                        row.instant(5),
                                        row.instant(6)),
                                Collectors.toList()))));
    }

    /** The id of the worker's sign-up for the job. */
    Optional<Long> signUpFor(JobDetails job, long workerId) {
        return of(workerId)
                .filter(other -> other.jobId() == job.id())
                .map(Commitment::signUpId)
                .findAny();
    }

    /** The id of another job on which the worker has a place at the same time. */
    Optional<Long> overlapWith(JobDetails job, long workerId) {
        return of(workerId)
                .filter(other -> other.binds()
                        && other.jobId() != job.id()
                        && other.startsAt().isBefore(job.endsAt())
                        && other.endsAt().isAfter(job.startsAt()))
                .map(Commitment::jobId)
                .min(Comparator.naturalOrder());
    }

    private Stream<Commitment> of(long workerId) {
        return byWorker.getOrDefault(workerId, List.of()).stream();
    }
}
