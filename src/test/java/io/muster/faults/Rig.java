package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.delivery.partner.FakePartner;
import io.muster.platform.security.Secrets;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.RedisServer;
import io.muster.testing.Smtp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Three nodes, of both servers, on one database, with short leases and cooldowns. They start together on an empty one. */
final class Rig implements AutoCloseable {
    static final Duration LEASE = Duration.ofSeconds(3);
    static final Duration COOLDOWN = Duration.ofSeconds(3);

    final List<Node> nodes = new ArrayList<>();
    final Database database;
    final Employer employer;
    final FakePartner partner;
    final List<Client> workers;
    private final Map<Node, CommitTap> taps = new HashMap<>();

    Rig(String lock) {
        String name = "faults_" + lock;
        String secretKey = Base64.getEncoder().encodeToString(Secrets.bytes(32));
        database = MySql.require().database(name);
        for (String server : List.of("payara", "wildfly", "payara")) {
            var tap = new CommitTap(MySql.require().port());
            Node node = new Node("faults-" + lock + "-" + nodes.size())
                    .with(database.settings())
                    .with(Smtp.settings("starttls"))
                    .with("MUSTER_SERVER", server)
                    .with("MUSTER_DB_URL", tap.url(name))
                    .with(
                            "MUSTER_REDIS_URL",
                            "redis://127.0.0.1:" + RedisServer.require().port())
                    .with("MUSTER_LOCK", lock)
                    .with("MUSTER_LOCK_LEASE", LEASE.toSeconds() + "s")
                    .with("MUSTER_MAIL_COOLDOWN", COOLDOWN.toSeconds() + "s")
                    .with("MUSTER_RESERVATION_TIMEOUT", "2s")
                    .with("MUSTER_MAIL_REQUEST_LIMIT", 0)
                    .with("MUSTER_PARTNER_TIMEOUT", "2m")
                    .with("MUSTER_SMTP_TIMEOUT", "10s")
                    .with("MUSTER_SECRET_KEY", secretKey)
                    .with("MUSTER_ADMIN_PASSWORD", "the administrator's password")
                    .with("MUSTER_ADMIN_EMAIL", "admin@example.org");
            nodes.add(node.launch());
            taps.put(node, tap);
        }
        nodes.forEach(Node::ready);
        assertThat(database.column("SELECT version FROM flyway_schema_history"))
                .as("each migration ran once")
                .isNotEmpty()
                .doesNotHaveDuplicates();
        assertThat(database.number("SELECT COUNT(*) FROM account"))
                .as("first administrators")
                .isOne();

        employer = Employer.on(nodes.get(0));
        workers = employer.workers(40);
        partner = new FakePartner(employer.admin());
        employer.admin()
                .put("/credentials/busy", partner.login("maxAgeSeconds", 1))
                .expect(201);
    }

    Node otherThan(Node node) {
        return nodes.get(nodes.indexOf(node) == 0 ? 1 : 0);
    }

    CommitTap tapOf(Node node) {
        return taps.get(node);
    }

    @Override
    public void close() {
        nodes.forEach(Node::close);
        partner.close();
    }
}
