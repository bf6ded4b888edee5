package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Sign-ups while the database fails, stalls, or loses a node. */
@Alone
class RecoveryIT extends OverHttp {
    private Database database;

    @BeforeEach
    void connect() {
        database = Cluster.database();
    }

    @Test
    void placesReturnWhenTheConfirmFails() throws Exception {
        long job = employer.job(3);
        Client worker = employer.worker().with("Idempotency-Key", "once");
        try (var failing = database.failInserts("sign_up", "NEW.job_id = " + job)) {
            worker.signUp(job).expect(503, "unavailable");
        }
        assertThat(reserved(job)).isZero();
        assertThat(remaining(job)).isEqualTo(3);
        worker.signUp(job).expect(201);
    }

    @Test
    @Slow
    void placesReturnOnceWhenTheNodeDiesBetweenReserveAndConfirm() throws Exception {
        Node doomed = Cluster.second();
        long job = employer.job(3);
        Client worker = employer.worker().with("Idempotency-Key", "once");
        try (Connection stallsTheConfirm = database.lock("account", worker.accountId())) {
            var request = Together.inBackground(() -> worker.on(doomed).signUp(job));
            await().until(() -> reserved(job) == 1);
            doomed.kill();
            assertThat(request).failsWithin(Duration.ofSeconds(30));
        }
        assertThat(remaining(job)).isEqualTo(2);

        await().atMost(Duration.ofSeconds(30)).until(() -> reserved(job) == 0);

        assertThat(remaining(job)).isEqualTo(3);
        worker.signUp(job).expect(201);
    }

    @Test
    void aLockedAccountDoesNotKeepTheJobLockedForAWholeLockWait() throws Exception {
        long job = employer.job(1);
        Client worker = employer.worker();
        String cutShort =
                "SELECT variable_value FROM performance_schema.global_status WHERE variable_name = 'Max_execution_time_exceeded'";
        long before = database.number(cutShort);
        try (Connection held = database.lock("account", worker.accountId())) {
            worker.signUp(job).expect(503, "busy");
        }
        assertThat(database.number(cutShort)).isGreaterThan(before);
        await().until(() -> remaining(job) == 1);
        worker.signUp(job).expect(201);
    }

    @Test
    void aJobIsNotCalledFullWhileItsLastPlaceIsOnlyReserved() {
        long job = employer.job(1);
        Client worker = employer.worker();
        reserveLastPlaceElsewhere(job);

        worker.signUp(job).expect(503, "busy");

        database.update("UPDATE reservation SET created_at = NOW() - INTERVAL 1 MINUTE WHERE job_id = ?", job);
        await().until(() -> reserved(job) == 0);
        worker.signUp(job).expect(201);
    }

    @Test
    void aReservationIsNotCountedAsAHeadWhenCapacityIsCut() {
        long job = employer.job(1);
        reserveLastPlaceElsewhere(job);
        coordinator.patch("/jobs/" + job, Map.of("capacity", 0)).expect(200);
        assertThat(reserved(job)).isZero();
    }

    @Test
    void aStalledJobShedsItsQueueAndHoldsUpNoOtherJob() throws Exception {
        long stalled = employer.job(50);
        long other = employer.job(1);
        List<Client> workers = employer.workers(30);
        try (Connection held = database.lock("job", stalled)) {
            var rush = Together.inBackground(
                    () -> Together.times(30, i -> workers.get(i).signUp(stalled)));
            workers.get(0).signUp(other).expect(201);
            rush.join().forEach(reply -> reply.expect(503, "busy"));
        }
        assertThat(employer.roster(stalled)).isEmpty();
        workers.get(0).signUp(stalled).expect(201);
    }

    @Test
    void theUniqueKeyRefusesASecondLiveSignUp() {
        long job = employer.job(2);
        Client worker = employer.worker();
        worker.signUp(job).expect(201);
        assertThatThrownBy(() -> database.update(
                        "INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at) SELECT id, starts_at, ends_at, ?, 'WAITLISTED', NOW() FROM job WHERE id = ?",
                        worker.accountId(),
                        job))
                .hasMessageContaining("sign_up_once");
    }

    @Test
    void thePlacesCheckFindsALeakedPlace() {
        long job = employer.job(3);
        database.update("UPDATE job SET remaining = 2 WHERE id = ?", job);
        JsonNode report = admin.get("/places-check").expect(200).json();
        database.update("UPDATE job SET remaining = 3 WHERE id = ?", job);

        assertThat(report.get("ok").asBoolean()).isFalse();
        assertThat(report.get("violations"))
                .extracting(counts -> counts.get("jobId").asLong())
                .containsExactly(job);
    }

    @Test
    void theCheckSkipsWhatHasNotChangedAndKeepsToWhatItHasFoundWrong() {
        long job = employer.job(3);
        admin.get("/places-check").expect(200);
        database.update("UPDATE job SET remaining = 2, changed_at = '2020-01-01' WHERE id = ?", job);
        try {
            assertThat(Stream.of("", "?all=true", "")
                            .map(query -> admin.get("/places-check" + query).text("ok")))
                    .containsExactly("true", "false", "false");
        } finally {
            database.update("UPDATE job SET remaining = 3 WHERE id = ?", job);
        }
    }

    /** Dated ahead, so that the sweep leaves it alone. */
    private void reserveLastPlaceElsewhere(long job) {
        database.update("UPDATE job SET remaining = 0 WHERE id = ?", job);
        database.update("INSERT INTO reservation VALUES (UUID(), ?, 1, NOW() + INTERVAL 1 HOUR)", job);
    }

    private long reserved(long job) {
        return database.number("SELECT COALESCE(SUM(places), 0) FROM reservation WHERE job_id = ?", job);
    }

    private long remaining(long job) {
        return database.number("SELECT remaining FROM job WHERE id = ?", job);
    }
}
