package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Node;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the contenders over HTTP do in one turn. */
final class Turns {
    static final int PLENTY = 1_000_000;
    /** More than a round can take, in rows. */
    private static final int PLACES_A_SECOND = 8_000;

    private static final Stage STAGE = Stage.SHARED;

    private Turns() {}

    static Contest.Turn muster(int jobs, Node... nodes) {
        return signUps(Shifts.API, jobs, List.of(nodes), unused -> {}, Shifts::checkHistory);
    }

    /** Each sign-up also queues a mail. The node has no mail server, so none is sent. */
    static Contest.Turn autoAdmit() {
        Database database = STAGE.database();
        return signUps(
                Shifts.API,
                1,
                List.of(STAGE.one()),
                job -> database.update("UPDATE job SET auto_admit = TRUE WHERE id = ?", job.id()),
                job -> {
                    job.checkHistory();
                    assertThat(database.number("SELECT COUNT(*) FROM outbox WHERE kind = 'mail'"))
                            .as("queued mails")
                            .isEqualTo(job.granted());
                    database.update("TRUNCATE TABLE outbox");
                });
    }

    static Contest.Turn bareTransaction() {
        return signUps(Shifts.API + "/usual/bare", 1, List.of(STAGE.one()), unused -> {}, unused -> {});
    }

    static Contest.Turn checkedTransaction(int jobs) {
        return signUps(Shifts.API + "/usual/checked", jobs, List.of(STAGE.one()), unused -> {}, Shifts::checkHistory);
    }

    static Contest.Turn skipLocked(boolean checked) {
        String route = Shifts.API + (checked ? "/usual/skip-locked-checked" : "/usual/skip-locked");
        Database database = STAGE.database();
        return (time, connections) -> {
            int places = PLACES_A_SECOND * (int) time.toSeconds();
            var job = new Shifts(STAGE, 1, places);
            database.update("CREATE TABLE place (job_id BIGINT, number BIGINT, PRIMARY KEY (job_id, number))");
            database.update("INSERT INTO place SELECT ?, id FROM account LIMIT ?", job.id(), places);
            Sample sample = Sample.of(() -> Load.during(time, List.of(STAGE.one()), connections, job.signUps(route)));
            database.update("UPDATE job SET remaining = (SELECT COUNT(*) FROM place) WHERE id = ?", job.id());
            database.update("DROP TABLE place");
            job.check();
            if (checked) {
                job.checkHistory();
            }
            return sample;
        };
    }

    static Contest.Turn full() {
        return (time, connections) -> {
            var job = new Shifts(STAGE, 1, 30);
            Load.times(30, List.of(STAGE.one()), 1, job.signUps(Shifts.API));
            Sample sample =
                    Sample.of(() -> Load.during(time, List.of(STAGE.one()), connections, job.signUps(Shifts.API)));
            job.check("job-full", "already-signed-up");
            assertThat(job.granted()).isEqualTo(30);
            return sample;
        };
    }

    /** An operation is the tap and the page that answers it. */
    static Contest.Turn form(int places) {
        return (time, connections) -> {
            var job = new Shifts(STAGE, 1, places);
            Sample sample =
                    Sample.of(() -> Load.during(time, List.of(STAGE.one()), connections, job.forms(STAGE::nextWorker)));
            job.check("job-full");
            return sample;
        };
    }

    /** The usual flash sale: Redis counts the places down, and each winner is one insert. */
    static Contest.Turn redisCounter(boolean checked) {
        return (time, connections) -> {
            var job = new Shifts(STAGE, 1, PLENTY);
            String counter = Shifts.API + "/usual/counters/" + job.id();
            Client admin = STAGE.one().admin();
            admin.put("/" + counter + "/" + PLENTY).expect(204);
            Sample sample = Sample.of(() -> Load.during(
                    time,
                    List.of(STAGE.one()),
                    connections,
                    job.signUps(Shifts.API + "/usual/redis" + (checked ? "-checked" : ""))));
            STAGE.database()
                    .update(
                            "UPDATE job SET remaining = ? WHERE id = ?",
                            admin.get("/" + counter).number("count"),
                            job.id());
            job.check();
            return sample;
        };
    }

    static Contest.Turn empty() {
        return reads(STAGE.one(), () -> Shifts.get("/bare/empty", null, 204));
    }

    static Contest.Turn reads(Node node, Supplier<Load.Request> requests) {
        return (time, connections) -> Sample.of(() -> Load.during(time, List.of(node), connections, requests));
    }

    private static Contest.Turn signUps(
            String route, int count, List<Node> nodes, Consumer<Shifts> prepare, Consumer<Shifts> check) {
        return (time, connections) -> {
            var jobs = new Shifts(STAGE, count, PLENTY);
            prepare.accept(jobs);
            Sample sample = Sample.of(() -> Load.during(time, nodes, connections, jobs.signUps(route)));
            jobs.check();
            check.accept(jobs);
            return sample;
        };
    }
}
