package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Nightly;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@OwnNodes
@Nightly
class WarmUpIT {
    @Test
    void aWarmUpLeavesEveryTableAsItWas() {
        Database database = MySql.require().database("warm_up");
        // Without those that any running node writes: its heartbeat, its leases, its checks, and the sweep of the feed.
        Supplier<List<String>> counts = () -> database
                .column(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name NOT LIKE 'cluster%' AND table_name NOT IN ('node', 'change_feed', 'last_check') ORDER BY 1")
                .stream()
                .map(table -> table + " " + database.number("SELECT COUNT(*) FROM " + table))
                .toList();
        try (Node node = new Node("warm-up")
                .with(database.settings())
                .with("MUSTER_WARM_UP_SECONDS", 3)
                .start()) {
            Employer employer = Employer.on(node);
            long job = employer.job(1);
            node.stop();
            List<String> before = counts.get();

            node.start();
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(node.log()).contains("Warmed up"));

            assertThat(counts.get()).isEqualTo(before);
            assertThat(node.log()).doesNotContain("ended early");
            // Only the ids that the rehearsals drew are gone.
            assertThat(employer.worker().signUp(job).expect(201).id()).isGreaterThan(1);
        }
    }
}
