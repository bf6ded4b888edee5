package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A rush on many jobs at once, in which rounds share their transactions. */
@Alone
class ManyJobsIT extends OverHttp {
    private static final String SHARED_STEPS =
            "SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest WHERE digest_text LIKE '%FROM `job` %SKIP LOCKED%'";

    @Test
    void everyAnswerIsTrueAndNobodyGetsTwoShiftsAtOneTime() {
        Database database = Cluster.database();
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        List<Client> workers = employer.workers(40);
        var random = new Random(8);
        long sharedBefore = database.number(SHARED_STEPS);
        for (int day = 1; day <= 3; day++) {
            String date = "2098-01-0" + day;
            // Each overlaps its neighbours, and only touches those beyond them.
            List<Long> jobs = IntStream.range(0, 20)
                    .mapToObj(hour -> employer.job(
                            3,
                            "autoAdmit",
                            hour % 2 == 0,
                            "startsAt",
                            "%sT%02d:00:00Z".formatted(date, hour),
                            "endsAt",
                            "%sT%02d:00:00Z".formatted(date, hour + 2)))
                    .toList();
            List<Long> wanted =
                    random.ints(160, 0, jobs.size()).mapToObj(jobs::get).toList();

            List<Reply> replies = Together.times(
                    160, i -> workers.get(i / 4).on(nodes.get(i % 4 / 3)).signUp(wanted.get(i)));

            var told = new ArrayList<String>();
            for (int i = 0; i < replies.size(); i++) {
                Reply reply = replies.get(i);
                assertThat(reply.outcome()).isIn("201", "job-full", "overlap", "already-signed-up", "busy");
                if (reply.status() == 201) {
                    told.add(reply.id() + " " + wanted.get(i) + " "
                            + workers.get(i / 4).accountId() + " " + reply.text("status"));
                } else if (reply.outcome().equals("job-full")) {
                    assertThat(database.number("SELECT remaining FROM job WHERE id = ?", wanted.get(i)))
                            .isZero();
                }
            }
            assertThat(database.column("""
                    SELECT CONCAT_WS(' ', s.id, s.job_id, s.worker_id, s.status) FROM sign_up s JOIN job j ON j.id = s.job_id
                    JOIN history h ON h.sign_up_id = s.id AND h.job_id = s.job_id AND h.actor_id = s.worker_id
                    WHERE j.organization_id = ? AND j.starts_at LIKE ? AND s.status = IF(j.auto_admit, 'ADMITTED', 'PENDING')""", employer.id(), date + "%"))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(told);
        }
        assertThat(database.column("""
                SELECT s.worker_id FROM sign_up s JOIN job j ON j.id = s.job_id
                JOIN sign_up t ON t.worker_id = s.worker_id AND t.id > s.id JOIN job k ON k.id = t.job_id
                WHERE j.organization_id = ? AND j.starts_at < k.ends_at AND k.starts_at < j.ends_at""", employer.id()))
                .as("workers with two places at one time")
                .isEmpty();
        assertThat(database.number(SHARED_STEPS))
                .as("shared reserves and confirms")
                .isGreaterThan(sharedBefore);
    }

    @Test
    void aLockedJobFailsNoRoundThatSharedAnAttemptWithIt() throws Exception {
        List<Long> jobs = Stream.generate(() -> employer.job(1)).limit(30).toList();
        List<Client> workers = employer.workers(30);

        List<Reply> replies;
        try (Connection held = Cluster.database().lock("job", jobs.get(0))) {
            for (long job : jobs.subList(1, 10)) {
                held.createStatement().execute("SELECT id FROM job WHERE id = " + job + " FOR UPDATE");
            }
            replies = Together.times(30, i -> workers.get(i).signUp(jobs.get(i)));
        }

        assertThat(replies.subList(0, 10)).extracting(Reply::outcome).containsOnly("busy");
        assertThat(replies.subList(10, 30)).extracting(Reply::outcome).containsOnly("201");
    }

    @Test
    void aLockTimeOutInASharedAttemptFailsOnlyTheJobThatHasIt() throws Exception {
        List<Long> jobs = Stream.generate(() -> employer.job(1)).limit(40).toList();
        List<Client> workers = employer.workers(40);
        List<Reply> replies;
        try (var locked = Cluster.database()
                .before(
                        "INSERT",
                        "sign_up",
                        "NEW.job_id BETWEEN " + jobs.get(0) + " AND " + jobs.get(19),
                        "SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1205")) {
            replies = Together.times(40, i -> workers.get(i).signUp(jobs.get(i)));
        }

        assertThat(replies.subList(0, 20)).extracting(Reply::outcome).containsOnly("busy");
        assertThat(replies.subList(20, 40)).extracting(Reply::outcome).containsOnly("201");
    }
}
