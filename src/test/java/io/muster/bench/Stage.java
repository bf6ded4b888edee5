package io.muster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.muster.platform.security.Secrets;
import io.muster.testing.Database;
import io.muster.testing.Deployed;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.RedisServer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** A filled database and its nodes, which all benchmarks of one run share. */
final class Stage {
    static final Stage SHARED = new Stage();
    private static final String SECRET_KEY = Base64.getEncoder().encodeToString(Secrets.bytes(32));
    private static final HashFunction FORMS =
            Hashing.hmacSha256(Hashing.hmacSha256(Base64.getDecoder().decode(SECRET_KEY))
                    .hashString("form", UTF_8)
                    .asBytes());
    private static final String RIVALS =
            "(assertj-core|awaitility|hamcrest|HdrHistogram|async-profiler|jmh-core|jopt-simple|commons-math3|shedlock|jetcache|fastjson|spring|commons-logging).*";
    private static Path war;

    private final Map<String, Node> nodes = new HashMap<>();
    private Database database;
    private Database owned;
    private int lastWorker;

    private Stage() {}

    Node one() {
        return node("one");
    }

    Node two() {
        return node("two");
    }

    Database database() {
        if (database == null) {
            owned = MySql.require().ownedDatabase("bench");
            database = MySql.require().database("bench");
        }
        return database;
    }

    /** The one that the nodes have in MySQL. */
    String user() {
        return owned.user();
    }

    /** They take turns, so a token has long left the node's cache when it comes again. */
    long nextWorker() {
        lastWorker = (lastWorker + 1) % Seed.WORKERS;
        return Seed.FIRST_WORKER + lastWorker;
    }

    /** What a worker's page would have put into its form. */
    static String csrfOf(long worker) {
        return FORMS.hashString(Seed.tokenOf(worker), UTF_8).toString();
    }

    /** Another node, just started, which the caller stops. */
    Node fresh(int warmUpSeconds) {
        one();
        return prepare("fresh", null)
                .with("MUSTER_WARM_UP_SECONDS", warmUpSeconds)
                .start();
    }

    /** A node that runs this WAR and none of the tests. An older build must start before a newer one has migrated the database. */
    Node of(Path other) {
        return node(other.toString().replaceAll("\\W", ""), other);
    }

    private Node node(String name) {
        return node(name, null);
    }

    private Node node(String name, Path other) {
        if (!nodes.containsKey(name)) {
            nodes.put(name, prepare(name, other).start());
            if (nodes.size() == 1) {
                Seed.fill(database());
            }
        }
        return nodes.get(name);
    }

    private Node prepare(String name, Path other) {
        if (war == null) {
            describeTheMachine();
            war = Deployed.export(
                    Deployed.with(".*\\.class|META-INF/(BenchmarkList|CompilerHints)", RIVALS), "deployment-bench");
        }
        return new Node("bench-" + name)
                .with(owned.settings())
                .with("MUSTER_WAR", other == null ? war : other)
                .with("MUSTER_JAVA_OPTS", "-Xmx512m " + System.getProperty("javaOptions", ""))
                .with(
                        "MUSTER_REDIS_URL",
                        "redis://127.0.0.1:" + RedisServer.require().port())
                .with("MUSTER_SECRET_KEY", SECRET_KEY)
                .with("MUSTER_ADMIN_EMAIL", "admin@example.org")
                .with("MUSTER_ADMIN_PASSWORD", "the administrator's password")
                // One address stands for the whole crowd.
                .with("MUSTER_ABSENT_LIMIT", 1_000_000);
    }

    private void describeTheMachine() {
        assertThat(database().number("SELECT @@innodb_flush_log_at_trx_commit = 1 AND @@log_bin AND @@sync_binlog = 1"))
                .as("commits are durable, with the binary log; run with -Pbench")
                .isEqualTo(1);
        Report.add(String.format(
                Locale.ROOT,
                "%n# Benchmarks%n%n%d processors, JDK %s, %s, MySQL %s. Medians of at least %d rounds of %d s; CPU and statements are for one operation.",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().feature(),
                System.getenv().getOrDefault("MUSTER_SERVER", "payara"),
                database().column("SELECT VERSION()").get(0),
                Contest.ROUNDS,
                Contest.ROUND.toSeconds()));
    }
}
