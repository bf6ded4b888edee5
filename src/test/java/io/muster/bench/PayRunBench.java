package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import io.muster.money.payrun.Agency;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A pay run over 5,000 and over 50,000 shifts, each worker with ten, and a rush beside the larger one. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class PayRunBench {

    private final Node node = Stage.SHARED.one();

    @Test
    void fiveThousandAndFiftyThousandLines() throws Exception {
        Agency small = withShifts(5000);
        Agency large = withShifts(50_000);
        IntStream.range(0, 50).forEach(i -> rush());
        var smalls = new ArrayList<Double>();
        var larges = new ArrayList<Double>();
        for (int round = 0; round < 5; round++) {
            smalls.add(settle(small, 5000, () -> {}));
            larges.add(settle(large, 50_000, () -> {}));
        }
        var alone = new ArrayList<Double>();
        var beside = new ArrayList<Double>();
        for (int round = 0; round < 2; round++) {
            settle(large, 50_000, () -> beside.add(rush()));
            while (alone.size() < beside.size()) {
                Thread.sleep(300);
                alone.add(rush());
            }
        }
        // The first two rounds warm up.
        double few = Quantiles.median().compute(smalls.subList(2, 5));
        double many = Quantiles.median().compute(larges.subList(2, 5));
        Report.add(String.format(
                Locale.ROOT,
                "%n## Pay runs%n%n5,000 lines: %.2f s. 50,000: %.2f s. A rush: %.0f ms alone, %.0f ms beside a run (medians of %d).%n",
                few,
                many,
                Quantiles.median().compute(alone),
                Quantiles.median().compute(beside),
                beside.size()));
        Report.atMost(12, "A run, ten times the size", many / few);
        Report.atMost(
                3,
                "A rush beside a run / alone",
                Quantiles.median().compute(beside) / Quantiles.median().compute(alone));
    }

    /** Makes the run, and voids it again. Returns the seconds that making it took. */
    private static double settle(Agency agency, int lines, Runnable meanwhile) throws InterruptedException {
        var made = new AtomicReference<Reply>();
        var seconds = Together.inBackground(
                () -> SizeBench.seconds(() -> made.set(agency.run(1, 10).expect(201))));
        for (Thread.sleep(300); !seconds.isDone(); Thread.sleep(300)) {
            meanwhile.run();
        }
        seconds.join();
        assertThat(made.get().text("total")).isEqualTo(195L * lines + ".00");
        agency.close(made.get().id(), "void").expect(200);
        return seconds.join();
    }

    private Agency withShifts(int lines) {
        var agency = new Agency(Employer.on(node));
        addShifts(agency, lines);
        return agency;
    }

    /** On ten days, each of seven and a half paid hours. */
    static void addShifts(Agency agency, int lines, Object... more) {
        Database database = Stage.SHARED.database();
        for (int day = 1; day <= 10; day++) {
            long model = agency.worked(
                    agency.employer().worker(),
                    day,
                    Stream.concat(
                                    Stream.of(
                                            "hourlyRate",
                                            "24",
                                            "breakMinutes",
                                            30,
                                            "allowances",
                                            List.of(Map.of("label", "Meal", "amount", "15"))),
                                    Stream.of(more))
                            .toArray());
            String columns =
                    "job_id, job_starts_at, job_ends_at, status, created_at, checked_in_at, finished_at, break_minutes, paid_minutes, hourly_rate, currency, amount, pay_items, pay_terms";
            database.update(
                    "INSERT INTO sign_up (worker_id, " + columns + ") SELECT a.id, s.* FROM account a JOIN (SELECT "
                            + columns + " FROM sign_up WHERE id = ?) s WHERE a.id BETWEEN ? AND ?",
                    model,
                    Seed.FIRST_WORKER,
                    Seed.FIRST_WORKER + lines / 10 - 2);
        }
    }

    private double rush() {
        var job = new Shifts(Stage.SHARED, 1, 30);
        Tally tally = Load.times(100, List.of(node), 100, job.signUps(Shifts.API));
        assertThat(job.granted()).isEqualTo(30);
        return tally.nanos() / 1e6;
    }
}
