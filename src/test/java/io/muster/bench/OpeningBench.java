package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Node;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A job's opening as workers meet it: on its page, and on a node that has just started. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class OpeningBench {
    static final int CROWD = 10_000;

    @Test
    void aCrowdReloadsForHalfAMinuteAndThenPressesTheButton() {
        Node node = Stage.SHARED.one();
        Instant opens = Instant.now().plusSeconds(31).truncatedTo(ChronoUnit.SECONDS);
        var job =
                new Shifts(Stage.SHARED, 1, 30, "opens_at = '" + LocalDateTime.ofInstant(opens, ZoneOffset.UTC) + "'");
        var turns = new AtomicLong();
        LongSupplier next = () -> Seed.FIRST_WORKER + turns.getAndIncrement() % CROWD;
        node.runInside(() -> ManagementFactory.getMemoryPoolMXBeans().forEach(MemoryPoolMXBean::resetPeakUsage));

        Sample reloads = Sample.of(() -> Load.during(
                Duration.between(Instant.now(), opens),
                List.of(node),
                CROWD,
                () -> job.page(next.getAsLong(), "name=\"csrf\"")));
        Sample presses = Sample.of(() -> Load.times(CROWD, List.of(node), CROWD, job.forms(next)));
        double seconds = (double) presses.tally().nanos() / 1e9;

        job.check("job-full");
        assertThat(job.granted()).isEqualTo(30);
        Report.table(
                "10,000 workers, each on a connection of their own, and 30 places",
                Figures.HEADING,
                List.of(
                        new Figures("Reloading", List.of(reloads)).row(),
                        new Figures("Pressing", List.of(presses)).row()));
        Report.add(String.format(Locale.ROOT, "- All know their answer after %.1f s. %s", seconds, heapOf(node)));
    }

    @Test
    void theFirstRushAfterAStart() {
        Figures first;
        Figures later;
        try (Node node = Stage.SHARED.fresh(20)) {
            awaitWarmUp(node);
            first = new Figures("The first", List.of(rush(node)));
            later = new Figures(
                    "The 16th to 20th after it",
                    Stream.generate(() -> rush(node)).limit(20).toList().subList(15, 20));
        }
        Figures cold;
        try (Node node = Stage.SHARED.fresh(0)) {
            cold = new Figures("The first, without a warm-up", List.of(rush(node)));
        }

        Report.table(
                "3,000 workers press the button for 30 places",
                Figures.HEADING,
                List.of(cold.row(), first.row(), later.row()));
        Report.atMost(2, "Time of the first / a warm one", later.perSecond() / first.perSecond());
        if (Profiles.wanted("The first rush")) {
            try (Node node = Stage.SHARED.fresh(20)) {
                awaitWarmUp(node);
                Profiles.take(node, "The first rush", () -> rush(node));
            }
        }
    }

    private static void awaitWarmUp(Node node) {
        await().atMost(Duration.ofMinutes(2)).until(() -> node.log().contains("Warmed up"));
    }

    private static Sample rush(Node node) {
        var job = new Shifts(Stage.SHARED, 1, 30);
        Sample sample = Sample.of(
                () -> Load.times(3000, List.of(node), HttpBench.CONNECTIONS, job.forms(Stage.SHARED::nextWorker)));
        job.check("job-full");
        return sample;
    }

    private static String heapOf(Node node) {
        return node.inside(() -> {
            long peak = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool ->
                            pool.getName().contains("Old") || pool.getName().contains("Tenured"))
                    .mapToLong(pool -> pool.getPeakUsage().getUsed())
                    .sum();
            ManagementFactory.getMemoryMXBean().gc();
            return "The heap's old part reached " + (peak >> 20) + " MB, and "
                    + (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20)
                    + " MB are in use afterwards.";
        });
    }
}
