package io.muster.faults.every;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.faults.FaultSeed;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.OwnNodes;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** Strikes each statement of each write in each way. {@code -Pfaults} runs them all, and {@code -Pfull} two of every third write, chosen by {@code -Dseed}. {@code -Dwrites=SWAP,DRAW} runs all of those. */
@OwnNodes
@ExtendWith(FaultSeed.class)
@Slow
class EveryFaultIT {
    private static final String WRITES = System.getProperty("writes", "");
    private static final boolean ALL =
            !WRITES.isEmpty() || System.getProperty("faults", "").equals("all");
    private static final long SEED = FaultSeed.VALUE;

    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private final Map<Write, Integer> survived = new ConcurrentSkipListMap<>();
    private final AtomicInteger missed = new AtomicInteger();

    @Test
    @Timeout(value = 60, unit = TimeUnit.MINUTES)
    void afterEachFaultAWriteHasHappenedOnceOrCanBeRepeated() {
        MySql.require();
        List<Write> writes = WRITES.isEmpty()
                ? Stream.of(Write.values())
                        .filter(write ->
                                ALL || Math.floorMod(SEED + write.name().hashCode(), 3) == 0)
                        .toList()
                : Stream.of(WRITES.split(",")).map(Write::valueOf).toList();
        var waiting = new ConcurrentLinkedQueue<>(writes.stream()
                .sorted(Comparator.comparing(Write::takesLong).reversed())
                .toList());

        // Much of a fault's time is waiting. The two writes that take long each fill a lane.
        Together.times(
                ALL ? Math.min(5, writes.size()) : 1,
                lane -> Machine.unchecked(() -> {
                    try (Workshop workshop = Workshop.open(lane)) {
                        Stream.generate(waiting::poll)
                                .takeWhile(Objects::nonNull)
                                .forEach(write -> strike(workshop, write));
                        return true;
                    }
                }));

        int total = survived.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                "EveryFaultIT: %d faults survived, %d not reached, %d violations: %s%n",
                total, missed.get(), violations.size(), survived);
        assertThat(violations).isEmpty();
        assertThat(survived).containsOnlyKeys(writes);
        assertThat(missed.get())
                .as("faults whose statement did not come")
                .isLessThanOrEqualTo(Math.max(2, total / 100));
        assertThat(total).isGreaterThanOrEqualTo(ALL && WRITES.isEmpty() ? 1000 : writes.size());
    }

    private void strike(Workshop workshop, Write write) {
        var trial = new Trial(workshop, write);
        var faults = new ArrayList<>(trial.steps.stream()
                .flatMap(step ->
                        Stream.of(Blow.values()).filter(blow -> blow.fits(step)).map(blow -> Map.entry(step, blow)))
                .toList());
        Collections.shuffle(faults, new Random(SEED + write.name().hashCode()));
        long began = System.nanoTime();
        int wrong = 0;
        for (Map.Entry<Step, Blow> fault : ALL ? faults : faults.subList(0, 2)) {
            try {
                // A step that depends on timing gets three chances to come.
                if (IntStream.range(0, 3).anyMatch(chance -> trial.survives(fault.getKey(), fault.getValue()))) {
                    survived.merge(write, 1, Integer::sum);
                } else {
                    missed.incrementAndGet();
                    System.out.printf("EveryFaultIT: %s did not come to %s%n", write, fault.getKey());
                }
            } catch (AssertionError | ConditionTimeoutException violation) {
                workshop.tap().rest();
                violations.add(
                        "%s, %s at %s: %s".formatted(write, fault.getValue(), fault.getKey(), violation.getMessage()));
                System.out.printf(
                        "EveryFaultIT: VIOLATION in %s, %s at %s: %s%n",
                        write, fault.getValue(), fault.getKey(), violation.getMessage());
                // Each costs the audit's whole patience.
                if (++wrong == 3) {
                    break;
                }
            }
        }
        System.out.printf(
                "EveryFaultIT: %s has %d statements, and %d faults; %d s%n",
                write, trial.steps.size(), faults.size(), (System.nanoTime() - began) / 1_000_000_000);
    }
}
