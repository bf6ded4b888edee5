package io.muster.bench;

import io.muster.testing.Node;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH inside a node and without a fork, because Muster's cache needs the container and its Redis client. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class CacheBench {
    private static final List<String> READS = List.of("hit", "absentHit", "batchOf100");
    private static final List<String> CACHES = List.of("Muster", "JetCache", "Caffeine");

    @Test
    void readsFromMemory() {
        Node node = Stage.SHARED.one();
        node.inside(CacheBench::round);
        if (Profiles.wanted("cache reads")) {
            Profiles.take(node, "cache reads", () -> node.inside(CacheBench::round));
        }
        List<Map<String, Double>> rounds = Stream.generate(() -> node.inside(CacheBench::round))
                .limit(Contest.ROUNDS)
                .toList();
        BiFunction<String, String, DoubleStream> nanos =
                (read, cache) -> rounds.stream().mapToDouble(round -> round.get(read + cache));
        Report.table(
                "A cache read in nanoseconds, with its spread (JMH)",
                "| Read | " + String.join(" | ", CACHES) + " |\n|---|--:|--:|--:|",
                READS.stream()
                        .map(read -> CACHES.stream()
                                .map(cache -> cell(nanos.apply(read, cache).toArray()))
                                .collect(Collectors.joining(" | ", "| " + read + " | ", " |")))
                        .toList());
        READS.forEach(read -> Report.atLeast(
                1,
                read + ", Muster's rate / JetCache's",
                Figures.median(nanos.apply(read, "JetCache")) / Figures.median(nanos.apply(read, "Muster"))));
    }

    private static String cell(double[] nanos) {
        DoubleSummaryStatistics spread = Arrays.stream(nanos).summaryStatistics();
        return String.format(
                Locale.ROOT,
                "%,.0f (%,.0f–%,.0f)",
                Figures.median(Arrays.stream(nanos)),
                spread.getMin(),
                spread.getMax());
    }

    private static Map<String, Double> round() throws RunnerException {
        var options = new OptionsBuilder()
                .include("CacheReads")
                .forks(0)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(500))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        var nanos = new HashMap<String, Double>();
        for (RunResult result : new Runner(options.build()).run()) {
            nanos.put(
                    result.getPrimaryResult().getLabel() + result.getParams().getParam("cache"),
                    result.getPrimaryResult().getScore());
        }
        return nanos;
    }
}
