package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import io.muster.files.imports.Oversized;
import io.muster.platform.concurrent.Deadline;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.SlowSender;
import io.muster.testing.Together;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** 100 workers rush 30 places while the node has other things to do. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class CrowdedRushBench {

    private static final String PASSWORD = "the administrator's password";

    private final Stage stage = Stage.SHARED;
    private final List<String> rows = new ArrayList<>();

    @Test
    void besideLoginsSlowSendersAndTheLargestImport() throws Exception {
        Node node = stage.one();
        Database database = stage.database();
        database.update(
                "UPDATE account SET password_hash = ? WHERE id BETWEEN ? AND ?",
                database.column("SELECT password_hash FROM account WHERE administrator")
                        .get(0),
                Seed.FIRST_WORKER,
                Seed.FIRST_WORKER + 999);
        byte[] workbook = Oversized.jobs(50_000, row -> row + "d".repeat(190));
        Employer employer = Employer.on(node);
        Function<byte[], Reply> upload = file -> employer.coordinator()
                .post(
                        "/organizations/" + employer.id() + "/job-imports?timeZone=UTC",
                        HttpRequest.BodyPublishers.ofByteArray(file));
        IntStream.range(0, 20).forEach(i -> logIn(i).expect(201));
        upload.apply(Oversized.jobs(2000, row -> "warm")).expect(201);
        IntStream.range(0, 100).forEach(i -> rush(new Shifts(stage, 1, 30)));

        var beside = new LinkedHashMap<String, Double>();
        Deadline enough = Deadline.in(Duration.ofSeconds(12));
        double alone = measure("Alone", () -> !enough.passed());

        var logins = Together.inBackground(() -> Together.times(1000, this::logIn));
        Thread.sleep(3000);
        beside.put("1,000 logins", measure("Beside 1,000 password logins", () -> !logins.isDone()));
        Map<String, Long> answers = Reply.tally(logins.join());

        List<SlowSender> slow = IntStream.range(0, 300)
                .mapToObj(i -> new SlowSender(node, "/api/v1/password-resets", 1000).send("{"))
                .toList();
        var trickle = Together.inBackground(() -> {
            for (int i = 0; i < 4; i++) {
                Thread.sleep(3000);
                slow.forEach(sender -> sender.send(" "));
            }
            return true;
        });
        beside.put("300 slow senders", measure("Beside 300 slow senders", () -> !trickle.isDone()));
        trickle.join();
        slow.forEach(SlowSender::close);

        var imported = Together.inBackground(() -> upload.apply(workbook));
        beside.put("the largest import", measure("Beside an import of 50,000 rows", () -> !imported.isDone()));
        imported.join().expect(201);

        Report.table(
                "100 workers rush 30 places, beside other work",
                "| | Rushes | Median, ms | Slowest, ms | Slowest health check, ms |\n|---|---|---|---|---|",
                rows);
        beside.forEach((what, millis) -> Report.atMost(3, "Beside " + what + " / alone", millis / alone));
        Report.add("- The logins' answers: " + answers);
        assertThat(answers.keySet()).isSubsetOf("201", "busy");
    }

    /** Rushes that are spread over the time of the other work. Returns their median. */
    private double measure(String name, BooleanSupplier goesOn) throws InterruptedException {
        var millis = new ArrayList<Double>();
        double health = 0;
        while (true) {
            Thread.sleep(700);
            double took = rush(new Shifts(stage, 1, 30));
            if (!goesOn.getAsBoolean()) {
                break;
            }
            millis.add(took);
            health = Math.max(
                    health,
                    Load.times(1, List.of(stage.one()), 1, () -> Shifts.get("/health/ready", null, 200))
                                    .nanos()
                            / 1e6);
        }
        double median = Quantiles.median().compute(millis);
        rows.add(String.format(
                Locale.ROOT,
                "| %s | %d | %.0f | %.0f | %.0f |",
                name,
                millis.size(),
                median,
                Collections.max(millis),
                health));
        return median;
    }

    private double rush(Shifts job) {
        Tally tally = Load.times(100, List.of(stage.one()), 100, job.signUps(Shifts.API));
        job.check("job-full");
        assertThat(job.granted()).isEqualTo(30);
        return tally.nanos() / 1e6;
    }

    private Reply logIn(int worker) {
        return stage.one().anonymous().tryLogIn("worker" + worker + "@example.org", PASSWORD);
    }
}
