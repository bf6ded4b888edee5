package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.security.Secrets;
import io.muster.staffing.allocation.Rush;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways to run Muster outside this checkout. It is slow, so it runs by name: see docs/developing/testing.md. */
class DeploymentsCheck {
    private static final String ADMIN_PASSWORD = "an operator's password";

    @TempDir
    Path elsewhere;

    /** Runs the shell blocks of docs/operating/own-server.md as they stand. */
    @ParameterizedTest
    @CsvSource({"payara, 1", "wildfly, 2"})
    void theWarServesARushOnAStockServer(String server, int block) {
        List<String> blocks = Manual.shellBlocksOf("docs/operating/own-server.md");
        Path output = Machine.folder("own-" + server).resolve("output");
        Machine.run(output, "cp", "-R", Node.WAR.toString(), "server-config", elsewhere.toString());
        Database database = MySql.require().database("own_" + server);
        var node = new Node("own-" + server + "-client")
                .with("MUSTER_ADMIN_EMAIL", "admin@localhost")
                .with("MUSTER_ADMIN_PASSWORD", ADMIN_PASSWORD);
        var shell = new ProcessBuilder("bash", "-ec", blocks.get(0) + blocks.get(block)).directory(elsewhere.toFile());
        shell.environment().keySet().removeIf(name -> name.startsWith("MUSTER_"));
        shell.environment()
                .putAll(Map.of(
                        "DB_HOST",
                        "127.0.0.1:" + MySql.require().port(),
                        "DB_NAME",
                        "own_" + server,
                        "DB_PASSWORD",
                        database.password(),
                        "PORT",
                        String.valueOf(node.port()),
                        "SECRET_KEY",
                        Base64.getEncoder().encodeToString(Secrets.bytes(32)),
                        "ADMIN_PASSWORD",
                        ADMIN_PASSWORD));
        Process process = Machine.start(shell, output);
        try {
            await().atMost(Duration.ofMinutes(5))
                    .failFast(() -> assertThat(process.isAlive())
                            .as(Machine.read(output))
                            .isTrue())
                    .ignoreExceptions()
                    .until(node::isHealthy);
            servesARush(node);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            Machine.kill(process);
        }
    }

    /** Of the last commit. */
    @Test
    void aCloneBuildsItselfAndServesARush() {
        Machine.run(
                Machine.folder("clone-git").resolve("output"),
                "git",
                "clone",
                "file://" + Path.of("").toAbsolutePath(),
                elsewhere.toString());
        try (Node node = new Node("clone").from(elsewhere).start()) {
            assertThat(node.output()).contains("Building Muster");
            servesARush(node);
        }
    }

    private static void servesARush(Node node) {
        long job = Rush.ofThirtyPlaces(Employer.on(node), node);
        node.assertPlacesAddUp();
        assertThat(node.anonymous().get("//jobs/" + job).expect(200).body()).contains("Full");
        assertThat(node.admin().get("//metrics").expect(200).body()).contains("muster_signup_seconds");
    }
}
