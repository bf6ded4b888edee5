package io.muster.testing;

import static org.awaitility.Awaitility.await;

import com.google.common.base.Suppliers;
import io.muster.platform.redis.Probes;
import io.muster.platform.security.Secrets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The nodes that the tests share: two on one database for each lock back end, each started on first use. Arquillian
 * deploys to the first on the MySQL lock. A second node has a pool of two connections, and reaches Redis through a relay.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum Cluster {
    MYSQL(Duration.ofMinutes(2)),
    REDISSON(Duration.ofMinutes(5));

    public static final Duration LEASE = Duration.ofSeconds(3);

    /** The source of a test that runs with each lock. */
    public static final String IN_THIS_RUN = "io.muster.testing.Cluster#inThisRun";

    private static final String SECRET_KEY = Base64.getEncoder().encodeToString(Secrets.bytes(32));
    private static final Map<String, Node> NODES = new ConcurrentHashMap<>();
    private static final Supplier<Node> STARTED = Suppliers.memoize(Cluster::startTogether);

    private final Duration cooldown;
    private final Supplier<Database> database =
            Suppliers.memoize(() -> MySql.require().database("muster_" + lock()));

    Cluster(Duration cooldown) {
        this.cooldown = cooldown;
    }

    /** The Redisson lock's nodes start only where the {@link Slow} tests run. */
    static List<Cluster> inThisRun() {
        return !System.getProperty("excludedTags", "").equals("slow") ? List.of(values()) : List.of(MYSQL);
    }

    public static Node first() {
        return MYSQL.one();
    }

    public static Node second() {
        return MYSQL.two();
    }

    public static Database database() {
        return MYSQL.db();
    }

    public Node one() {
        return running("first", node -> node);
    }

    public Node two() {
        MySql.require();
        return running("second", node -> {
            RedisServer.find()
                    .ifPresent(redis -> node.with(
                            "MUSTER_REDIS_URL",
                            "redis://127.0.0.1:" + redis.relay().port()));
            return node.with("MUSTER_DB_POOL_SIZE", 2).with(Smtp.settings(this == MYSQL ? "starttls" : "none"));
        });
    }

    public Database db() {
        return database.get();
    }

    public Duration cooldown() {
        return cooldown;
    }

    /** A node with the cluster's settings, not yet started. */
    public Node node(String name) {
        var node = new Node(lock() + "-" + name)
                .with("MUSTER_WAR", RunScriptContainer.archive())
                .with("MUSTER_LOCK", lock())
                .with("MUSTER_LOCK_LEASE", LEASE.toSeconds() + "s")
                .with("MUSTER_SECRET_KEY", SECRET_KEY)
                .with("MUSTER_ADMIN_EMAIL", "admin@example.org")
                .with("MUSTER_ADMIN_PASSWORD", "the ${administrator's} password")
                .with("MUSTER_TRUSTED_PROXIES", "127.0.0.1")
                .with("MUSTER_PUBLIC_URL", "https://shifts.example.org/")
                .with("MUSTER_OUTBOX_ATTEMPTS", 3)
                .with("MUSTER_ALERT_DELAY", "1s")
                .with("MUSTER_PARTNER_TIMEOUT", "4s")
                .with("MUSTER_SMTP_TIMEOUT", "10s")
                .with("MUSTER_SMS_RATE", 1000)
                .with("MUSTER_PHONE_REGION", "CN")
                .with(FakeProvider.settings())
                .with(this == MYSQL ? SmsProviders.twilio() : SmsProviders.aliyun())
                .with(Smtp.settings(this == MYSQL ? "starttls" : "tls"));
        if (this == REDISSON) {
            RedisServer.require();
            MySql.require();
            node.with("MUSTER_MAIL_COOLDOWN", cooldown.toSeconds() + "s")
                    .with("MUSTER_REGISTRATION", "invite")
                    .with("MUSTER_ABSENT_LIMIT", 0);
        }
        MySql.find().ifPresent(mySql -> node.with(db().settings()));
        RedisServer.find().ifPresent(redis -> node.with("MUSTER_REDIS_URL", "redis://127.0.0.1:" + redis.port()));
        return node;
    }

    /** Waits until every request for a mail is decided and every mail is sent or given up. */
    public void awaitEmptyOutbox() {
        Database database = db();
        await().atMost(Duration.ofSeconds(60))
                .until(() ->
                        database.number("SELECT COUNT(*) FROM outbox WHERE state = 'PENDING' AND kind LIKE 'mail%'")
                                == 0);
    }

    /** Until every node that the tests share has all its parts again. */
    public static void awaitHealth() {
        NODES.values().stream()
                .filter(Node::isAlive)
                .forEach(node -> await().atMost(Duration.ofSeconds(60)).until(node::isHealthy));
    }

    /** Until no trace of an outage is left in any node's client. */
    public static void awaitRedis() {
        NODES.values().stream()
                .filter(Node::isAlive)
                .forEach(node -> await().atMost(Duration.ofSeconds(30)).until(() -> node.inside(Probes::allSucceed)));
    }

    static Node start() {
        return STARTED.get();
    }

    /** The whole suite needs all the nodes, and chosen tests may need only the first. */
    private static Node startTogether() {
        if (System.getProperty("it.test") == null
                && MySql.find().isPresent()
                && RedisServer.find().isPresent()) {
            Together.times(2 * inThisRun().size(), i -> i % 2 == 0 ? values()[i / 2].one() : values()[i / 2].two());
        }
        return first();
    }

    /** Starts it again after a test has killed it. */
    private Node running(String name, UnaryOperator<Node> adjust) {
        Node node = NODES.computeIfAbsent(lock() + name, key -> adjust.apply(node(name)));
        Client.DOCUMENTED.add(node.anonymous().base());
        synchronized (node) {
            return node.isAlive() ? node : node.start();
        }
    }

    private String lock() {
        return name().toLowerCase(Locale.ROOT);
    }
}
