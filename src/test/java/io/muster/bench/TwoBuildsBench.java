package io.muster.bench;

import io.muster.testing.Node;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** One hot job on this build, and on the WAR that {@code -Dbefore} names. Each has a node of its own on one database. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
@EnabledIfSystemProperty(named = "before", matches = ".+")
class TwoBuildsBench {

    @Test
    void oneHotJob() {
        Contest.Turn before = Turns.muster(1, Stage.SHARED.of(Path.of(System.getProperty("before"))));
        Contest.Turn now = Turns.muster(1, Stage.SHARED.of(Node.WAR));
        Stage.SHARED
                .database()
                .update(
                        "INSERT IGNORE INTO member (organization_id, account_id, status, search_text) SELECT 1, id, 'ACTIVE', '' FROM account");
        // These nodes cannot be asked how busy their compilers are. On two slow cores, JAX-RS keeps them busy for two
        // minutes.
        IntStream.of(2, 8, 16, 32, 32, 32, 32, 128, 128, 128, 128, 128, 128)
                .forEach(clients -> Stream.of(before, now).forEach(turn -> turn.take(Duration.ofSeconds(12), clients)));
        var contest = new Contest("Accepted sign-ups on one job, on two builds", HttpBench.CONNECTIONS);
        Figures old = contest.enter("Before", before);
        Figures current = contest.enter("This build", now);
        contest.run();
        Report.rate(0.95, current, old);
    }
}
