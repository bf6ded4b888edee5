package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.bench.inside.Counting;
import io.muster.bench.inside.Locker;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.Together;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Taking and releasing one lock, inside the nodes, beside the libraries that are usually chosen for it. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class LockBench {
    private static final int THREADS = 32;

    private final List<Node> nodes = List.of(Stage.SHARED.one(), Stage.SHARED.two());

    @BeforeAll
    static void createThePeersTables() {
        // First, because a node migrates only an empty database.
        Stage.SHARED.one();
        Stage.SHARED
                .database()
                .update(
                        "CREATE TABLE shedlock (name VARCHAR(64) PRIMARY KEY, lock_until TIMESTAMP(3) NOT NULL, locked_at TIMESTAMP(3) NOT NULL, locked_by VARCHAR(255) NOT NULL)");
        Stage.SHARED
                .database()
                .update(
                        "CREATE TABLE INT_LOCK (LOCK_KEY CHAR(36), REGION VARCHAR(100), CLIENT_ID CHAR(36), CREATED_DATE DATETIME(6) NOT NULL, EXPIRED_AFTER DATETIME(6) NOT NULL, PRIMARY KEY (LOCK_KEY, REGION))");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", THREADS + ", 2"})
    void onMySql(int threads, double target) {
        Contest contest = contest("MySQL", threads);
        Figures muster = contest.enter("Muster", turn(Locker.MUSTER_ON_MYSQL));
        Figures shedLock = contest.enter("ShedLock", turn(Locker.SHEDLOCK));
        Figures spring = contest.enter("JdbcLockRegistry", turn(Locker.SPRING));
        contest.run();
        Report.rate(target, muster, Figures.faster(shedLock, spring));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.8", THREADS + ", 1"})
    void onRedis(int threads, double target) {
        Contest contest = contest("Redis", threads);
        Figures muster = contest.enter("Muster", turn(Locker.MUSTER_ON_REDIS));
        Figures bare = contest.enter("RLock", turn(Locker.RLOCK));
        contest.runLonger();
        Report.rate(target, muster, bare);
    }

    private Contest contest(String store, int threads) {
        return threads == 1
                ? new Contest("A lock on " + store + ", one thread", 1, nodes.get(0))
                : new Contest(
                        "A lock on " + store + ", " + threads + " threads in two processes",
                        threads,
                        nodes.get(0),
                        nodes.get(1));
    }

    /** Under the lock, each thread adds one to a number in a file that both processes map. Two holders would lose one. */
    private Contest.Turn turn(Locker locker) {
        return (time, threads) -> {
            Path counter = Machine.unchecked(
                    () -> Files.write(Machine.folder("bench-lock").resolve("counter"), new byte[Long.BYTES]));
            int processes = Math.min(threads, nodes.size());
            Sample sample = Sample.of(() -> Tally.together(Together.times(
                    processes, i -> count(nodes.get(i), locker, counter.toString(), threads / processes, time))));
            assertThat(ByteBuffer.wrap(Machine.unchecked(() -> Files.readAllBytes(counter)))
                            .getLong())
                    .as("additions under %s", locker)
                    .isEqualTo(sample.tally().count());
            assertThat(nodes.get(0).inside(locker::isHeld))
                    .as("%s is left held", locker)
                    .isFalse();
            return sample;
        };
    }

    private static Tally count(Node node, Locker locker, String counter, int threads, Duration time) {
        return node.inside(() -> Counting.run(locker, Path.of(counter), threads, time));
    }
}
