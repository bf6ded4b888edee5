package io.muster.bench;

import java.io.Serializable;
import java.util.List;
import org.HdrHistogram.Histogram;

/** How long each operation of one round took, and the round itself, in nanoseconds. */
public record Tally(Histogram latencies, long nanos) implements Serializable {
    /** For parts of a round that ran at the same time. */
    public static Tally together(List<Tally> parts) {
        var all = new Histogram(3);
        parts.forEach(part -> all.add(part.latencies()));
        return new Tally(all, parts.stream().mapToLong(Tally::nanos).max().orElseThrow());
    }

    long count() {
        return latencies.getTotalCount();
    }

    double perSecond() {
        return count() * 1e9 / nanos;
    }

    double millisAt(double percentile) {
        return latencies.getValueAtPercentile(percentile) / 1e6;
    }
}
