package io.muster.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatcherTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> firstMayEnd = new CompletableFuture<>();

    @Test
    void callsThatArriveDuringABatchFormTheNext() {
        var batcher = batcher(LONG);
        var sums =
                IntStream.of(1, 2, 3, 4).mapToObj(item -> call(batcher, item)).toList();
        firstMayEnd.complete(true);

        assertThat(sums).extracting(CompletableFuture::join).containsExactly(1, 9, 9, 9);
        assertThat(batches).containsExactly(List.of(1), List.of(2, 3, 4));
    }

    @Test
    void aFailureReachesItsOwnBatchAndNoOther() {
        var batcher = batcher(LONG);
        var first = call(batcher, 1);
        var failed = List.of(call(batcher, 2), call(batcher, -1));
        firstMayEnd.complete(true);

        assertThat(first.join()).isOne();
        failed.forEach(sum -> assertThatThrownBy(sum::join).hasRootCauseMessage("negative"));
        assertThat(batcher.call(5)).isEqualTo(5);
    }

    @Test
    void aBatchThatHangsHoldsUpOnlyItsOwnCallers() {
        var batcher = batcher(Duration.ofMillis(20));
        var hung = call(batcher, 1);

        assertThat(batcher.call(2)).isEqualTo(2);
        assertThat(hung).isNotDone();
        firstMayEnd.complete(true);
    }

    @Test
    void underARaceEachItemIsInExactlyOneBatchAndGetsItsResult() {
        var batcher = new Batcher<Integer, List<Integer>>(
                items -> {
                    batches.add(List.copyOf(items));
                    return List.copyOf(items);
                },
                () -> Deadline.in(Duration.ZERO),
                LONG);

        Together.times(16, thread -> {
            IntStream.range(500 * thread, 500 * (thread + 1))
                    .forEach(item -> assertThat(batcher.call(item)).contains(item));
            return true;
        });

        assertThat(batches.stream().flatMap(List::stream).sorted().toList())
                .isEqualTo(IntStream.range(0, 8000).boxed().toList());
    }

    private Batcher<Integer, Integer> batcher(Duration patience) {
        return new Batcher<>(this::sum, () -> Deadline.in(Duration.ZERO), patience);
    }

    private int sum(List<Integer> items) {
        batches.add(List.copyOf(items));
        if (items.contains(1)) {
            firstMayEnd.join();
        } else if (items.contains(-1)) {
            throw new IllegalArgumentException("negative");
        }
        return items.stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns once the call is waiting, in a batch or for one. */
    private static CompletableFuture<Integer> call(Batcher<Integer, Integer> batcher, int item) {
        var caller = new CompletableFuture<Thread>();
        var sum = Together.inBackground(() -> {
            caller.complete(Thread.currentThread());
            return batcher.call(item);
        });
        await().until(() -> Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING)
                .contains(caller.join().getState()));
        return sum;
    }
}
