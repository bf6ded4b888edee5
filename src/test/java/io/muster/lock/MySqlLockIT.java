package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Together;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MySqlLockIT extends LockContract {
    @Override
    Cluster cluster() {
        return Cluster.MYSQL;
    }

    @Override
    AutoCloseable breakStore() {
        return cluster().db().before("UPDATE", "cluster_lock", "NEW.name = '" + name + "'", Database.FAIL);
    }

    @Override
    void loseData() {
        assertThat(cluster().db().update("DELETE FROM cluster_lock WHERE name = ?", name))
                .isOne();
    }

    @Test
    void aDeadlockVictimIsRetried() throws Exception {
        take(a).orElseThrow().close();

        RemoteLease lease = asDeadlockVictim(() -> take(a)).orElseThrow();
        asDeadlockVictim(() -> {
            lease.close();
            return true;
        });

        take(b).orElseThrow().close();
    }

    @Test
    void threadsOfOneNodeQueueInsteadOfAllPolling() throws Exception {
        Database database = cluster().db();
        try (RemoteLease holder = take(a).orElseThrow();
                Connection stallsThePoll = database.connect()) {
            stallsThePoll.setAutoCommit(false);
            stallsThePoll.createStatement().execute("LOCK TABLES cluster_lock READ");
            var waiters = Together.inBackground(
                    () -> Together.times(20, i -> RemoteLease.acquire(b, name, false, LONG, Duration.ofSeconds(3))));
            await().during(Duration.ofSeconds(1)).until(() -> statementsOnTheLock(database) == 1);
            stallsThePoll.createStatement().execute("UNLOCK TABLES");
            assertThat(waiters.join()).containsOnly(Optional.empty());
        }
    }

    /** A trigger makes the node's statement wait for a row of ours; we then ask for its row, having done more work. */
    private <T> T asDeadlockVictim(Callable<T> statement) throws Exception {
        Database database = cluster().db();
        database.update("CREATE TABLE IF NOT EXISTS test_bait (id INT AUTO_INCREMENT PRIMARY KEY, hits INT)");
        database.update("INSERT IGNORE INTO test_bait VALUES (1, 0)");
        String deadlocks = "SELECT count FROM information_schema.innodb_metrics WHERE name = 'lock_deadlocks'";
        long before = database.number(deadlocks);
        try (var bait = database.before(
                "UPDATE",
                "cluster_lock",
                "NEW.name = '" + name + "'",
                "UPDATE test_bait SET hits = hits + 1 WHERE id = 1")) {
            CompletableFuture<T> victim;
            try (Connection rival = database.lock("test_bait", 1);
                    Statement rivals = rival.createStatement()) {
                rivals.execute("INSERT INTO test_bait (hits) VALUES " + "(0), ".repeat(50) + "(0)");
                victim = Together.inBackground(statement);
                await().until(() -> database.number("SELECT COUNT(*) FROM performance_schema.data_lock_waits") == 1);
                rivals.execute("SELECT name FROM cluster_lock WHERE name = '" + name + "' FOR UPDATE");
            }
            assertThat(database.number(deadlocks)).isEqualTo(before + 1);
            return victim.join();
        }
    }

    private long statementsOnTheLock(Database database) {
        return database.number(
                "SELECT COUNT(*) FROM performance_schema.processlist WHERE info LIKE 'UPDATE cluster_lock%' AND info LIKE ?",
                "%" + name + "%");
    }
}
