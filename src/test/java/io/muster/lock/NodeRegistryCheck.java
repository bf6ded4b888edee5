package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.platform.RefusalCode;
import io.muster.platform.security.Secrets;
import io.muster.testing.Database;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.RedisServer;
import java.time.Duration;
import java.util.Base64;
import org.junit.jupiter.api.Test;

/** Nodes whose locks would not exclude each other never run together. One test, because each step needs a node to start. */
@OwnNodes
class NodeRegistryCheck {
    private static final String KEY = newKey();

    @Test
    void aNodeThatDoesNotFitIsRefusedAndAStoppedClusterCanSwitch() {
        Database database = MySql.require().database("switching");
        RedisServer redis = RedisServer.another();
        try (Node node = nodeOn(database, redis, "switching").start()) {
            assertThat(nodeOn(database, redis, "other-lock")
                            .with("MUSTER_LOCK", "redisson")
                            .refusal())
                    .contains("MUSTER_LOCK is redisson", "uses mysql");
            assertThat(nodeOn(database, redis, "other-key")
                            .with("MUSTER_SECRET_KEY", newKey())
                            .refusal())
                    .contains("MUSTER_SECRET_KEY");

            long before = take(node).fencingToken();
            node.stop();
            assertThat(database.number("SELECT COUNT(*) FROM cluster_lock WHERE expires_at > NOW(6)"))
                    .as("leases left by SIGTERM")
                    .isZero();

            node.with("MUSTER_LOCK", "redisson").start();
            assertThat(take(node).fencingToken()).isGreaterThan(before);

            // As if the cluster had switched back while this node was frozen.
            database.update("UPDATE installation SET lock_kind = 'mysql'");
            await().until(() -> node.log().contains("takes no more locks"));
            assertThatThrownBy(() -> take(node)).hasMessageContaining(RefusalCode.LOCK_KIND_CHANGED.name());
        }
    }

    private static Node nodeOn(Database database, RedisServer redis, String name) {
        return new Node(name)
                .withTests()
                .with(database.settings())
                .with("MUSTER_SECRET_KEY", KEY)
                .with("MUSTER_REDIS_URL", "redis://127.0.0.1:" + redis.port());
    }

    private static RemoteLease take(Node node) {
        return RemoteLease.acquire(node, "switched", false, Duration.ofMinutes(5), Duration.ZERO)
                .orElseThrow();
    }

    private static String newKey() {
        return Base64.getEncoder().encodeToString(Secrets.bytes(32));
    }
}
