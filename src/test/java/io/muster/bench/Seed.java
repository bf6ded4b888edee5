package io.muster.bench;

import io.muster.testing.AgedAgency;
import io.muster.testing.Database;

/**
 * Fills a database with made-up workers, each with a token, a job for every ten of them, and 50 sign-ups with their
 * history on each job. The jobs span 1,000 days, of which the last 100 are still to come.
 */
final class Seed {
    static final long FIRST_WORKER = 101;
    static final int WORKERS = 100_000;

    private static final String FILL = """
            SET sql_log_bin = 0, foreign_key_checks = 0, cte_max_recursion_depth = 1000000;
            CREATE TEMPORARY TABLE numbers (n INT PRIMARY KEY);
            INSERT INTO numbers WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < $workers) SELECT n FROM up;
            INSERT INTO account (id, email, email_key, name, administrator, created_at)
                SELECT $first + n, CONCAT('worker', n, '@example.org'), CONCAT('worker', n, '@example.org'), CONCAT('Worker ', n), FALSE, NOW()
                FROM numbers;
            INSERT INTO access_token (account_id, token_hash, kind, name, created_at)
                SELECT $first + n, SHA2(CONCAT('token-', $first + n), 256), 'LOGIN', NULL, NOW() FROM numbers;
            INSERT INTO organization (id, name) SELECT n + 1, CONCAT('Employer ', n) FROM numbers WHERE n < 100;
            INSERT INTO job (id, organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining)
                SELECT n + 1, n % 100 + 1, 'Packing', day + INTERVAL 8 HOUR, day + INTERVAL 16 HOUR, 'UTC', day, FALSE, FALSE, FALSE, 60, 10
                FROM (SELECT n, CURRENT_DATE + INTERVAL n DIV ($workers DIV 10000) - 900 DAY AS day FROM numbers WHERE n < $workers DIV 10) days;
            INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, changed_at, worker_id, status, created_at, reminded)
                SELECT j.id, j.starts_at, j.ends_at, '2020-01-01', $first + (j.id * 50 + n) * 7919 % $workers, IF(j.ends_at < NOW(), 'FINISHED', 'ADMITTED'), j.starts_at - INTERVAL 7 DAY, TRUE
                FROM job j STRAIGHT_JOIN numbers WHERE n < 50;
            INSERT INTO history (job_id, sign_up_id, actor_id, action, changes, created_at)
                SELECT job_id, id, worker_id, 'created', '{"fields":{}}', created_at FROM sign_up;
            ANALYZE TABLE account, access_token, job, sign_up, history""";

    private Seed() {}

    static String tokenOf(long worker) {
        return AgedAgency.tokenOf(worker);
    }

    static void fill(Database database) {
        database.runLongScript(
                FILL.replace("$workers", String.valueOf(WORKERS)).replace("$first", String.valueOf(FIRST_WORKER)));
    }
}
