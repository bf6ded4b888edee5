package io.muster.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.staffing.allocation.Rush;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.RedisServer;
import io.muster.testing.Smtp;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Redis as it is run in production, with real servers. It is slow, so it runs by name: see docs/developing/testing.md. */
class RedisSetupsCheck {
    private static final String PASSWORD = "p@ss:word/";

    private final List<Process> servers = new ArrayList<>();
    private final Path folder = Machine.folder("redis-setups");

    @AfterEach
    void stopTheServers() {
        servers.forEach(Machine::kill);
    }

    @Test
    void withTlsAndAPassword() throws Exception {
        char[] secret = Smtp.PASSWORD.toCharArray();
        KeyStore keys = KeyStore.getInstance(Smtp.KEYS.toFile(), secret);
        String alias = keys.aliases().nextElement();
        int port = Machine.freePort();
        int plain = redis(
                "tls-port " + port,
                "tls-auth-clients no",
                "requirepass " + PASSWORD,
                "tls-cert-file " + pem("CERTIFICATE", keys.getCertificate(alias).getEncoded()),
                "tls-key-file " + pem("PRIVATE KEY", keys.getKey(alias, secret).getEncoded()));
        try (Node node = node(
                "MUSTER_REDIS_URL",
                "rediss://default:" + URLEncoder.encode(PASSWORD, UTF_8) + "@127.0.0.1:" + port + "/2")) {
            cachesAndLocks(node, () -> RedisServer.command(plain, "AUTH " + PASSWORD + "\r\nSELECT 2\r\nKEYS *"));
            assertThat(node.log()).doesNotContain(PASSWORD);
        }
    }

    @Test
    void withSentinelThroughAFailover() throws IOException {
        int master = redis("repl-diskless-sync-delay 0");
        int replica = redis("replicaof 127.0.0.1 " + master);
        await().until(() -> RedisServer.command(replica, "INFO replication").contains("master_link_status:up"));
        int sentinel = redis(
                "sentinel monitor muster 127.0.0.1 " + master + " 1", "sentinel down-after-milliseconds muster 1000");
        try (Node node = node(
                "MUSTER_REDIS_CONFIG",
                yaml(
                        "sentinelServersConfig:",
                        "  masterName: muster",
                        "  checkSentinelsList: false",
                        "  sentinelAddresses: [redis://127.0.0.1:" + sentinel + "]"))) {
            cachesAndLocks(node, () -> RedisServer.command(master, "KEYS *"));
            Machine.kill(servers.get(0));
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> RedisServer.command(replica, "ROLE").startsWith("master"));
            cachesAndLocks(node, () -> RedisServer.command(replica, "KEYS *"));
        }
    }

    @Test
    void withACluster() throws IOException {
        var ports = new ArrayList<Integer>();
        for (int shard = 0; shard < 3; shard++) {
            int bus = Machine.freePort();
            int port =
                    redis("cluster-enabled yes", "cluster-port " + bus, "cluster-config-file nodes-" + shard + ".conf");
            RedisServer.command(
                    port, "CLUSTER ADDSLOTSRANGE " + shard * 16384 / 3 + " " + ((shard + 1) * 16384 / 3 - 1));
            ports.forEach(earlier -> RedisServer.command(earlier, "CLUSTER MEET 127.0.0.1 " + port + " " + bus));
            ports.add(port);
        }
        ports.forEach(port -> await().atMost(Duration.ofSeconds(30))
                .until(() -> RedisServer.command(port, "CLUSTER INFO").contains("cluster_state:ok")));
        try (Node node = node(
                "MUSTER_REDIS_CONFIG",
                yaml("clusterServersConfig:", "  nodeAddresses: [redis://127.0.0.1:" + ports.get(0) + "]"))) {
            cachesAndLocks(
                    node,
                    () -> ports.stream()
                            .map(port -> RedisServer.command(port, "KEYS *"))
                            .collect(Collectors.joining("\n")));
        }
    }

    @Test
    void atANewAddressUnderItsOldName() throws IOException {
        int port = redis("");
        Path hosts = folder.resolve("hosts");
        String own = "127.0.0.1 localhost " + InetAddress.getLocalHost().getHostName() + "\n";
        Files.writeString(hosts, own + "127.0.0.1 redis.invalid\n");
        try (Node node = new Node("redis-setup")
                .with("MUSTER_REDIS_URL", "redis://redis.invalid:" + port)
                .with(
                        "MUSTER_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 -Dsun.net.inetaddr.ttl=1 -Djdk.net.hosts.file=" + hosts)
                .start()) {
            await().until(node::isHealthy);
            Files.writeString(hosts, own + "127.0.0.2 redis.invalid\n");
            RedisServer.command(port, "CONFIG SET bind 127.0.0.2\r\nCLIENT KILL TYPE normal");
            await().until(() -> !node.isHealthy());
            await().atMost(Duration.ofSeconds(30)).until(node::isHealthy);
        }
    }

    private static void cachesAndLocks(Node node, Supplier<String> keys) {
        await().atMost(Duration.ofSeconds(30)).during(Duration.ofSeconds(2)).until(node::isHealthy);
        Employer employer = Employer.on(node);
        long job = Rush.ofThirtyPlaces(employer, node);
        await().until(() -> employer.remaining(job) == 0 && keys.get().contains(":job:" + job));
        try (var partner = new FakePartner(node.admin())) {
            node.admin()
                    .put("/credentials/" + partner.environment, partner.login())
                    .expect(201);
            node.admin().get("/credentials/" + partner.environment + "/token").expect(200);
            assertThat(keys.get()).contains("lock:credential:" + partner.environment);
        }
        node.admin().get("/locks").expect(200);
    }

    private static Node node(String variable, Object value) {
        return new Node("redis-setup")
                .with("MUSTER_LOCK", "redisson")
                .with(variable, value)
                .start();
    }

    private int redis(String... lines) throws IOException {
        int port = Machine.freePort();
        Path config = Files.writeString(
                folder.resolve(port + ".conf"),
                String.join("\n", lines) + "\nport " + port + "\nbind 127.0.0.1\ndir " + folder + "\n");
        var command = new ProcessBuilder(
                Machine.program("redis-server", "redis-server=8").orElseThrow(), config.toString());
        if (lines[0].startsWith("sentinel")) {
            command.command().add("--sentinel");
        }
        servers.add(Machine.start(command, folder.resolve(port + ".log")));
        await().ignoreExceptions().untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
        return port;
    }

    private Path yaml(String... lines) throws IOException {
        return Files.writeString(folder.resolve("redisson.yaml"), String.join("\n", lines));
    }

    private Path pem(String kind, byte[] bytes) throws IOException {
        return Files.writeString(
                folder.resolve(kind.replace(' ', '-') + ".pem"),
                "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\n-----END " + kind
                        + "-----\n");
    }
}
