package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.concurrent.Deadline;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** MySQL stands still for 45 s in the middle of a rush. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FrozenBench {
    private static final int CLIENTS = 500;

    private record Answer(long worker, int status, double seconds) {}

    @Test
    void everyAnswerComesByItsDeadline() throws Exception {
        Stage stage = Stage.SHARED;
        Node node = stage.one();
        long job = new Shifts(stage, 1, 1_000_000).id();
        var workers = new AtomicLong();
        var done = new AtomicBoolean();
        var rush = Together.inBackground(() -> Together.times(CLIENTS, client -> {
            var answers = new ArrayList<Answer>();
            while (!done.get()) {
                long worker = Seed.FIRST_WORKER + workers.getAndIncrement();
                long start = System.nanoTime();
                int status = signUp(node, job, worker).status();
                answers.add(new Answer(worker, status, (System.nanoTime() - start) / 1e9));
                Deadline.in(Duration.ofSeconds(status == 201 ? 0 : 2)).await();
            }
            return answers;
        }));
        await().atMost(Duration.ofMinutes(1)).until(() -> workers.get() > 2000);
        try (var frozen = MySql.require().freeze()) {
            Thread.sleep(45_000);
            done.set(true);
        }
        List<Answer> answers = rush.join().stream().flatMap(List::stream).toList();
        await().atMost(Duration.ofMinutes(2)).until(node::isHealthy);

        assertThat(answers).extracting(Answer::status).containsOnly(201, 503);
        List<Answer> late =
                answers.stream().filter(answer -> answer.seconds() > 20).toList();
        late.forEach(answer -> await().atMost(Duration.ofMinutes(1))
                .until(() -> signUp(node, job, answer.worker()).status() == 201));
        assertThat(stage.database().column("SELECT worker_id FROM sign_up WHERE job_id = ?", job))
                .doesNotHaveDuplicates();
        Report.add("\n## MySQL frozen for 45 s, under " + CLIENTS + " clients\n");
        Report.atMost(
                31,
                "The slowest of " + answers.size() + " answers, s",
                answers.stream().mapToDouble(Answer::seconds).max().orElseThrow());
        Report.add("- " + late.size() + " took over 20 s; repeated afterwards, each got its place, once");
    }

    private static Reply signUp(Node node, long job, long worker) {
        return node.anonymous()
                .as(worker, Seed.tokenOf(worker))
                .with("Idempotency-Key", "frozen")
                .signUp(job);
    }
}
