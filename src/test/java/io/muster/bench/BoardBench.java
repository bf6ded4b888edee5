package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.testing.Database;
import io.muster.testing.Node;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A rush on one job, alone and while 50 boards of 100 running jobs, the rushed one among them, ask every five seconds. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class BoardBench {
    private static final int BOARDS = 50;
    private static final Duration POLL = Duration.ofSeconds(5);

    private final Stage stage = Stage.SHARED;

    @Test
    void aRushBesideFiftyBoards() {
        Node node = stage.one();
        Database database = stage.database();
        database.update(
                "INSERT IGNORE INTO member (organization_id, account_id, status, search_text) SELECT 1, id, 'ACTIVE', '' FROM account");
        database.update(
                "INSERT IGNORE INTO coordinator (organization_id, account_id) SELECT 1, id FROM account WHERE id >= ? LIMIT "
                        + BOARDS,
                Seed.FIRST_WORKER);
        database.update("""
                INSERT INTO job (organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining)
                SELECT 1, 'Running', UTC_TIMESTAMP() - INTERVAL 1 HOUR, UTC_TIMESTAMP() + INTERVAL 2 HOUR, 'UTC', UTC_DATE(), FALSE, FALSE, FALSE, 8, 0 FROM account LIMIT 100""");
        // One in eight is missing.
        database.update("""
                INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at, checked_in_at, reminded)
                SELECT j.id, j.starts_at, j.ends_at, ? + j.id % 100 * 8 + n, IF(n = 1, 'ADMITTED', 'CHECKED_IN'), '2020-01-01', IF(n = 1, NULL, j.starts_at), TRUE
                FROM job j, (SELECT id AS n FROM job WHERE id <= 8) places WHERE j.title = 'Running'""", Seed.FIRST_WORKER);

        // The seed's own places around today would overlap the rushed job.
        database.update(
                "UPDATE job SET cancelled = TRUE WHERE title = 'Packing' AND start_date BETWEEN UTC_DATE() AND UTC_DATE() + INTERVAL 1 DAY");
        var contest = new Contest("Accepted sign-ups on one job, with boards open", HttpBench.CONNECTIONS, node);
        Figures alone = contest.enter("No board", rush(0));
        Figures watched = contest.enter("50 boards", rush(BOARDS));
        contest.runLonger();
        Report.rate(0.9, watched, alone);
    }

    private Contest.Turn rush(int boards) {
        return (time, connections) -> {
            var job = new Shifts(stage, 1, Turns.PLENTY);
            stage.database()
                    .update(
                            "UPDATE job SET starts_at = UTC_TIMESTAMP() + INTERVAL 6 HOUR, ends_at = UTC_TIMESTAMP() + INTERVAL 6 HOUR + INTERVAL 1 MICROSECOND WHERE id = ?",
                            job.id());
            var polls = Together.inBackground(() -> poll(boards, time));
            Sample sample =
                    Sample.of(() -> Load.during(time, List.of(stage.one()), connections, job.signUps(Shifts.API)));
            polls.join();
            stage.database()
                    .update("UPDATE job SET starts_at = '2020-01-01', ends_at = '2020-01-02' WHERE id = ?", job.id());
            job.check();
            return sample;
        };
    }

    /** Evenly spread, and none waits for another's answer. */
    private boolean poll(int boards, Duration time) {
        var answers = new ArrayList<CompletableFuture<Tally>>();
        for (int i = 0; i < boards * time.toMillis() / POLL.toMillis(); i++) {
            var request = new Load.Request(
                    "GET",
                    "/admin/turnout?organization=1",
                    Seed.tokenOf(Seed.FIRST_WORKER + i % boards),
                    "",
                    (body, status) -> assertThat(body).contains("1 missing"));
            answers.add(Together.inBackground(() -> Load.times(1, List.of(stage.one()), 1, () -> request)));
            Uninterruptibles.sleepUninterruptibly(POLL.dividedBy(boards));
        }
        answers.forEach(CompletableFuture::join);
        return true;
    }
}
