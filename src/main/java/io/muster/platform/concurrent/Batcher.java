package io.muster.platform.concurrent;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Combines calls from many threads. Those that arrive while a batch is running form the next, which the first of them
 * runs on its own thread. A batch always starts after the last of its calls was made.
 */
public final class Batcher<T, R> {
    private final class Batch {
        final List<T> items = new ArrayList<>();
        final CompletableFuture<R> result = new CompletableFuture<>();
    }

    private final Function<List<T>, R> work;
    private final Supplier<Deadline> gathered;
    private final Duration patience;
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(true);
    private @Nullable Batch gathering;

    /**
     * @param gathered until when a batch waits for more calls
     * @param patience after which a batch starts although the one before has not ended
     */
    public Batcher(Function<List<T>, R> work, Supplier<Deadline> gathered, Duration patience) {
        this.work = work;
        this.gathered = gathered;
        this.patience = patience;
    }

    /** Returns or throws what the work did, for the batch that the item was in. */
    public R call(T item) {
        Batch batch;
        CompletableFuture<?> before = null;
        synchronized (this) {
            if (gathering == null) {
                gathering = new Batch();
                before = latest;
                latest = gathering.result;
            }
            batch = gathering;
            batch.items.add(item);
        }
        if (before != null) {
            run(batch, before);
        }
        return Futures.join(batch.result);
    }

    private void run(Batch batch, CompletableFuture<?> before) {
        try {
            try {
                Deadline enough = gathered.get();
                awaitEnd(before);
                enough.await();
            } finally {
                synchronized (this) {
                    gathering = null;
                }
            }
            batch.result.complete(RequestDeadline.forOthers(() -> work.apply(batch.items)));
        } catch (RuntimeException | Error failure) {
            batch.result.completeExceptionally(failure);
        }
    }

    private void awaitEnd(CompletableFuture<?> before) {
        try {
            before.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException theirs) {
            // Its own callers hear of it.
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }
}
