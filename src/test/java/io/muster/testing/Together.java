package io.muster.testing;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Races: every task has its own thread, and all are released at the same moment. */
public final class Together {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    });

    private Together() {}

    public static <T> List<T> times(int count, IntFunction<T> task) {
        var start = new CyclicBarrier(count);
        List<CompletableFuture<T>> running = IntStream.range(0, count)
                .mapToObj(i -> inBackground(() -> {
                    start.await();
                    return task.apply(i);
                }))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }

    public static <T> List<T> both(Supplier<T> one, Supplier<T> other) {
        return times(2, i -> i == 0 ? one.get() : other.get());
    }

    public static <T> CompletableFuture<T> inBackground(Callable<T> task) {
        return CompletableFuture.supplyAsync(() -> Machine.unchecked(task), THREADS);
    }
}
