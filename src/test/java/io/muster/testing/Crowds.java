package io.muster.testing;

import java.time.LocalDate;
import java.util.UUID;

/** Many workers and sign-ups, written straight into the database. */
public record Crowds(Database database, long organizationId) {
    private static final String UP_TO =
            "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99), up (i) AS (SELECT a.i + 100 * b.i FROM n a, n b)";

    /** New workers, at most 10,000: the first have a place on the job, and the others wait for one. */
    public void onJob(long jobId, int seated, int waiting) {
        String mark = UUID.randomUUID() + "-";
        database.update(
                "INSERT INTO account (email, email_key, name, administrator, created_at) " + UP_TO
                        + " SELECT CONCAT(?, i, '@example.org'), CONCAT(?, i, '@example.org'), 'Worker', FALSE, NOW() FROM up WHERE i < ?",
                mark,
                mark,
                seated + waiting);
        database.runScript(
                "START TRANSACTION; UPDATE job SET remaining = remaining - " + seated + " WHERE id = " + jobId
                        + "; INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at) SELECT j.id, j.starts_at, j.ends_at, a.id, IF(ROW_NUMBER() OVER (ORDER BY a.id) <= "
                        + seated
                        + ", 'PENDING', 'WAITLISTED'), NOW() FROM account a JOIN job j ON j.id = " + jobId
                        + " WHERE a.email_key LIKE '" + mark
                        + "%' ORDER BY a.id; COMMIT");
    }

    /** New jobs, one a day from this day on, with the worker waiting in line on every tenth and admitted to the others. */
    public void forWorker(long workerId, int jobs, LocalDate first) {
        String title = UUID.randomUUID().toString();
        database.runScript(
                """
START TRANSACTION;
INSERT INTO job (organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining) %s
SELECT %d, '%s', day + INTERVAL 8 HOUR, day + INTERVAL 16 HOUR, 'UTC', day, FALSE, FALSE, FALSE, IF(i %% 10 = 9 AND day > NOW(), 0, 1), 0
FROM (SELECT i, DATE '%s' + INTERVAL i DAY AS day FROM up WHERE i < %d) days ORDER BY i;
INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at, reminded) SELECT id, starts_at, ends_at, %d, IF(capacity = 0, 'WAITLISTED', 'ADMITTED'), NOW(), TRUE FROM job WHERE organization_id = %d AND title = '%s' ORDER BY id;
INSERT INTO history (job_id, sign_up_id, actor_id, action, changes, created_at) SELECT job_id, id, worker_id, 'created', '{"fields":{}}', NOW() FROM sign_up WHERE worker_id = %d;
COMMIT""".formatted(UP_TO, organizationId, title, first, jobs, workerId, organizationId, title, workerId));
    }
}
