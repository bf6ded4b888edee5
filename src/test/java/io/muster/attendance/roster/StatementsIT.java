package io.muster.attendance.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Crowds;
import io.muster.testing.Database;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.Test;

/** Counts what MySQL is asked, so that a query in a loop fails the build. */
@Alone
class StatementsIT extends OverHttp {
    private static final int MANY = 60;

    /** Without the delivery of messages, which is one by one and after the request. */
    private static final String COUNTS = """
SELECT CONCAT(count_star, ' ', digest_text) FROM performance_schema.events_statements_summary_by_digest
WHERE schema_name = DATABASE() AND digest_text RLIKE '`(sign_up|job|history|account|organization|webhook)`|^INSERT'""";

    @Test
    void readingManyJobsAsksForNoneByItself() {
        Owner ann = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                .expect(204);
        Visitor visitor = ann.visitor(Cluster.first());
        new Crowds(Cluster.database(), employer.id()).forWorker(ann.id(), MANY, LocalDate.of(2090, 3, 1));
        String account = "/accounts/" + ann.id();
        String feed = admin.post(account + "/calendar").text("url").replaceFirst(".*/api/v1", "");
        Client worker = anonymous.logIn(ann.email(), Owner.PASSWORD);

        atAQuietMoment(() -> {
            assertThat(withoutALoop(() -> worker.get("/me/sign-ups?limit=100"))
                            .json()
                            .get("items"))
                    .hasSize(MANY);
            assertThat(withoutALoop(() -> worker.get(account + "/export"))
                            .json()
                            .get("shifts")
                            .findValues("action"))
                    .hasSize(MANY);
            assertThat(withoutALoop(() -> anonymous.get(feed)).body()).contains("20900301");
            assertThat(withoutALoop(() -> visitor.open("/me")).body()).contains("2090");
            assertThat(withoutALoop(() -> visitor.open("/admin/calendar?month=2090-03"))
                            .body()
                            .split("/admin/job\\?id=", -1))
                    .hasSizeGreaterThan(31);
        });
    }

    @Test
    void theGridOfFiveHundredJobsAsksForNoneByItself() {
        Owner ann = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                .expect(204);
        Visitor visitor = ann.visitor(Cluster.first());
        coordinator
                .post(
                        employer.path() + "/job-imports?timeZone=UTC",
                        IntStream.range(0, 500)
                                .mapToObj(i -> "Job " + i + ",Place " + i % 10 + ",2091-03-0" + (1 + i % 7)
                                        + ",08:00,12:00,3\n")
                                .collect(Collectors.joining("", "Title,Location,Date,Start,End,Places\n", "")))
                .expect(201);
        coordinator.all("/jobs?date=2091-03-02&organizationId=" + employer.id()).stream()
                .limit(20)
                .forEach(job -> crowdWithoutMail(job.get("id").asLong(), 2, 0));
        atAQuietMoment(() -> {
            assertThat(withoutALoop(() -> visitor.open("/admin/plan?from=2091-03-01"))
                            .body()
                            .split("/admin/job\\?id=", -1))
                    .hasSize(501);
            assertThat(withoutALoop(() -> visitor.open("/admin/plan?from=2091-03-01&by=worker"))
                            .body()
                            .split("/admin/job\\?id=", -1))
                    .hasSize(41);
            assertThat(withoutALoop(() -> visitor.open("/admin/door-lists?from=2091-03-01"))
                            .body())
                    .contains("Job 499");
        });
    }

    @Test
    void changingManySignUpsWritesNoneByItself() {
        atAQuietMoment(() -> {
            long job = employer.job(MANY);
            crowdWithoutMail(job, MANY, MANY);

            assertThat(withoutALoop(() -> coordinator.get("/jobs/" + job + "/roster.csv"))
                            .body()
                            .lines())
                    .hasSize(1 + 2 * MANY);
            withoutALoop(() -> coordinator.patch("/jobs/" + job, Map.of("capacity", 2 * MANY)));
            assertThat(employer.roster(job))
                    .filteredOn(entry -> entry.get("status").asString().equals("OFFERED"))
                    .hasSize(MANY);
            withoutALoop(() -> coordinator.post("/jobs/" + job + "/cancel"));
            assertThat(employer.roster(job))
                    .extracting(entry -> entry.get("status").asString())
                    .containsOnly("CANCELLED");
        });
    }

    @Test
    void aLongLineIsOfferedItsPlacesInSeveralTransactionsAndInOrder() {
        Database database = Cluster.database();
        long job = employer.job(1);
        crowdWithoutMail(job, 1, 260);

        coordinator.patch("/jobs/" + job, Map.of("capacity", 251)).expect(200);
        employer.worker().signUp(job).expect(409, "job-full");

        assertThat(database.column("SELECT status FROM sign_up WHERE job_id = ? ORDER BY id", job)
                        .subList(1, 261))
                .isEqualTo(IntStream.range(0, 260)
                        .mapToObj(i -> i < 250 ? "OFFERED" : "WAITLISTED")
                        .toList());
        assertThat(database.number("SELECT COUNT(DISTINCT offer_expires_at) FROM sign_up WHERE job_id = ?", job))
                .isEqualTo(2);
        coordinator.post("/jobs/" + job + "/cancel").expect(200);
    }

    @Test
    void workersWhoHaveEachConfirmedAtTheirOwnTimeShareTheirStatements() {
        atAQuietMoment(() -> {
            long job = employer.job(MANY);
            crowdWithoutMail(job, MANY, 0);
            Cluster.database()
                    .update(
                            "UPDATE sign_up SET status = 'PENDING', confirmed_at = created_at + INTERVAL id SECOND WHERE job_id = ?",
                            job);
            List<Long> ids = employer.roster(job).stream()
                    .map(entry -> entry.get("id").asLong())
                    .toList();

            assertThat(withoutALoop(() ->
                                    coordinator.post("/jobs/" + job + "/sign-ups/admit", Map.of("signUpIds", ids)))
                            .json()
                            .findValuesAsString("confirmedAt"))
                    .hasSize(MANY)
                    .doesNotHaveDuplicates();
        });
    }

    @Test
    void theBoardOfAHundredRunningJobsAsksForNoneByItself() {
        IntStream.range(0, 100).forEach(i -> crowdWithoutMail(employer.startingIn(-30, 3, "selfCheckIn", true), 2, 0));

        atAQuietMoment(() -> {
            assertThat(withoutALoop(() -> coordinator.get(employer.path() + "/board"))
                            .json()
                            .findValues("signUpId"))
                    .hasSize(200);
            assertThat(withoutALoop(() -> coordinator.inBrowser().get("//admin/board"))
                            .body()
                            .split("2 missing", -1))
                    .hasSize(101);
        });
    }

    /** No mail is written to an erased account. Its delivery would be counted too. */
    private void crowdWithoutMail(long job, int seated, int waiting) {
        new Crowds(Cluster.database(), employer.id()).onJob(job, seated, waiting);
        Cluster.database()
                .update(
                        "UPDATE account a JOIN sign_up s ON s.worker_id = a.id SET a.email = CONCAT(a.id, '@anonymised.invalid') WHERE s.job_id = ?",
                        job);
    }

    /** A sweep over what other tests have left can spoil one count. A loop spoils them all. */
    private static void atAQuietMoment(ThrowingRunnable counted) {
        Cluster.MYSQL.awaitEmptyOutbox();
        await().pollInSameThread()
                .pollInterval(Duration.ofSeconds(1))
                .atMost(Duration.ofSeconds(40))
                .untilAsserted(counted);
    }

    private static Reply withoutALoop(Supplier<Reply> request) {
        long start = System.nanoTime();
        Map<String, Long> before = counts();
        Reply reply = request.get().expect(200);
        Map<String, Long> after = counts();
        // Each node's sweeps ask about once a second.
        long most = 8 + 2 * Duration.ofNanos(System.nanoTime() - start).toSeconds();
        after.replaceAll((statement, count) -> count - before.getOrDefault(statement, 0L));
        assertThat(after.values()).anyMatch(count -> count > 0);
        assertThat(after.entrySet())
                .as("statements that ran often")
                .filteredOn(count -> count.getValue() > most)
                .isEmpty();
        return reply;
    }

    private static Map<String, Long> counts() {
        return Cluster.database().column(COUNTS).stream()
                .map(row -> row.split(" ", 2))
                .collect(Collectors.toMap(row -> row[1], row -> Long.valueOf(row[0]), Long::sum, HashMap::new));
    }
}
