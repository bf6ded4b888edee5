package io.muster.bench.inside;

import io.muster.bench.Tally;
import io.muster.platform.concurrent.Deadline;
import io.muster.testing.Machine;
import io.muster.testing.Together;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.HdrHistogram.Histogram;

/** Threads that take turns to add one to a number. */
public final class Counting {
    /** Between the read and the write, so that two holders at once do not go unnoticed. */
    private static final Duration WORK = Duration.ofNanos(10_000);

    private Counting() {}

    public static Tally run(Locker locker, Path file, int threads, Duration time) throws IOException {
        try (var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            MappedByteBuffer number = channel.map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES);
            Locker.Gate gate = locker.gate();
            return Tally.together(
                    Together.times(threads, thread -> Machine.unchecked(() -> count(gate, number, time))));
        }
    }

    private static Tally count(Locker.Gate gate, MappedByteBuffer number, Duration time) throws Exception {
        var latencies = new Histogram(3);
        long start = System.nanoTime();
        for (long began = start; began - start < time.toNanos(); began = System.nanoTime()) {
            try (AutoCloseable held = gate.lock()) {
                long read = number.getLong(0);
                for (Deadline done = Deadline.in(WORK); !done.passed(); ) {
                    Thread.onSpinWait();
                }
                number.putLong(0, read + 1);
            }
            latencies.recordValue(System.nanoTime() - began);
        }
        return new Tally(latencies, System.nanoTime() - start);
    }
}
