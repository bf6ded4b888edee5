package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.math.Quantiles;
import io.muster.testing.Client;
import io.muster.testing.Crowds;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One worker's sign-ups, and one job's, at two sizes. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class SizeBench {
    private final Node node = Stage.SHARED.one();
    private final Employer employer = Employer.on(node);
    private final Crowds crowds = new Crowds(Stage.SHARED.database(), employer.id());
    private final List<String> rows = new ArrayList<>();
    private final List<Runnable> verdicts = new ArrayList<>();

    @Test
    void aWorkerWith200And2000SignUps() {
        List<Client> workers = employer.workers(2);
        var feeds = new HashMap<Client, String>();
        for (Client worker : workers) {
            int count = feeds.isEmpty() ? 200 : 2000;
            // Half are past, and half to come.
            crowds.forWorker(
                    worker.accountId(), count, LocalDate.now(ZoneOffset.UTC).minusDays(count / 2));
            feeds.put(
                    worker,
                    worker.post("/accounts/" + worker.accountId() + "/calendar")
                            .text("url")
                            .replaceFirst(".*/api/v1", ""));
        }

        reads(
                "The export",
                12,
                workers,
                worker -> worker.get("/accounts/" + worker.accountId() + "/export")
                        .expect(200));
        reads(
                "The calendar",
                12,
                workers,
                worker -> worker.get(feeds.get(worker)).expect(200));
        reads("The whole list", 12, workers, worker -> worker.all("/me/sign-ups?limit=100"));
        reads(
                "One page of 50",
                2,
                workers,
                worker -> worker.get("/me/sign-ups?limit=50").expect(200));
        report("A worker with 200 and with 2,000 sign-ups");
    }

    @Test
    void aJobWith1000And10000SignUps() {
        var elsewhere = new ArrayList<Reply>();
        change(500, new ArrayList<>());
        double[] small = change(500, elsewhere);
        double[] large = change(5000, elsewhere);

        compare("Doubling the capacity, until every offer is made", 12, small[0], large[0]);
        compare("Cancelling", 12, small[1], large[1]);
        report("A job with 1,000 and with 10,000 sign-ups, half of them waiting");
        Report.atMost(
                0, "503s among " + elsewhere.size() + " sign-ups of the same workers on other jobs meanwhile", (double)
                        elsewhere.stream()
                                .filter(reply -> reply.status() == 503)
                                .count());
    }

    static void raise(Employer employer, long job, int capacity) {
        employer.coordinator()
                .patch("/jobs/" + job, Map.of("capacity", capacity))
                .expect(200);
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> employer.remaining(job) == 0);
    }

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private double[] change(int seated, List<Reply> elsewhere) {
        long job = employer.job(seated);
        long other = employer.job(100_000);
        crowds.onJob(job, seated, seated);
        var waiting = new ArrayList<>(crowds.database()
                .column("SELECT worker_id FROM sign_up WHERE job_id = ? AND status = 'WAITLISTED'", job));
        Collections.shuffle(waiting, new Random(1));
        var done = new AtomicBoolean();
        var meanwhile = Together.inBackground(() -> waiting.stream()
                .takeWhile(worker -> !done.get())
                .map(worker -> {
                    LockSupport.parkNanos(20_000_000);
                    return employer.admin()
                            .post("/jobs/" + other + "/sign-ups", Map.of("workerId", Long.valueOf(worker)));
                })
                .toList());
        double[] times = {
            seconds(() -> raise(employer, job, 2 * seated)),
            seconds(() ->
                    employer.coordinator().post("/jobs/" + job + "/cancel").expect(200))
        };
        done.set(true);
        elsewhere.addAll(meanwhile.join());
        assertThat(elsewhere).extracting(Reply::status).contains(201).isSubsetOf(201, 503);
        return times;
    }

    /** In turns, and the first half of the turns only warms up. */
    private void reads(String name, double target, List<Client> workers, Consumer<Client> read) {
        List<List<Double>> turns = Stream.generate(() -> workers.stream()
                        .map(worker -> seconds(() -> read.accept(worker)))
                        .toList())
                .limit(30)
                .toList()
                .subList(15, 30);
        compare(
                name,
                target,
                Quantiles.median()
                        .compute(turns.stream().map(turn -> turn.get(0)).toList()),
                Quantiles.median()
                        .compute(turns.stream().map(turn -> turn.get(1)).toList()));
    }

    private void compare(String name, double target, double small, double large) {
        rows.add(String.format(Locale.ROOT, "| %s | %.1f | %.1f |", name, small * 1000, large * 1000));
        verdicts.add(() -> Report.atMost(target, name + ", ten times the size", large / small));
    }

    private void report(String title) {
        Report.table(title, "| | A tenth, ms | Whole, ms |\n|---|---|---|", rows);
        verdicts.forEach(Runnable::run);
    }
}
