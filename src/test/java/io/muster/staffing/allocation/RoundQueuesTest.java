package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.http.Problem;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RoundQueuesTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final List<List<Long>> rounds = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> firstRoundMayEnd = new CompletableFuture<>();

    @Test
    void claimsThatArriveDuringARoundFormTheNextInTheirOrder() {
        var roundQueues = new RoundQueues(this::round, () -> Deadline.in(Duration.ZERO), 100, LONG);
        List<CompletableFuture<SignUpDetails>> answers = LongStream.rangeClosed(1, 5)
                .mapToObj(worker -> submit(roundQueues, worker))
                .toList();
        firstRoundMayEnd.complete(true);

        assertThat(answers).extracting(answer -> answer.join().workerId()).containsExactly(1L, 2L, 3L, 4L, 5L);
        assertThat(rounds).containsExactly(List.of(1L), List.of(2L, 3L, 4L, 5L));
    }

    @Test
    void aFullQueueRefusesAtOnceAndRecovers() {
        var roundQueues = new RoundQueues(this::round, () -> Deadline.in(Duration.ZERO), 2, LONG);
        var waiting = List.of(submit(roundQueues, 1), submit(roundQueues, 2));

        assertThatThrownBy(() -> roundQueues.submit(7, new Claim(3, null))).matches(RoundQueuesTest::isBusy);

        firstRoundMayEnd.complete(true);
        waiting.forEach(CompletableFuture::join);
        assertThat(roundQueues.submit(7, new Claim(3, null)).workerId()).isEqualTo(3);
    }

    @Test
    void aClaimThatWaitedTooLongIsRefusedAndNeverSeated() {
        var roundQueues = new RoundQueues(this::round, () -> Deadline.in(Duration.ZERO), 100, Duration.ofMillis(50));
        var first = submit(roundQueues, 1);

        assertThatThrownBy(() -> roundQueues.submit(7, new Claim(2, null))).matches(RoundQueuesTest::isBusy);

        firstRoundMayEnd.complete(true);
        first.join();
        roundQueues.submit(7, new Claim(3, null));
        assertThat(rounds).containsExactly(List.of(1L), List.of(3L));
    }

    @Test
    void aStalledJobKeepsOneWaiterAndRefusesTheRestAtOnce() {
        var roundQueues = new RoundQueues(this::round, () -> Deadline.in(Duration.ZERO), 100, Duration.ofSeconds(4));
        var unused = submit(roundQueues, 1);
        var waiter = submit(roundQueues, 2);
        var newcomers = new ArrayList<CompletableFuture<SignUpDetails>>();
        await().until(() -> {
            newcomers.add(Together.inBackground(() -> roundQueues.submit(7, new Claim(3, null))));
            return newcomers.stream().anyMatch(CompletableFuture::isCompletedExceptionally);
        });
        firstRoundMayEnd.complete(true);
        assertThat(waiter.join().workerId())
                .as("the earliest waiter had not timed out")
                .isEqualTo(2);
    }

    @Test
    void aFailedRoundHandsTheLaneOn() {
        var roundQueues = new RoundQueues(this::round, () -> Deadline.in(Duration.ZERO), 100, LONG);
        var first = submit(roundQueues, 1);
        var second = submit(roundQueues, 2);
        firstRoundMayEnd.completeExceptionally(new IllegalStateException("broken"));

        assertThatThrownBy(first::join).hasMessageContaining("broken");
        assertThat(second.join().workerId()).isEqualTo(2);
    }

    private void round(long jobId, List<Claim> claims) {
        rounds.add(claims.stream().map(Claim::workerId).toList());
        if (rounds.size() == 1) {
            firstRoundMayEnd.join();
        }
        claims.forEach(claim -> claim.grant(new SignUpDetails(
                0,
                jobId,
                claim.workerId(),
                SignUpStatus.PENDING,
                null,
                null,
                false,
                null,
                null,
                Instant.EPOCH,
                null,
                null,
                null,
                null,
                null,
                null,
                null)));
    }

    /** Returns once the claim is waiting, in a round or for one. */
    private CompletableFuture<SignUpDetails> submit(RoundQueues roundQueues, long worker) {
        var claim = new Claim(worker, null);
        var answer = Together.inBackground(() -> roundQueues.submit(7, claim));
        await().until(() -> worker == 1 ? !rounds.isEmpty() : claim.answered().getNumberOfDependents() > 0);
        return answer;
    }

    private static boolean isBusy(Throwable failure) {
        return failure instanceof Refusal refusal
                && Problem.statusOf(refusal.code()) == 503
                && refusal.retryAfterSeconds().isPresent();
    }
}
