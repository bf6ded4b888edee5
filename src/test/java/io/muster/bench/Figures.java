package io.muster.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** One contender's rounds. Each figure is the median over them. */
record Figures(String name, List<Sample> rounds) {
    static final String HEADING = """
            | Contender | Per second | Spread | p50 ms | p99 ms | Node CPU µs | MySQL CPU µs | Statements |
            |---|--:|--:|--:|--:|--:|--:|--:|""";

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    static Figures faster(Figures one, Figures other) {
        return one.perSecond() >= other.perSecond() ? one : other;
    }

    double perSecond() {
        return of(round -> round.tally().perSecond());
    }

    double millisAt(double percentile) {
        return of(round -> round.tally().millisAt(percentile));
    }

    double statements() {
        return of(Sample::statements);
    }

    String row() {
        var rates =
                rounds.stream().mapToDouble(round -> round.tally().perSecond()).summaryStatistics();
        return String.format(
                Locale.ROOT,
                "| %s | %,.0f | %,.0f–%,.0f | %.2f | %.2f | %.0f | %.0f | %.2f |",
                name,
                perSecond(),
                rates.getMin(),
                rates.getMax(),
                millisAt(50),
                millisAt(99),
                of(Sample::nodeMicros),
                of(Sample::mySqlMicros),
                statements());
    }

    private double of(ToDoubleFunction<Sample> figure) {
        return median(rounds.stream().mapToDouble(figure));
    }
}
