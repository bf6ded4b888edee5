package io.muster.staffing.allocation;

import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Combines the claims on each job into rounds. A claim that finds no round running starts one on its own thread, on a
 * quiet node at once. Claims that arrive meanwhile form the next round, which the first of them runs.
 */
final class RoundQueues {
    private static final int LARGEST_ROUND = 500;

    /**
     * A claim in line.
     *
     * @param leads completes when it is this claim's turn to run a round
     * @param weary from then, it has waited too long to risk a round that may stall
     */
    private record Waiter(Claim claim, CompletableFuture<Boolean> leads, Deadline weary) {}

    private static final class Lane {
        final Deque<Waiter> queue = new ArrayDeque<>();
        /** The job counts as stalled from then, unless a round gets through first. */
        Deadline stalls;

        Lane(Deadline stalls) {
            this.stalls = stalls;
        }
    }

    /** A job has an entry while a round runs on it. Each is touched only inside {@code compute}. */
    private final ConcurrentMap<Long, Lane> lanes = new ConcurrentHashMap<>();

    private final BiConsumer<Long, List<Claim>> round;
    private final Supplier<Deadline> gathered;
    private final Semaphore room;
    private final Duration longestWait;

    RoundQueues(BiConsumer<Long, List<Claim>> round, Supplier<Deadline> gathered, int capacity, Duration longestWait) {
        this.gathered = gathered;
        this.round = round;
        this.room = new Semaphore(capacity);
        this.longestWait = longestWait;
    }

    SignUpDetails submit(long jobId, Claim claim) {
        if (!room.tryAcquire()) {
            throw SignUpRefusals.busy();
        }
        try {
            var waiter = new Waiter(claim, new CompletableFuture<>(), Deadline.in(longestWait.dividedBy(4)));
            Deadline enough = gathered.get();
            join(jobId, waiter);
            awaitTurnOrAnswer(jobId, waiter);
            if (waiter.leads().isDone()) {
                enough.await();
                lead(jobId);
            }
            return claim.outcome();
        } finally {
            room.release();
        }
    }

    private void join(long jobId, Waiter waiter) {
        lanes.compute(jobId, (id, running) -> {
            Lane lane = running == null ? new Lane(Deadline.in(longestWait.dividedBy(2))) : running;
            if (lane.stalls.passed() && !lane.queue.isEmpty()) {
                // One waiter is enough to try again. More would take the request threads that other jobs need.
                waiter.claim().refuse(SignUpRefusals.busy());
                return lane;
            }
            lane.queue.add(waiter);
            if (running == null) {
                waiter.leads().complete(true);
            }
            return lane;
        });
    }

    private void awaitTurnOrAnswer(long jobId, Waiter waiter) {
        try {
            CompletableFuture.anyOf(waiter.leads(), waiter.claim().answered())
                    .get(longestWait.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException tooLong) {
            leave(jobId, waiter);
        } catch (InterruptedException stopping) {
            leave(jobId, waiter);
            Thread.currentThread().interrupt();
        }
    }

    /** Only a claim that no round has seen can leave. One that is in a round may already have its place. */
    private void leave(long jobId, Waiter waiter) {
        lanes.computeIfPresent(jobId, (id, lane) -> {
            if (!waiter.leads().isDone() && lane.queue.remove(waiter)) {
                waiter.claim().refuse(SignUpRefusals.busy());
            }
            return lane;
        });
    }

    private void lead(long jobId) {
        var claims = new ArrayList<Claim>();
        lanes.computeIfPresent(jobId, (id, lane) -> {
            while (!lane.queue.isEmpty() && claims.size() < LARGEST_ROUND) {
                claims.add(lane.queue.remove().claim());
            }
            return lane;
        });
        RuntimeException unanswered = SignUpRefusals.busy();
        try {
            RequestDeadline.forOthers(() -> {
                round.accept(jobId, claims);
                return true;
            });
        } catch (RuntimeException failure) {
            unanswered = failure;
        } finally {
            handOver(jobId, claims.stream().allMatch(Claim::isAnswered));
            for (Claim claim : claims) {
                claim.refuse(unanswered);
            }
        }
    }

    private void handOver(long jobId, boolean gotThrough) {
        lanes.computeIfPresent(jobId, (id, lane) -> {
            if (gotThrough) {
                lane.stalls = Deadline.in(longestWait.dividedBy(2));
            } else {
                while (!lane.queue.isEmpty() && lane.queue.element().weary().passed()) {
                    lane.queue.remove().claim().refuse(SignUpRefusals.busy());
                }
            }
            Waiter next = lane.queue.peek();
            if (next == null) {
                return null;
            }
            next.leads().complete(true);
            return lane;
        });
    }
}
