package io.muster.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BulkheadTest {
    private static final Deadline FAR = Deadline.in(Duration.ofHours(1));

    private final List<String> events = new ArrayList<>();

    @Test
    void letsInByTurnsAndRefusesPastItsLength() {
        var lane = new Bulkhead(1, 2, RefusalCode.BUSY);
        Stream.of("a", "b", "c", "d").forEach(name -> lane.join(FAR, waiter(name, true)));
        assertThat(events).containsExactly("a", "d busy");
        assertThat(lane.tryEnter()).isFalse();

        lane.leave();
        lane.leave();
        lane.leave();

        assertThat(events).containsExactly("a", "d busy", "b", "c");
        assertThat(lane.tryEnter()).isTrue();
    }

    @Test
    void passesOverThoseWhoHaveGoneOrWhoseTimeIsUp() {
        var lane = new Bulkhead(1, 100_000, RefusalCode.BUSY);
        lane.tryEnter();
        IntStream.range(0, 50_000).forEach(i -> lane.join(FAR, waiter("gone", false)));
        lane.join(Deadline.in(Duration.ofMillis(1)), waiter("late", true));
        lane.join(FAR, waiter("last", true));

        Deadline.in(Duration.ofMillis(2)).await();
        lane.expire();
        lane.leave();

        assertThat(events).filteredOn(event -> !event.equals("gone")).containsExactly("late busy", "last");
    }

    @Test
    void refusesAtOnceWhomALongSlowLineWouldNotReachInTime() {
        var lane = new Bulkhead(1, 1000, RefusalCode.BUSY);
        IntStream.range(0, 500).forEach(i -> lane.join(FAR, waiter("early", true)));
        Deadline.in(Duration.ofMillis(80)).await();
        lane.leave();

        lane.join(Deadline.in(Duration.ofSeconds(4)), waiter("hurried", true));

        assertThat(events).endsWith("hurried busy");
    }

    @Test
    void neverHasMoreInsideThanItsWidthAndLosesNobody() {
        var lane = new Bulkhead(3, 5, RefusalCode.BUSY);
        var inside = new AtomicInteger();
        List<Integer> most = Together.times(
                12,
                thread -> IntStream.range(0, 20_000)
                        .map(i -> {
                            var entered = new CompletableFuture<Boolean>();
                            lane.join(FAR, new Bulkhead.Waiter() {
                                @Override
                                public boolean enter() {
                                    return entered.complete(true);
                                }

                                @Override
                                public void refuse(Refusal busy) {
                                    entered.complete(false);
                                }
                            });
                            if (!entered.join()) {
                                return 0;
                            }
                            int seen = inside.incrementAndGet();

                            inside.decrementAndGet();
                            lane.leave();
                            return seen;
                        })
                        .max()
                        .orElseThrow());

        assertThat(Collections.max(most)).isBetween(1, 3);
        assertThat(Stream.generate(lane::tryEnter).limit(4)).containsExactly(true, true, true, false);
    }

    private Bulkhead.Waiter waiter(String name, boolean stays) {
        return new Bulkhead.Waiter() {
            @Override
            public boolean enter() {
                events.add(name);
                return stays;
            }

            @Override
            public void refuse(Refusal busy) {
                events.add(name + " " + busy.code().slug());
            }
        };
    }
}
