package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Together;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** 4,000 workers and their sign-ups on the embedded database, a kill, and changes to all of them. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class EmbeddedBench {
    private static final int WORKERS = 4000;
    private static final int CLIENTS = 8;

    @Test
    void theFileStaysSmallAndAKillLosesNothing() {
        try (Node node =
                new Node("bench-embedded").with("MUSTER_JAVA_OPTS", "-Xmx512m").start()) {
            Employer employer = Employer.on(node);
            long job = employer.job(WORKERS / 2);
            var largest = new AtomicLong();
            List<Long> told = Together.times(
                            CLIENTS,
                            client -> Stream.generate(() -> {
                                        largest.accumulateAndGet(
                                                node.data()
                                                        .resolve("muster.mv.db")
                                                        .toFile()
                                                        .length(),
                                                Math::max);
                                        return employer.worker()
                                                .joinWaitlist(job)
                                                .expect(201)
                                                .id();
                                    })
                                    .limit(WORKERS / CLIENTS)
                                    .toList())
                    .stream()
                    .flatMap(List::stream)
                    .sorted()
                    .toList();

            node.kill();
            node.start();

            assertThat(employer.coordinator().all("/jobs/" + job + "/sign-ups?limit=500").stream()
                            .map(entry -> entry.get("id").asLong())
                            .toList())
                    .isEqualTo(told);
            node.assertPlacesAddUp();
            Report.add("\n## 4,000 workers and sign-ups on the embedded database\n");
            Report.atMost(100, "The file at its largest, MB", largest.get() / 1e6);
            Report.add("- After kill -9, all " + told.size() + " sign-ups are there");
            Report.add(String.format(
                    Locale.ROOT,
                    "- Doubling the capacity takes %.1f s, and cancelling the job %.1f s",
                    SizeBench.seconds(() -> SizeBench.raise(employer, job, WORKERS)),
                    SizeBench.seconds(() -> employer.coordinator()
                            .post("/jobs/" + job + "/cancel")
                            .expect(200))));
        }
    }
}
