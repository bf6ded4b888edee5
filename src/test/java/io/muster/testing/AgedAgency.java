package io.muster.testing;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;

/**
 * An agency with rules, written straight into the database: the same shifts every day, booked two weeks ahead, and paid week by week.
 * Its members take turns, and each has the token {@link #tokenOf}. Older days have lower ids, in whatever order they are added.
 */
public final class AgedAgency {
    public static final int YOUNG = 73;
    public static final int OLD = 730;

    /** What {@code work_total} must hold for an organization. */
    static final String TOTALS = """
            SELECT s.worker_id, j.organization_id, IF(s.amount IS NULL, '', s.currency) AS currency, SUM(s.status = 'FINISHED') AS shifts, SUM(s.status = 'NO_SHOW') AS no_shows,
                COALESCE(SUM(s.paid_minutes), 0) AS paid_minutes, COALESCE(SUM(ROUND(s.paid_minutes * COALESCE(j.credit_factor, 1))), 0) AS credited_minutes, COALESCE(SUM(s.amount), 0.0000) AS amount
            FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND s.status IN ('FINISHED', 'NO_SHOW') GROUP BY 1, 2, 3""";

    private static final int AHEAD = 14;
    private static final String BEGIN = """
            SET sql_log_bin = 0, foreign_key_checks = 0, cte_max_recursion_depth = 1000000;
            CREATE TEMPORARY TABLE numbers (n INT PRIMARY KEY);
            INSERT INTO numbers WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < 30000) SELECT n FROM up;
            """;

    private static final String MEMBERS = """
            INSERT INTO account (id, email, email_key, name, search_text, administrator, created_at)
                SELECT $account + n, CONCAT('m', $account + n, '@example.org'), CONCAT('m', $account + n, '@example.org'), CONCAT('Member ', n), CONCAT('member ', n), FALSE, NOW() FROM numbers WHERE n < $members;
            INSERT INTO access_token (account_id, token_hash, kind, created_at) SELECT $account + n, SHA2(CONCAT('token-', $account + n), 256), 'LOGIN', NOW() FROM numbers WHERE n < $members;
            INSERT INTO member (organization_id, account_id, status, search_text, joined_at) SELECT $organization, $account + n, 'ACTIVE', CONCAT('member ', n), NOW() FROM numbers WHERE n < $members""";

    /** Days are counted from the oldest there can be. Every 41st place is a no-show, and each day has one place that changed hands. */
    private static final String DAYS = """
            INSERT INTO job (id, organization_id, title, search_text, starts_at, ends_at, time_zone, start_date, last_date, closed, cancelled, auto_admit, capacity, remaining, hourly_rate, currency, client, client_id, billing_rate, changed_at)
                SELECT $job + n, $organization, 'Packing', 'packing', day + INTERVAL 8 HOUR, day + INTERVAL 16 HOUR, 'UTC', day, day, FALSE, FALSE, TRUE, $places + 2, 2, 20, 'EUR', 'Harbour', $client, 30, '2020-01-01'
                FROM (SELECT n, DATE '$today' + INTERVAL n DIV $daily - 730 DAY AS day FROM numbers WHERE n >= $from * $daily AND n < $until * $daily) days;
            CREATE TEMPORARY TABLE places AS SELECT j.id AS job_id, j.starts_at, j.ends_at, j.start_date, (j.id - $job) * $places + n AS place, (j.id - $job) DIV $daily AS day,
                IF(j.start_date >= '$today', 'ADMITTED', IF(((j.id - $job) * $places + n) % 41 = 0, 'NO_SHOW', 'FINISHED')) AS status
                FROM job j STRAIGHT_JOIN numbers WHERE n < $places AND j.id >= $job + $from * $daily AND j.id < $job + $until * $daily ORDER BY place;
            INSERT INTO sign_up (id, job_id, job_starts_at, job_ends_at, worker_id, status, created_at, reminded, changed_at, checked_in_at, finished_at, break_minutes, paid_minutes, hourly_rate, currency, amount)
                SELECT $signUp + place, job_id, starts_at, ends_at, $account + place % $members, status, starts_at - INTERVAL 15 DAY, TRUE, '2020-01-01',
                    IF(done, starts_at, NULL), IF(done, ends_at, NULL), IF(done, 0, NULL), IF(done, 480, NULL), IF(done, 20, NULL), IF(done, 'EUR', NULL), IF(done, 160, NULL)
                FROM (SELECT places.*, status = 'FINISHED' AS done FROM places) p;
            UPDATE job j JOIN (SELECT job_id, COUNT(*) AS absent FROM places WHERE status = 'NO_SHOW' GROUP BY job_id) p ON p.job_id = j.id SET j.remaining = 2 + p.absent, j.changed_at = '2020-01-01';
            INSERT INTO history (job_id, sign_up_id, actor_id, action, changes, created_at)
                SELECT job_id, $signUp + place, $account + place % $members, 'created', '{"fields":{}}', starts_at - INTERVAL 15 DAY FROM places;
            INSERT INTO punch (sign_up_id, kind, punched_at, source) SELECT $signUp + place, 'IN', starts_at, 'CORRECTION' FROM places WHERE status = 'FINISHED';
            INSERT INTO hand_over (id, organization_id, job_id, sign_up_id, worker_id, swap_only, status, taken_id, created_at)
                SELECT $handOver + day, $organization, job_id, $signUp + place, $account + place % $members, FALSE, 'TAKEN', $signUp + place + 1, starts_at FROM places WHERE place % ($daily * $places) = 0;
            CREATE TEMPORARY TABLE paid AS SELECT $run + 104 - (726 - day) DIV 7 AS run_id, $account + place % $members AS worker_id, $signUp + place AS sign_up_id, start_date FROM places WHERE status = 'FINISHED' AND day <= 726;
            INSERT INTO pay_run (id, organization_id, status, currency, first_day, last_day, total, paid_elsewhere, left_out, created_by, created_at, closed_by, closed_at, changed_at)
                SELECT run_id, $organization, 'PAID', 'EUR', MIN(start_date), MAX(start_date), 160 * COUNT(*), FALSE, '[]', 1, MAX(start_date), 1, MAX(start_date), '2020-01-01' FROM paid GROUP BY run_id;
            INSERT INTO pay_line (run_id, worker_id, kind, sign_up_id, currency, revision, live, work_day, label, paid_minutes, amount, changed_at)
                SELECT run_id, worker_id, 'SHIFT', sign_up_id, 'EUR', 1, 1, start_date, 'Packing', 480, 160, '2020-01-01' FROM paid;
            INSERT INTO payout (run_id, worker_id, worker_name, amount, changed_at) SELECT run_id, worker_id, 'Member', 160 * COUNT(*), '2020-01-01' FROM paid GROUP BY run_id, worker_id;
            REPLACE INTO work_total (worker_id, organization_id, currency, shifts, no_shows, paid_minutes, credited_minutes, amount) $totals;
            ANALYZE TABLE account, member, job, sign_up, history, punch, hand_over, pay_run, pay_line, payout, work_total""";

    public final Employer employer;
    public final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private final Database database;
    private final Map<String, Long> numbers;
    private int firstDay = OLD + AHEAD + 1;

    /** It has no shifts until it is {@link #aged}. */
    public AgedAgency(Node node, Database database, int members, int jobsADay, int places) {
        this.database = database;
        employer = Employer.on(node);
        employer.rules(
                "minRestMinutes",
                660,
                "maxMinutesPerDay",
                600,
                "maxMinutesPerWeek",
                7 * 480,
                "noShowLimit",
                3,
                "noShowDays",
                30,
                "cancelUntilMinutes",
                60);
        numbers = Map.of(
                "$organization",
                employer.id(),
                "$client",
                employer.coordinator()
                        .post(employer.path() + "/clients", Map.of("name", "Harbour"))
                        .expect(201)
                        .id(),
                "$members",
                (long) members,
                "$daily",
                (long) jobsADay,
                "$places",
                (long) places,
                "$account",
                nextIdOf("account"),
                "$job",
                nextIdOf("job"),
                "$signUp",
                nextIdOf("sign_up"),
                "$handOver",
                nextIdOf("hand_over"),
                "$run",
                nextIdOf("pay_run"));
        run(MEMBERS);
    }

    public static String tokenOf(long member) {
        return "token-" + member;
    }

    /** Adds the days that it lacks to be so old. */
    public AgedAgency aged(int days) {
        run(DAYS.replace("$from", String.valueOf(OLD - days))
                .replace("$until", String.valueOf(firstDay))
                .replace("$today", today.toString())
                .replace("$totals", TOTALS.replace("?", "$organization")));
        firstDay = OLD - days;
        employer.admin().delete("/caches").expect(204);
        return this;
    }

    public long member(long number) {
        return numbers.get("$account") + number % numbers.get("$members");
    }

    /** The first job so many days from today. */
    public long job(int day) {
        return numbers.get("$job") + (OLD + day) * numbers.get("$daily");
    }

    /** The first sign-up on that job. */
    public long signUp(int day) {
        return numbers.get("$signUp") + (OLD + day) * numbers.get("$daily") * numbers.get("$places");
    }

    public long workerOf(long signUp) {
        return member(signUp - numbers.get("$signUp"));
    }

    public long handOver(int day) {
        return numbers.get("$handOver") + OLD + day;
    }

    public long client() {
        return numbers.get("$client");
    }

    public long lastRun() {
        return numbers.get("$run") + 104;
    }

    private long nextIdOf(String table) {
        return database.number("SELECT COALESCE(MAX(id), 0) + 1 FROM " + table);
    }

    private void run(String script) {
        String filled = BEGIN + script;
        for (Map.Entry<String, Long> number : numbers.entrySet()) {
            filled = filled.replace(number.getKey(), number.getValue().toString());
        }
        database.runLongScript(filled);
    }
}
