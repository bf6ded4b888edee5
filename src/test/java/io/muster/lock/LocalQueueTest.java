package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.concurrent.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LocalQueueTest {
    private static final Deadline PAST = Deadline.in(Duration.ofSeconds(-1));

    private final Deadline distant = Deadline.in(Duration.ofHours(1));
    private final LocalQueue queue = new LocalQueue();

    @Test
    void duringAStreakEvenAWaiterWithoutTimeMayAsk() throws InterruptedException {
        queue.wake(distant);
        assertThat(queue.awaitOthersTurn(PAST)).isTrue();
    }

    @Test
    void afterAStreakNobodyAsksBeforeTheOtherNodesHaveHadTheirTurn() throws InterruptedException {
        Deadline theirPoll = Deadline.in(Duration.ofMillis(40));
        queue.wake(PAST);

        assertThat(!queue.awaitOthersTurn(PAST) || theirPoll.passed()).isTrue();
        assertThat(queue.awaitOthersTurn(distant)).isTrue();
        assertThat(theirPoll.passed()).isTrue();
    }
}
