package io.muster.testing;

import io.muster.platform.Secrets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.Supplier;

/** The nodes that most tests share: one that Arquillian deploys to, and a second on the same database. */
public final class Cluster {
    private static final String SECRET_KEY = Base64.getEncoder().encodeToString(Secrets.bytes(32));

    private static Node first;
    private static Node second;
    private static Path war;

    private Cluster() {}

    public static Node first() {
        return first;
    }

    /** Has a pool of two connections. Started on first use, and again after a test has killed it. */
    public static synchronized Node second() {
        MySql.require();
        if (second == null) {
            second = node("second").with("MUSTER_DB_POOL_SIZE", 2);
        }
        return second.isAlive() ? second : second.start();
    }

    public static Database database() {
        return MySql.require().database("muster");
    }

    /** A node with the cluster's settings, not yet started. */
    public static Node node(String name) {
        var node = new Node(name)
                .with("MUSTER_WAR", war)
                .with("MUSTER_SECRET_KEY", SECRET_KEY)
                .with("MUSTER_ADMIN_EMAIL", "admin@example.org")
                .with("MUSTER_ADMIN_PASSWORD", "the ${administrator's} password")
                .with("MUSTER_TRUSTED_PROXIES", "127.0.0.1");
        MySql.find().ifPresent(mySql -> node.with(mySql.database("muster").settings()));
        return node;
    }

    static synchronized Node deploy(Supplier<Path> archive) {
        if (first == null) {
            war = archive.get();
            first = node("first").launch();
        }
        return first.ready();
    }
}
